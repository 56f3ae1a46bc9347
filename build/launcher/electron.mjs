import { spawn } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isNode20 } from './install.mjs';
import { ROOT, run, say } from './run.mjs';

const PACKAGE = join(ROOT, 'node_modules', 'electron');
const DOWNLOAD_FAILED = join(PACKAGE, 'download-failed');
const DOWNLOAD_LIMIT_MS = 10 * 60_000;
/** A download that failed is not tried at every start, which would make each one slow. */
const RETRY_AFTER_MS = 24 * 3_600_000;
/** An exit within this time is a failure to start. */
const START_MS = 15_000;
/** The status with which the app itself ends after it has explained a failure in a dialog. */
const EXPLAINED = 3;

/** @returns {string | undefined} */
function installedBinary() {
  const pathFile = join(PACKAGE, 'path.txt');
  const binary = existsSync(pathFile) ? join(PACKAGE, 'dist', readFileSync(pathFile, 'utf8')) : '';
  return existsSync(binary) ? binary : undefined;
}

/**
 * Electron's executable, downloaded if need be, or the reason that its window cannot open here.
 * @returns {Promise<{ binary: string } | { obstacle: string }>}
 */
export async function findElectron() {
  if (isNode20) return { obstacle: 'The desktop window needs Node 22.12 or later' };
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    return { obstacle: 'There is no display for the desktop window' };
  }
  const failedAt = statSync(DOWNLOAD_FAILED, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (!installedBinary() && Date.now() - failedAt > RETRY_AFTER_MS) {
    say('Downloading Electron, the first time only…');
    const options = { stdio: /** @type {const} */ ('ignore'), timeout: DOWNLOAD_LIMIT_MS };
    if (!(await run(process.execPath, [join(PACKAGE, 'install.js')], options)))
      writeFileSync(DOWNLOAD_FAILED, '');
  }
  const binary = installedBinary();
  return binary
    ? { binary }
    : { obstacle: 'Electron could not be downloaded ("npx install-electron" tries again)' };
}

/**
 * Runs the desktop app to its end, or until `signal`. Answers with the reason if it could not start.
 * @param {string} binary
 * @param {readonly string[]} args
 * @param {AbortSignal} [signal]
 * @returns {Promise<string | undefined>}
 */
export function runElectron(binary, args, signal) {
  const startedAt = Date.now();
  // Editors built on Electron set this in their terminals, and it would make ours a plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const child = spawn(binary, [ROOT, ...args], { env, signal, stdio: ['ignore', 'inherit', 'pipe'] });
  let complaints = '';
  child.stderr.on('data', (chunk) => {
    if (Date.now() - startedAt < START_MS) complaints += chunk;
  });
  child.on('error', (error) => (complaints += error.message));
  return new Promise((resolve) => {
    child.on('close', (status, killer) => {
      const didStart =
        status === 0 || status === EXPLAINED || signal?.aborted || Date.now() - startedAt > START_MS;
      if (didStart) return resolve(undefined);
      const lines = complaints.trim().split('\n');
      const cause = (lines.find((line) => line.includes('FATAL')) ?? lines[0]).replace(/^\[.*?\] */, '');
      resolve(`Electron could not start (${cause || killer || `exit status ${status}`})`);
    });
  });
}
