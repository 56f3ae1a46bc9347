import { existsSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type {
  FoundLibrary,
  MoveOutcome,
  Remedy,
  storageContract,
  Trouble,
} from '../../../core/contract/storage.ts';
import type { FileHandle } from '../../../core/contract/values.ts';
import { Fault, makeFaultData } from '../../../core/fault.ts';
import type { Backup } from '../../../core/library/backup.ts';
import { DAY_MS } from '../../../core/study/day.ts';
import { backupFolder, listBackups } from '../../../db/backups.ts';
import { dropOtherClaims } from '../../../db/claim.ts';
import { removeDatabase } from '../../../db/drafts.ts';
import { isRuined, unwritable } from '../../../db/faults.ts';
import { badBackup } from '../../../db/restore.ts';
import { version } from '../../../package.json';
import { LIBRARY_NAME } from '../data-folder.ts';
import type { Handlers, Services } from '../services.ts';
import type { Keeper } from './keeper.ts';
import type { LibraryPlace } from './place.ts';

const HOUR_MS = DAY_MS / 24;

/** Lets the app finish opening before the disk is kept busy. */
const FIRST_PAUSE_MS = 5000;

const BATCH = { lane: 'batch' } as const;

/** A backup dated in the future, by a clock that was wrong, does not count. */
export const isBackupDue = (file: string, now = Date.now()): boolean =>
  !listBackups(file).some(
    ({ reason, time }) => reason === 'daily' && Math.abs(now - Date.parse(time)) < DAY_MS,
  );

const libraryAt = (path: string): FoundLibrary | null =>
  existsSync(path) ? { path, changed: statSync(path).mtime.toISOString() } : null;

/**
 * A ruined library is replaced where it lies. Any other is left alone, and the data folder is used: the place of a
 * missing one may be a drive that is not plugged in.
 */
function describe(fault: Fault, { file, usual }: LibraryPlace): Trouble {
  const isUsualAtFault = file === usual && !['settings.damaged', 'library.missing'].includes(fault.code);
  return {
    fault: makeFaultData(fault),
    usual: isUsualAtFault ? null : libraryAt(usual),
    target: isRuined(fault) ? file : isUsualAtFault ? null : usual,
  };
}

export function storageHandlers(
  services: Services,
  place: LibraryPlace,
  keeper: Keeper,
): Handlers<typeof storageContract> {
  const { engine } = services;
  const libraryIn = (folder: FileHandle): string => join(services.handles.resolve(folder).path, LIBRARY_NAME);
  const trouble = (): Trouble | null => keeper.trouble && describe(keeper.trouble, place);
  const keepLocally = (): Promise<void> =>
    engine('keepLocally', { file: place.file, local: place.localBackups }, BATCH);

  let lastTurn: Promise<unknown> = Promise.resolve();
  /** A backup holds the file open, and so must not meet a move or a restore. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = lastTurn.then(work);
    lastTurn = done.catch(() => null);
    return done;
  }

  function backupCalled(name: string): Backup {
    const backup = place.backups.find((each) => each.name === name);
    if (!backup) throw badBackup(name);
    return backup;
  }

  async function backUp(reason: 'daily' | 'manual'): Promise<void> {
    if (keeper.isReadOnly) throw unwritable(place.file);
    await engine('backUp', { file: place.file, reason }, BATCH);
    await keepLocally().finally(() => services.changed('settings'));
  }

  async function backUpDaily(): Promise<void> {
    for (let pause = FIRST_PAUSE_MS; ; pause = HOUR_MS) {
      await sleep(pause, null, { signal: services.closing });
      if (keeper.trouble || keeper.isReadOnly) continue;
      await inTurn(() => (isBackupDue(place.file) ? backUp('daily') : keepLocally())).catch(services.log);
    }
  }

  async function restore(name: string): Promise<void> {
    await engine('restoreBackup', { file: place.file, backup: backupCalled(name).path }, BATCH);
    await keepLocally().catch(services.log);
  }

  /** The old file goes only once the new one is proved whole and chosen, so no stale copy is left to be opened. */
  async function move(to: string, ifOccupied: 'open' | 'replace' | undefined): Promise<MoveOutcome> {
    const [from, found, { isReadOnly }] = [place.file, libraryAt(to), keeper];
    if (found && realpathSync(to) === realpathSync(from)) return { outcome: 'unchanged' };
    if (found && !ifOccupied) return { outcome: 'occupied', found };
    await keepLocally();
    if (found && ifOccupied === 'open') {
      await keeper.switchTo(to);
      return { outcome: 'opened' };
    }
    await keeper.replace(async () => {
      await engine('copyLibrary', { from, to }, BATCH);
      place.choose(to);
      await keepLocally();
      if (!isReadOnly) removeDatabase(from);
    });
    return { outcome: 'moved' };
  }

  async function recover(remedy: Remedy): Promise<void> {
    const present = trouble();
    if (!present) return;
    if (remedy.how === 'usual') return keeper.switchTo(place.usual);
    if (remedy.how === 'locate') {
      const file = libraryIn(remedy.folder);
      if (existsSync(file)) return keeper.switchTo(file);
      const folder = remedy.folder.name;
      throw new Fault('library.notHere', `There is no ${LIBRARY_NAME} in ${folder}.`, {
        folder,
        name: LIBRARY_NAME,
      });
    }
    await keeper.replace(async () => {
      if (remedy.how === 'takeOver') dropOtherClaims(place.file);
      if (remedy.how !== 'new' && remedy.how !== 'restore') return;
      const file = remedy.folder ? libraryIn(remedy.folder) : present.target;
      if (!file) throw new Fault('bad-request', 'Choose a folder for the library.');
      await keepLocally().catch(services.log);
      if (remedy.how === 'new') await engine('startAfresh', file, BATCH);
      else await engine('restoreBackup', { file, backup: backupCalled(remedy.name).path }, BATCH);
      place.choose(file);
    });
  }

  services.onStart(() => void backUpDaily().catch(services.log));

  return {
    'app.info': () => ({ version, library: place.file, isReadOnly: keeper.isReadOnly, trouble: trouble() }),
    'app.moveLibrary': ({ folder, ifOccupied }) => inTurn(() => move(libraryIn(folder), ifOccupied)),
    'app.recover': (remedy) => inTurn(() => recover(remedy)),

    'library.backups': () => ({
      folders: [...new Set([backupFolder(place.file), place.localBackups])].filter((folder) =>
        existsSync(folder),
      ),
      backups: place.backups,
    }),
    'library.backUp': () => inTurn(() => backUp('manual')),
    'library.restore': ({ name }) => inTurn(() => keeper.replace(() => restore(name))),
  };
}
