import { extname, resolve } from 'node:path';
import { IMPORT_EXTENSIONS } from '../../core/contract/app.ts';

/** The records among a launch's arguments. Going by extension skips the app's own path and Chromium's switches. */
export const launchFiles = (argv: readonly string[], workingFolder: string): string[] =>
  argv
    .slice(1)
    .filter((argument) => !argument.startsWith('-'))
    .filter((argument) => IMPORT_EXTENSIONS.some((each) => extname(argument).toLowerCase() === `.${each}`))
    .map((argument) => resolve(workingFolder, argument));
