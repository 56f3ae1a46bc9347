import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A failure that has been worded for the user, and needs no stack trace. */
export class Stop extends Error {}

/**
 * Progress goes to stderr, which leaves stdout to the app's URL and the results.
 * @param {string} line
 * @returns {void}
 */
export const say = (line) => void process.stderr.write(`${line}\n`);

/**
 * A JSON file of the checkout, or undefined if it cannot be read.
 * @param {string} path
 * @returns {unknown}
 */
export function readJson(path) {
  try {
    return JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
  } catch {
    return undefined;
  }
}

/**
 * Runs a program in the checkout, and says whether it succeeded.
 * @param {string} program
 * @param {readonly string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<boolean>}
 */
export function run(program, args, options = {}) {
  return new Promise((resolve) => {
    spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options })
      .on('error', () => resolve(false))
      .on('close', (status) => resolve(status === 0));
  });
}

/**
 * Runs an installed package's command under this same Node, with no shell in between.
 * @param {string} name the package, then `:` and the command if its name differs
 * @param {readonly string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<boolean>}
 */
export function runTool(name, args, options) {
  const [packageName, command = packageName] = name.split(':');
  const { bin } = /** @type {{ bin: string | Record<string, string> }} */ (
    readJson(`node_modules/${packageName}/package.json`)
  );
  const script = join(ROOT, 'node_modules', packageName, typeof bin === 'string' ? bin : bin[command]);
  return run(process.execPath, [script, ...args], options);
}

/**
 * Runs npm on the checkout alone, even from within a global install.
 * @param {readonly string[]} args
 * @returns {Promise<boolean>}
 */
export function runNpm(args) {
  const all = [...args, '--global=false', '--prefix=.', '--no-audit', '--no-fund', '--loglevel=error'];
  const script = process.env.npm_execpath;
  /** @type {import('node:child_process').SpawnOptions} */
  const options = { stdio: ['ignore', process.stderr, 'inherit'] };
  if (script?.endsWith('npm-cli.js')) return run(process.execPath, [script, ...all], options);
  return run('npm', all, { ...options, shell: process.platform === 'win32' });
}
