import { copyFileSync, existsSync, renameSync, rmSync } from 'node:fs';
import { Fault } from '../core/fault.ts';
import { backupFolder, makeBackup } from './backups.ts';
import { connect, peek } from './connection.ts';
import { busy, codeOf, explain, explained } from './faults.ts';
import { checkWhole, identify, openWriter } from './open.ts';

const ALL_PAGES = 2 ** 31 - 1;

/** Copies the library, unless it is damaged: a backup of damage would push out a good one. */
export const backUp = (file: string, reason: 'daily' | 'manual' | 'restore'): string =>
  explained(file, () =>
    peek(file, (db) => {
      identify(db);
      checkWhole(db);
      return makeBackup(db, reason);
    }),
  );

function checkBackup(backup: string): void {
  try {
    explained(backup, () =>
      peek(backup, (db) => {
        if (identify(db) === 0) throw new Error('The file is empty');
        checkWhole(db);
      }),
    );
  } catch (error) {
    if (codeOf(error) === 'library.newer' || codeOf(error) === 'library.driver') throw error;
    throw new Fault('library.badBackup', `${backup} is missing, damaged or not a backup. Choose another.`, {
      file: backup,
    });
  }
}

/** A damaged library is never written to, so it is kept under another name. Returns that name. */
function setAside(file: string): string {
  const aside = `${file}.damaged-${Date.now()}`;
  for (const suffix of ['', '-wal', '-shm']) {
    if (existsSync(file + suffix)) renameSync(file + suffix, aside + suffix);
  }
  return aside;
}

function isBeyondBackingUp(file: string): boolean {
  try {
    backUp(file, 'restore');
    return false;
  } catch (error) {
    if (codeOf(error) === 'library.damaged' || codeOf(error) === 'library.foreign') return true;
    throw error;
  }
}

/**
 * Replaces the library's contents with a backup's, in one transaction, so that another process that has it open
 * carries on. What was there is backed up first; if it is damaged it is moved aside, and its new name is returned.
 */
export async function restoreBackup(file: string, backup: string): Promise<string | null> {
  checkBackup(backup);
  // The backup that is made next may push out the very one that is being restored.
  const staged = `${file}.restoring-${process.pid}`;
  try {
    copyFileSync(backup, staged);
    openWriter(staged).close();
    const aside = existsSync(file) && isBeyondBackingUp(file) ? setAside(file) : null;
    const source = connect(staged);
    const { totalPages } = await source
      .backup(file, { progress: () => ALL_PAGES })
      .finally(() => source.close());
    // The driver gives up without a word on a library that stays locked.
    if (totalPages === 0) throw busy(file);
    return aside;
  } catch (error) {
    throw explain(file, error);
  } finally {
    for (const path of [staged, backupFolder(staged)]) rmSync(path, { force: true, recursive: true });
  }
}
