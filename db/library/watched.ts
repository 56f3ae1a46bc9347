import { statement, type Db } from '../connection.ts';

export interface StoredFolder {
  readonly id: number;
  readonly path: string;
}

export interface StampedFile {
  readonly path: string;
  /** Changes whenever the file does. */
  readonly stamp: string;
}

interface FolderFiles {
  readonly folder: number;
  readonly files: readonly StampedFile[];
}

export const watchedFolders = (db: Db): StoredFolder[] =>
  statement<StoredFolder>(db, 'SELECT id, path FROM watched_folders ORDER BY id').all();

export function watchFolder(db: Db, path: string): void {
  statement(db, 'INSERT OR IGNORE INTO watched_folders (path) VALUES (?)').run(path);
}

export function unwatchFolder(db: Db, id: number): void {
  statement(db, 'DELETE FROM watched_folders WHERE id = ?').run(id);
}

/** Those of the files that have not been taken as they now are. */
export function untakenFiles(db: Db, { folder, files }: FolderFiles): StampedFile[] {
  const stampOf = statement<string>(
    db,
    'SELECT stamp FROM watched_files WHERE folder = ? AND path = ?',
  ).pluck();
  return files.filter(({ path, stamp }) => stampOf.get(folder, path) !== stamp);
}

export function markFilesTaken(db: Db, { folder, files }: FolderFiles): void {
  const mark = statement(db, 'REPLACE INTO watched_files SELECT id, ?, ? FROM watched_folders WHERE id = ?');
  for (const { path, stamp } of files) mark.run(path, stamp, folder);
}
