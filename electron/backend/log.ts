import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** When the log passes this size it becomes the previous log, so two of them bound what is kept. */
const MAX_LOG_BYTES = 2 ** 20;

export const logFile = (folder: string): string => join(folder, 'sakiyomi.log');

/** Never throws, since it is what reports that something else did. */
export function appendToLog(folder: string, entry: unknown): void {
  const file = logFile(folder);
  const text = entry instanceof Error ? (entry.stack ?? entry.message) : String(entry);
  try {
    mkdirSync(folder, { recursive: true });
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES)
      renameSync(file, `${file}.old`);
    appendFileSync(file, `${new Date().toISOString()} ${text}\n`);
  } catch {
    process.stderr.write(`${text}\n`);
  }
}
