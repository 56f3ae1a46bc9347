import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { tmpdir } from 'node:os';
import { createInterface } from 'node:readline';
import { codeOf } from '../../../db/faults.ts';

const LOG_LINES = 8;
const LONGEST_LOG_LINE = 400;
const IS_WINDOWS = process.platform === 'win32';

/**
 * KataGo quits when its input closes, but not while it loads, tunes or hangs. So a second process waits on a pipe
 * that closes when this one dies, however it dies, and then kills KataGo's process group. It is given only a number.
 * Windows ends a process's children by itself.
 */
function guard(pid: number): () => void {
  const script = 'read _; kill -s KILL -- "-$0"';
  const watcher = spawn('/bin/sh', ['-c', script, String(pid)], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  watcher.on('error', () => null);
  return () => void watcher.kill('SIGKILL');
}

/** How a program ended: with a status or a signal, or with the system's code for why it never ran. */
export type Exit = { readonly status: string } | { readonly refusal: string };

/** A running program that cannot outlive this process. It is started without a shell. */
export class Program {
  readonly ended: Promise<Exit>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #log: string[] = [];
  #hasExited = false;

  constructor(
    file: string,
    args: readonly string[],
    listeners: { onOutput(line: string): void; onLog?(): void },
  ) {
    // A group of its own takes in whatever a wrapper, such as an AppImage, starts.
    const child = spawn(file, args, { cwd: tmpdir(), detached: !IS_WINDOWS, windowsHide: true });
    this.#child = child;
    const release = child.pid === undefined || IS_WINDOWS ? null : guard(child.pid);
    this.ended = new Promise((resolve) => {
      child.on('error', (error) => resolve({ refusal: codeOf(error) }));
      child.on('close', (status, signal) => resolve({ status: signal ?? String(status) }));
    });
    child.on('exit', () => {
      this.kill();
      this.#hasExited = true;
      release?.();
    });
    // A write to a program that has died fails, and `ended` says why.
    child.stdin.on('error', () => null);
    createInterface(child.stdout).on('line', (line) => listeners.onOutput(line));
    createInterface(child.stderr).on('line', (line) => {
      this.note(line);
      listeners.onLog?.();
    });
  }

  /** Its last lines. */
  get log(): string {
    return this.#log.join('\n');
  }

  note(line: string): void {
    if (line.trim() !== '') this.#log.push(line.slice(0, LONGEST_LOG_LINE));
    if (this.#log.length > LOG_LINES) this.#log.shift();
  }

  send(message: object): void {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  kill(): void {
    const { pid } = this.#child;
    if (pid === undefined || this.#hasExited) return;
    try {
      process.kill(IS_WINDOWS ? pid : -pid, 'SIGKILL');
    } catch {
      // Nothing of it is left.
    }
  }
}
