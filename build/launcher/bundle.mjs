import { createHash } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { install } from './install.mjs';
import { readJson, ROOT, runTool, say, Stop } from './run.mjs';

export const SOURCE_FOLDERS = ['core', 'db', 'electron', 'renderer'];
const CONFIG_FILES = ['package.json', 'package-lock.json', 'vite.config.ts', 'svelte.config.js'];
const BUNDLES = ['cli', 'main', 'preload', 'renderer', 'worker'];
const STAMP = 'dist/stamp.json';

/**
 * Changes whenever a source file is added, removed or written to.
 * @returns {string}
 */
function fingerprint() {
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const hash = createHash('sha256');
  for (const path of [...CONFIG_FILES, ...sources].sort()) {
    const { size, mtimeMs } = statSync(join(ROOT, path));
    hash.update(`${path} ${size} ${mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/** @returns {Promise<void>} */
export async function bundle() {
  const sources = fingerprint();
  say('Building…');
  rmSync(join(ROOT, STAMP), { force: true });
  if (!(await runTool('vite', ['build'], { stdio: ['ignore', process.stderr, 'inherit'] }))) {
    throw new Stop('The build failed. The message above says why.');
  }
  if (!process.env.TARGETS) writeFileSync(join(ROOT, STAMP), JSON.stringify(sources));
}

/**
 * Installs and builds whatever is missing or out of date.
 * @param {{ rebuild?: boolean, onFetched?: () => void }} [options] `onFetched` is that of `install`
 * @returns {Promise<void>}
 */
export async function setUp({ rebuild = false, onFetched } = {}) {
  await install(onFetched);
  const isWhole = BUNDLES.every((name) => existsSync(join(ROOT, 'dist', name)));
  if (rebuild || !isWhole || readJson(STAMP) !== fingerprint()) await bundle();
}
