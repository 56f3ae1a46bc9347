import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Fault } from '../../../core/fault.ts';
import { DAY_MS } from '../../../core/study/day.ts';
import { backupFolder, listBackups } from '../../../db/backups.ts';
import type { Services } from '../services.ts';

const HOUR_MS = DAY_MS / 24;

/** Lets the app finish opening before the disk is kept busy. */
const FIRST_PAUSE_MS = 5000;

export async function backUp(services: Services, reason: 'daily' | 'manual'): Promise<void> {
  await services.engine('backUp', { file: services.libraryFile(), reason }, { lane: 'batch' });
  services.changed('settings');
}

/** A backup dated in the future, by a clock that was wrong, does not count. */
export const isBackupDue = (file: string, now = Date.now()): boolean =>
  !listBackups(file).some(
    ({ reason, time }) => reason === 'daily' && Math.abs(now - Date.parse(time)) < DAY_MS,
  );

export async function backUpDaily(services: Services): Promise<void> {
  for (let pause = FIRST_PAUSE_MS; ; pause = HOUR_MS) {
    await sleep(pause, null, { signal: services.closing });
    if (isBackupDue(services.libraryFile())) await backUp(services, 'daily').catch(services.log);
  }
}

export function restore(services: Services, name: string): Promise<void> {
  return services.replaceLibrary(async (file) => {
    if (!listBackups(file).some((backup) => backup.name === name)) {
      throw new Fault('library.badBackup', `There is no backup called ${name}. Choose another.`, {
        file: name,
      });
    }
    await services.engine(
      'restoreBackup',
      { file, backup: join(backupFolder(file), name) },
      { lane: 'batch' },
    );
    return undefined;
  });
}
