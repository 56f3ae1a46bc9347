import { Fault } from '../core/fault.ts';
import { backupFolder } from './backups.ts';

export const damaged = (file: string): Fault =>
  new Fault(
    'library.damaged',
    `The library ${file} is damaged and was left untouched. Run "sakiyomi restore" to go back to a backup from ${backupFolder(file)}, or move the file away to start afresh.`,
    { file, backups: backupFolder(file) },
  );

export const foreign = (file: string): Fault =>
  new Fault(
    'library.foreign',
    `${file} is not a Sakiyomi library, or is damaged past recognition, and was left untouched. Choose another file, or move this one away.`,
    { file },
  );

export const newer = (file: string): Fault =>
  new Fault(
    'library.newer',
    `The library ${file} was made by a newer Sakiyomi and was left untouched. Update Sakiyomi to open it.`,
    { file },
  );

export const unwritable = (file: string): Fault =>
  new Fault(
    'library.unwritable',
    `The library ${file} cannot be written. Check that it is a file and that you may write to it and to its folder, or choose another place.`,
    { file },
  );

const full = (file: string): Fault =>
  new Fault(
    'library.full',
    `The disk is full or failing, so ${file} could not be written. What was saved before is safe: free some space and try again.`,
    { file },
  );

export const busy = (file: string): Fault =>
  new Fault('library.busy', `Another program is holding the library ${file}. Close it and try again.`, {
    file,
  });

const CAUSES: readonly (readonly [RegExp, (file: string) => Fault])[] = [
  [/^SQLITE_CORRUPT/, damaged],
  [/^SQLITE_NOTADB/, foreign],
  [/^(SQLITE_FULL|SQLITE_IOERR|ENOSPC|EDQUOT|EFBIG)/, full],
  [/^SQLITE_BUSY/, busy],
  [/^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS|ENOTDIR|EISDIR|EEXIST|ENOENT)/, unwritable],
];

export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

/** Words a failure of SQLite or of the disk for the user. Any other error stays as it is. */
export const explain = (file: string, error: unknown): unknown =>
  CAUSES.find(([codes]) => codes.test(codeOf(error)))?.[1](file) ?? error;

export function explained<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw explain(file, error);
  }
}
