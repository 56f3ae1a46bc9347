import type { Command } from 'commander';
import { resolve } from 'node:path';
import { createBackend, type Backend } from '../backend/backend.ts';
import { WORKER_FILE } from '../dist.ts';
import { globalOptions } from './context.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs `work` on the command's library and closes it. Ctrl+C fires `signal`; a second one ends the process. */
export async function withBackend<T>(
  command: Command,
  work: (backend: Backend, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const { library } = globalOptions(command);
  const backend = createBackend({ workerFile: WORKER_FILE, library: library && resolve(library) });
  const interrupted = new AbortController();
  const interrupt = (): void => interrupted.abort();
  for (const name of STOP_SIGNALS) process.once(name, interrupt);
  try {
    return await work(backend, interrupted.signal);
  } finally {
    await backend.close();
    for (const name of STOP_SIGNALS) process.off(name, interrupt);
  }
}
