import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT } from './shared.ts';

export const CLI_FILE = join(ROOT, 'dist/cli/index.js');

/** V8's flag for the same `Math.random` in every run, and so the same problems dealt. */
export const SEEDED = '--random-seed=361';

/** Runs the built command with `home` as its data folder. `json()` parses each line that it printed. */
export function sakiyomi(home: string, args: string[], input?: string) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI_FILE, ...args], {
    env: { ...process.env, SAKIYOMI_HOME: home },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    input,
  });
  const json = () => stdout.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
  return { status, stdout, stderr, json };
}

/** Starts the web host, as `command` if given, and waits for its URL. */
export async function startServer(home: string, command = [process.execPath, SEEDED, CLI_FILE, 'serve']) {
  const child = spawn(command[0], [...command.slice(1), '--no-open'], {
    env: { ...process.env, SAKIYOMI_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  const [url] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    ended.then(([status]) => Promise.reject(new Error(`The server ended with status ${status}`))),
  ]);
  const stop = async () => {
    child.kill();
    await ended;
  };
  return { url: url as string, pid: child.pid!, stop };
}
