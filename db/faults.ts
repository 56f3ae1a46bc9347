import { Fault } from '../core/fault.ts';
import { backupFolder } from './backups.ts';

export const missing = (file: string): Fault =>
  new Fault(
    'library.missing',
    `The library ${file} is not there. If it is on a drive or a share, connect that. Otherwise open Sakiyomi to locate it, restore a backup or start a new one.`,
    { file },
  );

export const empty = (file: string): Fault =>
  new Fault(
    'library.empty',
    `The library ${file} is an empty file, and was left untouched. If it is being synced, wait for that. Otherwise run "sakiyomi restore" to go back to a backup, or open Sakiyomi to start a new one.`,
    { file },
  );

export const elsewhere = (file: string, computer: string, claims: string): Fault =>
  new Fault(
    'library.elsewhere',
    `The library ${file} is open on the computer ${computer}, and two computers at once would damage it. Quit Sakiyomi there and let the folder sync. If it is not running there, delete ${claims}.`,
    { file, computer },
  );

export const inUse = (): Fault =>
  new Fault('library-in-use', 'Another program is using the library. Close it, then try again.');

export const damaged = (file: string): Fault =>
  new Fault(
    'library.damaged',
    `The library ${file} is damaged and was left untouched. Run "sakiyomi restore" to go back to a backup from ${backupFolder(file)}, or open Sakiyomi to start a new one.`,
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

/** Whether the failure says that the library's file is there, but of no use. */
export const isRuined = (error: unknown): boolean =>
  ['library.damaged', 'library.foreign', 'library.empty'].includes(codeOf(error));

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
