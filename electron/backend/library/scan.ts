import { readdirSync, statSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import type { StampedFile } from '../../../db/library/watched.ts';
import { eachReading } from '../files/read.ts';
import { isWanted, walkPath } from '../files/walk.ts';

/** A download may stall for minutes. After this long, a file that stops short is taken as it is, with its warning. */
const PATIENCE_MS = 10 * 60 * 1000;

const UNFINISHED = new Set([
  'record.empty',
  'record.notRecord',
  'record.cutShort',
  'record.cutBeforeGame',
  'zip.damaged',
]);

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

function statOf(path: string): { size: number; mtimeMs: number } | null {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats : null;
  } catch {
    return null;
  }
}

/** The record files and zips under a folder. What cannot be read just now is left for the next scan. */
export function scanFolder(folder: string): StampedFile[] {
  const files: StampedFile[] = [];
  const folders = [folder];
  for (const parent of folders) {
    for (const entry of entriesOf(parent)) {
      const path = join(parent, entry.name);
      const stats = isWanted(path) && statOf(path);
      if (entry.isDirectory()) folders.push(path);
      else if (stats) files.push({ path, stamp: `${stats.size}:${Math.round(stats.mtimeMs)}` });
    }
  }
  return files;
}

function stopsShort(path: string): boolean {
  const [found] = walkPath(path);
  if ('fault' in found) return UNFINISHED.has(found.fault.code);
  // A zip's directory comes last, so one that opens at all is whole.
  if (found.name !== path) return false;
  for (const { messages } of eachReading(path, found.bytes)) {
    if (messages.some(({ code }) => UNFINISHED.has(code))) return true;
  }
  return false;
}

/** Leaves out the files that were written lately and stop short, whose writer may only have paused. */
export const finishedFiles = (files: readonly StampedFile[]): StampedFile[] =>
  files.filter(
    ({ path }) => Date.now() - (statOf(path)?.mtimeMs ?? Infinity) > PATIENCE_MS || !stopsShort(path),
  );
