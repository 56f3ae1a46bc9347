import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder that is removed when the benchmark ends. */
export function benchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sakiyomi-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
