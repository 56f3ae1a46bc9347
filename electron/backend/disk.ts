import { stat } from 'node:fs/promises';
import { DISK_REASONS, Fault, makeFaultData, type DiskReason } from '../../core/fault.ts';
import { codeOf } from '../../db/faults.ts';

/** The system's codes that a user can do something about, and the name of each one's wording. */
const REASONS: readonly (readonly [RegExp, DiskReason])[] = [
  [/^(EEXIST|ENOTDIR|EISDIR)$/, 'inTheWay'],
  [/^(EACCES|EPERM|EROFS)$/, 'forbidden'],
  [/^(ENOSPC|EDQUOT|EFBIG)$/, 'full'],
  [/^(ENOENT|ENODEV|ENXIO)$/, 'missing'],
  [/^ENAMETOOLONG$/, 'tooLong'],
  [/^(EBUSY|ETXTBSY)$/, 'busy'],
];

function diskFault(code: string, failure: string, file: string, error: unknown): Fault {
  const reason = REASONS.find(([codes]) => codes.test(codeOf(error)))?.[1];
  const cause = reason ? DISK_REASONS[reason] : makeFaultData(error).message;
  return new Fault(code, `${file} ${failure}: ${cause}`, { file, cause, ...(reason && { reason }) });
}

export const cannotRead = (file: string, error: unknown): Fault =>
  diskFault('cannot-read', 'cannot be read', file, error);

export const cannotWrite = (file: string, error: unknown): Fault =>
  diskFault('cannot-write', 'cannot be written', file, error);

export const isFolder = (path: string): Promise<boolean> =>
  stat(path).then(
    (stats) => stats.isDirectory(),
    () => false,
  );
