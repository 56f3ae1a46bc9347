import { setUp } from '../launcher/bundle.mjs';
import { isNode20 } from '../launcher/install.mjs';
import { runTool, Stop } from '../launcher/run.mjs';

/**
 * Makes this system's installers in `release/`. Arguments go to electron-builder.
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function main(args) {
  if (isNode20)
    throw new Stop('Packaging needs Node 22.12 or later: the SQLite of Node 20 cannot load in Electron.');
  await setUp();
  if (
    !(await runTool('electron-builder', [
      '--config',
      'build/electron-builder.mjs',
      '--publish',
      'never',
      ...args,
    ]))
  ) {
    throw new Stop('Packaging failed. The message above says why.');
  }
}
