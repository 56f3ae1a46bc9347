import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The first of the named programs that is on the PATH or in one of the other folders.
 * @param {readonly string[]} names
 * @param {readonly string[]} [otherFolders]
 * @returns {string | undefined}
 */
function findProgram(names, otherFolders = []) {
  const folders = [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), ...otherFolders];
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find((path) => existsSync(path));
}

/**
 * An installed browser of the Chromium family. `SAKIYOMI_BROWSER` names one outright.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const names = [
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'Google Chrome',
    'chrome',
    'msedge',
  ];
  const folders = [
    '/Applications/Google Chrome.app/Contents/MacOS',
    join(process.env.ProgramFiles ?? '/', 'Google/Chrome/Application'),
    join(process.env['ProgramFiles(x86)'] ?? '/', 'Microsoft/Edge/Application'),
  ];
  return process.env.SAKIYOMI_BROWSER || findProgram(names, folders);
}

/**
 * Debian keeps GNU Go off the PATH.
 * @returns {string | undefined}
 */
export const findGnugo = () => findProgram(['gnugo'], ['/usr/games']);
