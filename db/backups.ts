import { existsSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { BACKUP_REASONS, type Backup, type BackupReason } from '../core/library/backup.ts';
import { peek, type Db } from './connection.ts';
import { copyWritable, makeFolder, namesIn, sweepDrafts, writeWhole } from './drafts.ts';

/** Of each reason, so that a run of daily backups never pushes out the one from before a migration. */
export const BACKUPS_KEPT = 3;

/** The backups that a library has gone on from. Each backup thus names those whose history it carries on. */
export const backupsSchema = 'CREATE TABLE earlier_backups (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID';

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-([a-z]+)\.db$/;

export const backupFolder = (file: string): string => `${file}.backups`;

function backupsIn(folder: string): Backup[] {
  return namesIn(folder).flatMap((name) => {
    const path = join(folder, name);
    const parts = NAME.exec(name);
    const reason = BACKUP_REASONS.find((each) => each === parts?.[4]);
    const stats = reason && statSync(path, { throwIfNoEntry: false });
    return parts && stats ? { name, time: parts.slice(1, 4).join(':'), reason, bytes: stats.size, path } : [];
  });
}

/** Those beside the library and those in `local`, each once, newest first. */
export function listBackups(file: string, local = backupFolder(file)): Backup[] {
  const found = [...backupsIn(backupFolder(file)), ...backupsIn(local)];
  const byName = new Map(found.map((backup) => [backup.name, backup]));
  return [...byName.values()].sort((a, b) => (a.name < b.name ? 1 : -1));
}

const knowsBackups = (db: Db): boolean =>
  db.prepare(`SELECT 1 FROM sqlite_schema WHERE name = 'earlier_backups'`).get() !== undefined;

/** A backup that cannot be read stands in for none. */
function earlierThan({ path }: Backup): unknown[] {
  try {
    return peek(path, (db) => db.prepare('SELECT name FROM earlier_backups').pluck().all());
  } catch {
    return [];
  }
}

/**
 * The backups that enough others of their kind carry on from. Dates play no part, so neither a wrong clock nor a
 * new, restored or stale library can push out the last copies of a history that it does not hold.
 */
function superseded(backups: readonly Backup[]): Backup[] {
  const heirs = backups.map((backup) => ({ reason: backup.reason, earlier: new Set(earlierThan(backup)) }));
  return backups.filter(
    ({ name, reason }) =>
      heirs.filter((heir) => heir.reason === reason && heir.earlier.has(name)).length >= BACKUPS_KEPT,
  );
}

function rotate(folder: string): void {
  for (const { path } of superseded(backupsIn(folder))) rmSync(path, { force: true });
  sweepDrafts(folder);
}

/** Copies one moment of the library, while others go on writing. Returns the copy's path. */
export function makeBackup(db: Db, reason: BackupReason, now = new Date()): string {
  const path = join(backupFolder(db.name), `${now.toISOString().replaceAll(':', '-')}-${reason}.db`);
  makeFolder(dirname(path));
  writeWhole(path, (draft) => db.prepare('VACUUM INTO ?').run(draft));
  return path;
}

/** Notes that the library goes on from that backup, which is what lets later ones take its place. */
export function goOnFrom(db: Db, backup: string): void {
  if (knowsBackups(db)) db.prepare('INSERT OR IGNORE INTO earlier_backups VALUES (?)').run(basename(backup));
  rotate(dirname(backup));
}

/** Copies the library's backups to `local`, so that they outlive its drive, its share or its folder. */
export function keepLocally(file: string, local: string): void {
  if (local === backupFolder(file)) return;
  const backups = listBackups(file, local);
  const unwanted = superseded(backups);
  for (const backup of backups) {
    const copy = join(local, backup.name);
    if (unwanted.includes(backup) || existsSync(copy)) continue;
    makeFolder(local);
    writeWhole(copy, (draft) => copyWritable(backup.path, draft));
  }
  rotate(local);
}
