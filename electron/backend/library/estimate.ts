import { closeSync, openSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileSource } from '../files/source.ts';
import { isWanted } from '../files/walk.ts';
import { listZip } from '../files/zip.ts';

function unpackedBytes(path: string, size: number): number {
  const file = openSync(path, 'r');
  try {
    return listZip(fileSource(file, size)).reduce(
      (sum, entry) => sum + (isWanted(entry.name) ? entry.size : 0),
      0,
    );
  } finally {
    closeSync(file);
  }
}

/** Roughly how many bytes of records lie at a path. It only scales a progress bar, so what fails counts as none. */
export function estimateBytes(path: string, name: string): number {
  try {
    const stats = statSync(path);
    if (stats.isFile()) return /\.zip$/i.test(name) ? unpackedBytes(path, stats.size) : stats.size;
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() || (entry.isFile() && isWanted(entry.name)))
      .reduce((sum, entry) => sum + estimateBytes(join(path, entry.name), entry.name), 0);
  } catch {
    return 0;
  }
}
