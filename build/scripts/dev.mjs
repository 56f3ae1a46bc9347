import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { bundle, setUp, SOURCE_FOLDERS } from '../launcher/bundle.mjs';
import { findElectron, runElectron } from '../launcher/electron.mjs';
import { ROOT, say } from '../launcher/run.mjs';

/** Long enough for an editor to finish saving. */
const SETTLE_MS = 100;

/** @typedef {(signal: AbortSignal) => Promise<unknown>} Host Runs the app until the signal. */

/**
 * Each run keeps the first one's address, where the open page finds it and reloads.
 * @param {string[]} args
 * @returns {Host}
 */
function browserHost(args) {
  const env = { ...process.env, SAKIYOMI_DEV_TOKEN: randomBytes(24).toString('base64url') };
  /** @type {string[]} */
  let again = [];
  return (signal) => {
    const command = [join(ROOT, 'dist', 'cli', 'index.js'), 'serve', ...args, ...again];
    const child = spawn(process.execPath, command, { env, signal, stdio: ['ignore', 'pipe', 'inherit'] });
    child.stdout.pipe(process.stdout);
    child.stdout.once(
      'data',
      (url) => (again = ['--no-open', '--port', /:(\d+)\//.exec(String(url))?.[1] ?? '0']),
    );
    return new Promise((resolve) => child.on('error', () => null).on('close', resolve));
  };
}

/**
 * @param {string[]} args
 * @returns {Promise<Host>}
 */
async function chooseHost(args) {
  const inBrowser = browserHost(args.filter((arg) => arg !== '--browser'));
  if (args.length > 0) return inBrowser;
  const electron = await findElectron();
  let obstacle = 'obstacle' in electron ? electron.obstacle : undefined;
  return async (signal) => {
    if ('binary' in electron) obstacle ??= await runElectron(electron.binary, [], signal);
    if (!obstacle) return;
    say(`${obstacle}, so Sakiyomi runs in the browser.`);
    await inBrowser(signal);
  };
}

/**
 * Runs the app, and builds and reloads it whenever a source file changes.
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function main(args) {
  await setUp();
  const host = await chooseHost(args);
  const { watch } = await import('chokidar');
  const watcher = watch(SOURCE_FOLDERS, { cwd: ROOT, ignoreInitial: true });
  await once(watcher, 'ready');
  let change = once(watcher, 'all');
  let current = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.once(name, () => {
      current.abort();
      process.exit();
    });
  }

  let running = host(current.signal);
  for (;;) {
    await change;
    await setTimeout(SETTLE_MS);
    change = once(watcher, 'all');
    try {
      await bundle();
    } catch {
      say('The build failed. Waiting for a change.');
      continue;
    }
    current.abort();
    await running;
    current = new AbortController();
    running = host(current.signal);
  }
}
