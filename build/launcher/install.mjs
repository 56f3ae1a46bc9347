import { join } from 'node:path';
import { readJson, ROOT, run, runNpm, say, Stop } from './run.mjs';

const SQLITE = 'better-sqlite3';
/** The lockfile's version crashes Node 20. This is the last one with a ready-made binary for it. */
const SQLITE_FOR_NODE_20 = '12.9.0';

export const isNode20 = process.versions.node.startsWith('20.');

/** @typedef {{ version: string, dev?: boolean, optional?: boolean }} Locked */

/** @returns {Record<string, Locked>} */
const lockedPackages = () =>
  /** @type {{ packages: Record<string, Locked> }} */ (readJson('package-lock.json')).packages;

/**
 * @param {string} folder
 * @returns {string | undefined}
 */
const installedVersion = (folder) =>
  /** @type {{ version: string } | undefined} */ (readJson(join(folder, 'package.json')))?.version;

/** @returns {Promise<void>} */
async function installLocked() {
  say('Installing packages. This takes a minute, the first time only…');
  // Without scripts, since none is needed and SQLite's would demand Python.
  if (!(await runNpm(['ci', '--include=dev', '--ignore-scripts']))) {
    throw new Stop(
      'The packages could not be installed. Check the connection and the message above, then try again.',
    );
  }
}

/**
 * Installs the tools and the libraries that are bundled, unless they are there as the lockfile has them.
 * @returns {Promise<void>}
 */
export async function installTools() {
  const isInstalled = Object.entries(lockedPackages()).every(
    ([folder, { version, dev, optional }]) => !dev || optional || installedVersion(folder) === version,
  );
  if (!isInstalled) await installLocked();
}

/** @returns {Promise<boolean>} */
const sqliteLoads = () =>
  run(process.execPath, ['--input-type=commonjs', '-e', `require('${SQLITE}')(':memory:').close()`], {
    cwd: ROOT,
    stdio: 'ignore',
  });

/**
 * Installs the tools, and the SQLite addon that suits this Node. That is checked every time, as any `npm install` undoes it.
 * @param {() => void} [onFetched] told once every package is in place, though SQLite may still have to be compiled
 * @returns {Promise<void>}
 */
export async function install(onFetched) {
  await installTools();
  const folder = `node_modules/${SQLITE}`;
  const wanted = isNode20 ? SQLITE_FOR_NODE_20 : lockedPackages()[folder].version;
  const works = async () => installedVersion(folder) === wanted && (await sqliteLoads());
  if (await works()) return onFetched?.();
  if (isNode20) {
    say('Installing SQLite for Node 20. If it has to be compiled, that takes a few minutes, once…');
    const args = ['install', '--no-save', '--include=dev', '--ignore-scripts', `${SQLITE}@${wanted}`];
    if (await runNpm(args)) {
      onFetched?.();
      await runNpm(['rebuild', SQLITE, '--ignore-scripts=false']);
    }
  } else {
    await installLocked();
    onFetched?.();
  }
  if (!(await works())) {
    const remedy = isNode20
      ? 'Use Node 24, which needs no compiler.'
      : 'On Linux it needs glibc 2.34 or later.';
    throw new Stop(`${SQLITE} ${wanted} could not be set up on this machine. ${remedy}`);
  }
}
