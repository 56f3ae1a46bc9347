import { stat } from 'node:fs/promises';
import { Fault, makeFaultData } from '../../core/fault.ts';

export function cannotRead(file: string, error: unknown): Fault {
  const cause = makeFaultData(error).message;
  return new Fault('cannot-read', `${file} cannot be read: ${cause}`, { file, cause });
}

export function cannotWrite(file: string, error: unknown): Fault {
  const cause = makeFaultData(error).message;
  return new Fault('cannot-write', `${file} cannot be written: ${cause}`, { file, cause });
}

export const isFolder = (path: string): Promise<boolean> =>
  stat(path).then(
    (stats) => stats.isDirectory(),
    () => false,
  );
