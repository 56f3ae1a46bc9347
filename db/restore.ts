import { existsSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { Fault } from '../core/fault.ts';
import type { BackupReason } from '../core/library/backup.ts';
import { backupFolder, goOnFrom, makeBackup } from './backups.ts';
import { checkNotElsewhere, checkPresent } from './claim.ts';
import { connect, peek, type Db } from './connection.ts';
import {
  copyWritable,
  draftPathOf,
  makeFolder,
  removeDatabase,
  setAside,
  sweepDrafts,
  writeWhole,
} from './drafts.ts';
import { busy, codeOf, empty, explain, explained, inUse, isRuined } from './faults.ts';
import { checkWhole, createLibrary, identify, openWriter } from './open.ts';

const ALL_PAGES = 2 ** 31 - 1;

/** Runs `work` on a library that has been read through and found whole. */
function ifWhole<T>(file: string, work: (db: Db) => T): T {
  checkPresent(file);
  return explained(file, () =>
    peek(file, (db) => {
      if (identify(db) === 0) throw empty(file);
      checkWhole(db);
      return work(db);
    }),
  );
}

/** Copies the library, unless it is damaged: a backup of damage would push out a good one. Returns its name. */
export function backUp(file: string, reason: 'daily' | 'manual' | 'move', now = new Date()): string {
  checkNotElsewhere(file);
  const backup = ifWhole(file, (db) => makeBackup(db, reason, now));
  explained(file, () => {
    const db = connect(file, { fileMustExist: true });
    try {
      goOnFrom(db, backup);
    } finally {
      db.close();
    }
  });
  return basename(backup);
}

export const badBackup = (file: string): Fault =>
  new Fault('library.badBackup', `${file} is missing, damaged or not a backup. Choose another.`, { file });

function checkBackup(backup: string): void {
  try {
    ifWhole(backup, () => null);
  } catch (error) {
    throw ['library.newer', 'library.driver'].includes(codeOf(error)) ? error : badBackup(backup);
  }
}

/**
 * Keeps whatever is about to be replaced. A library gets a backup that nothing goes on from, and which is therefore
 * never rotated away. A damaged one is never written to, so it is moved aside, and its new name is returned.
 */
function preserve(file: string, reason: BackupReason): string | null {
  checkNotElsewhere(file);
  try {
    ifWhole(file, (db) => makeBackup(db, reason));
    return null;
  } catch (error) {
    if (!isRuined(error) && codeOf(error) !== 'library.missing') throw error;
    return setAside(file);
  }
}

/**
 * Replaces the library's contents with a backup's, in one transaction, so that another process that has it open
 * carries on. Returns the name under which a damaged library was kept.
 */
export async function restoreBackup(file: string, backup: string): Promise<string | null> {
  checkBackup(backup);
  checkNotElsewhere(file);
  sweepDrafts(dirname(file), `${basename(file)}.`);
  // A backup of an older format is migrated as a copy.
  const draft = draftPathOf(file);
  try {
    copyWritable(backup, draft);
    openWriter(draft).close();
    const aside = preserve(file, 'restore');
    const source = connect(draft);
    const { totalPages } = await source
      .backup(file, { progress: () => ALL_PAGES })
      .finally(() => source.close());
    // The driver gives up without a word on a library that stays locked.
    if (totalPages === 0) throw busy(file);
    return aside;
  } catch (error) {
    throw explain(file, error);
  } finally {
    removeDatabase(draft);
    rmSync(backupFolder(draft), { force: true, recursive: true });
  }
}

/** Folds the log into the file. The log then remains only if another process has the library open. */
function checkClosed(file: string): void {
  if (!existsSync(`${file}-wal`)) return;
  const db = connect(file, { fileMustExist: true });
  try {
    db.pragma('user_version');
  } finally {
    db.close();
  }
  if (existsSync(`${file}-wal`)) throw inUse();
}

function makeRoom(file: string): void {
  makeFolder(dirname(file));
  preserve(file, 'replaced');
  checkClosed(file);
  removeDatabase(file);
}

/** Starts an empty library. One that is in its place is kept. */
export function startAfresh(file: string): void {
  explained(file, () => {
    makeRoom(file);
    createLibrary(file);
  });
}

/** Copies a closed library, and backs the copy up, which proves it whole. One that is in its place is kept. */
export function copyLibrary(from: string, to: string): void {
  explained(from, () => checkClosed(from));
  explained(to, () => {
    makeRoom(to);
    writeWhole(to, (draft) => copyWritable(from, draft));
  });
  try {
    backUp(to, 'move');
  } catch (error) {
    removeDatabase(to);
    throw error;
  }
}
