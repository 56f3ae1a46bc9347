import { extname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { IMPORT_EXTENSIONS } from '../../core/contract/app.ts';

/** A Linux file manager may pass a URL in place of a path. */
const pathOf = (argument: string): string =>
  argument.startsWith('file:///') ? fileURLToPath(argument) : argument;

/** The records among a launch's arguments. Going by extension skips the app's own path and Chromium's switches. */
export const launchFiles = (argv: readonly string[], workingFolder: string): string[] =>
  argv
    .slice(1)
    .filter((argument) => !argument.startsWith('-'))
    .filter((argument) => IMPORT_EXTENSIONS.some((each) => extname(argument).toLowerCase() === `.${each}`))
    .map((argument) => resolve(workingFolder, pathOf(argument)));
