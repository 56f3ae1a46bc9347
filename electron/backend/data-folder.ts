import { appendFileSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, posix, resolve, win32 } from 'node:path';
import { makeFolder, writeWhole } from '../../db/drafts.ts';
import { codeOf } from '../../db/faults.ts';
import { cannotWrite } from './disk.ts';

export const LIBRARY_NAME = 'library.sqlite';

/** Where the app and the command keep the library, the settings and the log. `SAKIYOMI_HOME` overrides it. */
export function dataFolder(env = process.env, platform = process.platform, home = homedir()): string {
  const { isAbsolute, join } = platform === 'win32' ? win32 : posix;
  if (env.SAKIYOMI_HOME) return resolve(env.SAKIYOMI_HOME);
  // On Windows and macOS this lies inside Electron's own folder, apart from Chromium's files.
  if (platform === 'win32') return join(env.APPDATA || join(home, 'AppData', 'Roaming'), 'Sakiyomi', 'data');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'Sakiyomi', 'data');
  const base = env.XDG_DATA_HOME;
  return join(base && isAbsolute(base) ? base : join(home, '.local', 'share'), 'sakiyomi');
}

export type JsonObject = Readonly<Record<string, unknown>>;

/** Reads a small file of preferences. One that is missing holds none; one that is damaged gives null. */
export function readJsonObject(file: string): JsonObject | null {
  try {
    const value: unknown = JSON.parse(readFileSync(file, 'utf8').trim());
    return typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : null;
  } catch (error) {
    return ['ENOENT', 'ENOTDIR'].includes(codeOf(error)) ? {} : null;
  }
}

/** Changes some keys and keeps the rest, a later version's too. A crash leaves the old file or the new, whole. */
export function updateJsonObject(file: string, changes: JsonObject): void {
  const text = `${JSON.stringify({ ...readJsonObject(file), ...changes }, null, 2)}\n`;
  try {
    makeFolder(dirname(file));
    writeWhole(file, (draft) => writeFileSync(draft, text));
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

/** When the log passes this size it becomes the previous log, so two of them bound what is kept. */
const MAX_LOG_BYTES = 2 ** 20;

export const logFile = (folder: string): string => join(folder, 'sakiyomi.log');

/** Never throws, since it is what reports that something else did. */
export function appendToLog(folder: string, entry: unknown): void {
  const file = logFile(folder);
  const text = entry instanceof Error ? (entry.stack ?? entry.message) : String(entry);
  try {
    makeFolder(folder);
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES)
      renameSync(file, `${file}.old`);
    appendFileSync(file, `${new Date().toISOString()} ${text}\n`);
  } catch {
    process.stderr.write(`${text}\n`);
  }
}
