import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createBackend, type BackendOptions } from '../../electron/backend/backend.ts';
import { ROOT } from './shared.ts';

export const WORKER_FILE = join(ROOT, 'dist/worker/index.cjs');

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sakiyomi-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A backend on a new library and the built worker, closed when the test ends. It is not started. */
export function openBackend(options: Partial<BackendOptions> = {}) {
  const backend = createBackend({ workerFile: WORKER_FILE, folder: scratchFolder(), ...options });
  onTestFinished(() => backend.close());
  return backend;
}
