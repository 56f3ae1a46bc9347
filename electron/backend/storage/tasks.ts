import { keepLocally } from '../../../db/backups.ts';
import { backUp, copyLibrary, restoreBackup, startAfresh } from '../../../db/restore.ts';

export const storageTasks = {
  backUp: ({ file, reason }: { file: string; reason: 'daily' | 'manual' }): string => backUp(file, reason),
  copyLibrary: ({ from, to }: { from: string; to: string }): void => copyLibrary(from, to),
  keepLocally: ({ file, local }: { file: string; local: string }): void => keepLocally(file, local),
  restoreBackup: ({ file, backup }: { file: string; backup: string }): Promise<unknown> =>
    restoreBackup(file, backup),
  startAfresh,
};
