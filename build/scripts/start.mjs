import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { setUp } from '../launcher/bundle.mjs';
import { findElectron, runElectron } from '../launcher/electron.mjs';
import { ROOT, say } from '../launcher/run.mjs';

/**
 * Opens the desktop window, or failing that the browser. Any option is one of `sakiyomi serve`, and so
 * chooses the browser, as does `--browser` alone.
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function main(args) {
  await setUp();
  if (args.length === 0) {
    const electron = await findElectron();
    const obstacle = 'binary' in electron ? await runElectron(electron.binary, []) : electron.obstacle;
    if (!obstacle) return;
    say(`${obstacle}, so Sakiyomi opens in the browser.`);
  }
  const cli = join(ROOT, 'dist', 'cli', 'index.js');
  process.argv = [process.execPath, cli, 'serve', ...args.filter((arg) => arg !== '--browser')];
  await import(pathToFileURL(cli).href);
}
