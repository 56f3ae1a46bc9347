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

/** File systems allow 255 bytes. This leaves room for a number that tells two files apart. */
const MAX_STEM_BYTES = 200;
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** Makes any text a name that is one plain file on Linux, macOS and Windows. The extension is kept. */
export function safeFileName(text: string): string {
  const clean = text.normalize('NFC').replace(FORBIDDEN, '_');
  const extension = /\.[a-z0-9]{1,8}$/i.exec(clean)?.[0] ?? '';
  const characters = [...clean.slice(0, clean.length - extension.length)].slice(0, MAX_STEM_BYTES);
  while (Buffer.byteLength(characters.join('')) > MAX_STEM_BYTES) characters.pop();
  const stem = characters.join('').replace(/^[\s.-]+|[\s.]+$/g, '') || 'untitled';
  return `${WINDOWS_DEVICE.test(stem) ? '_' : ''}${stem}${extension}`;
}
