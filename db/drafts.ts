import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  chmodSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { threadId } from 'node:worker_threads';

/** A draft, with SQLite's files beside it. Earlier releases named a restore's `.restoring-PID`. */
const DRAFT = /\.(?:(\d+)(?:-\d+)?\.part|restoring-(\d+))(?:-wal|-shm|-journal|\.backups)?$/;
const OWNER_MAY_WRITE = 0o200;

/** The files that make one database. */
const filesOf = (file: string): string[] => [file, `${file}-wal`, `${file}-shm`, `${file}-journal`];

/** Asks first, since Windows fails a `mkdir` of a drive's root, even a recursive one. */
export function makeFolder(folder: string): void {
  if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
}

/** None for a folder that is missing or out of reach. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Where a file is written until it is whole. The name says which process to ask whether it is still wanted. */
export const draftPathOf = (file: string): string => `${file}.${process.pid}-${threadId}.part`;

export function removeDatabase(file: string): void {
  for (const path of filesOf(file)) rmSync(path, { force: true });
}

/** Keeps a damaged file, and any log of it, under another name. Returns that name, or null if they held nothing. */
export function setAside(file: string): string | null {
  const aside = `${file}.damaged-${Date.now()}`;
  const remains = filesOf(file).filter((path) => existsSync(path));
  if (remains.every((path) => statSync(path).size === 0)) {
    removeDatabase(file);
    return null;
  }
  for (const path of remains) renameSync(path, aside + path.slice(file.length));
  return aside;
}

/** Removes the drafts that killed processes left in a folder, of the files whose names start so. */
export function sweepDrafts(folder: string, start = ''): void {
  for (const name of namesIn(folder)) {
    const parts = name.startsWith(start) ? DRAFT.exec(name) : null;
    if (!parts || isRunning(Number(parts[1] ?? parts[2]))) continue;
    try {
      rmSync(join(folder, name), { force: true, recursive: true });
    } catch {
      // Another user's, or on a disk that is read-only.
    }
  }
}

export function copyWritable(from: string, to: string): void {
  copyFileSync(from, to);
  const { mode } = statSync(to);
  if (!(mode & OWNER_MAY_WRITE)) chmodSync(to, mode | OWNER_MAY_WRITE);
}

/** Has `write` make a draft, which gets the file's name only once it is whole and on the disk. */
export function writeWhole(file: string, write: (draft: string) => void): void {
  const draft = draftPathOf(file);
  try {
    write(draft);
    const descriptor = openSync(draft, 'r+');
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, file);
  } finally {
    removeDatabase(draft);
  }
}
