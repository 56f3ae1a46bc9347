import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Backup, BackupReason } from '../core/library/backup.ts';
import type { Db } from './connection.ts';

/** Of each reason, so that a run of daily backups never pushes out the one from before a migration. */
export const BACKUPS_KEPT = 3;

/** No backup takes this long, so a part file of this age was left by a process that died. */
const ABANDONED_MS = 60 * 60 * 1000;

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-(daily|manual|migration|restore)\.db$/;

export const backupFolder = (file: string): string => `${file}.backups`;

/** Newest first. */
export function listBackups(file: string): Backup[] {
  const folder = backupFolder(file);
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .sort()
    .reverse()
    .flatMap((name) => {
      const parts = NAME.exec(name);
      const stats = parts && statSync(join(folder, name), { throwIfNoEntry: false });
      if (!stats) return [];
      return { name, time: parts.slice(1, 4).join(':'), reason: parts[4] as BackupReason, bytes: stats.size };
    });
}

/** Spares the one just made, which a clock that was once ahead would make look the oldest. */
function prune(file: string, reason: BackupReason, made: string): void {
  const folder = backupFolder(file);
  const surplus = listBackups(file)
    .filter((backup) => backup.reason === reason && backup.name !== made)
    .slice(BACKUPS_KEPT - 1);
  for (const { name } of surplus) rmSync(join(folder, name), { force: true });
  for (const name of readdirSync(folder).filter((entry) => /\.part(-journal)?$/.test(entry))) {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_MS) rmSync(join(folder, name), { force: true });
  }
}

/** Copies one moment of the library, while others go on writing. The copy gets its name only once it is whole. */
export function makeBackup(db: Db, reason: BackupReason, now = new Date()): string {
  const name = `${now.toISOString().replaceAll(':', '-')}-${reason}.db`;
  const path = join(backupFolder(db.name), name);
  const part = `${path}.${process.pid}.part`;
  mkdirSync(backupFolder(db.name), { recursive: true });
  try {
    db.prepare('VACUUM INTO ?').run(part);
    renameSync(part, path);
  } finally {
    rmSync(part, { force: true });
  }
  prune(db.name, reason, name);
  return name;
}
