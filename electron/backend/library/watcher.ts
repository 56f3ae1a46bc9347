import { setTimeout as sleep } from 'node:timers/promises';
import type { StampedFile, StoredFolder } from '../../../db/library/watched.ts';
import type { Services } from '../services.ts';
import { collectionName } from './batches.ts';

/** A file must stay as it is from one scan to the next, so this is also how long a new one waits. */
const SHORTEST_PAUSE_MS = 1500;

/** Fifty times what a file takes to scan, so that watching even a huge folder costs 2% of a core. */
const PAUSE_A_FILE_MS = 0.5;
const LONGEST_PAUSE_MS = 60_000;

interface Sighting {
  readonly stamp: string;
  /** Its import was cancelled or failed, and is not tried again until the file changes or the app restarts. */
  readonly isGivenUp: boolean;
}

type Sightings = Map<string, Sighting>;

/** Only the library knows what has been taken, since a restore may have set it back. */
async function readyFiles(
  services: Services,
  folder: StoredFolder,
  files: StampedFile[],
): Promise<StampedFile[]> {
  if (files.length === 0) return [];
  const untaken = await services.read('untakenFiles', { folder: folder.id, files }, { priority: 'idle' });
  return untaken.length === 0 ? [] : services.engine('finishedFiles', untaken, { lane: 'batch' });
}

/**
 * Imports what appears in the watched folders, until the backend closes. It scans rather than listens, since
 * network and synced drives send no events, and a drive may be unplugged and come back.
 */
export async function watchFolders(services: Services): Promise<void> {
  let sightings = new Map<string, Sightings>();

  async function take(folder: StoredFolder, files: readonly StampedFile[], seen: Sightings): Promise<void> {
    const replacements = services.replacements();
    const mark = (isGivenUp: boolean): void =>
      files.forEach(({ path, stamp }) => seen.set(path, { stamp, isGivenUp }));
    mark(true);
    const { stopped } = await services.run('library.import', {
      files: files.map(({ path }) => services.handles.issue(path, path)),
      collection: collectionName(folder.path) ?? undefined,
      isAutomatic: true,
    });
    if (stopped) return;
    // A restore in mid-import may have lost some of the games, and taking a file twice does no harm.
    if (services.replacements() === replacements)
      await services.write('markFilesTaken', { folder: folder.id, files }, { priority: 'batch' });
    mark(false);
  }

  while (!services.closing.aborted) {
    let pause = SHORTEST_PAUSE_MS;
    const latest = new Map<string, Sightings>();
    try {
      for (const folder of await services.read('watchedFolders', null, { priority: 'idle' })) {
        const key = `${services.libraryFile()} ${folder.id} ${folder.path}`;
        const files = await services.engine('scanFolder', folder.path, { lane: 'batch' });
        pause += PAUSE_A_FILE_MS * files.length;
        const seen: Sightings = new Map();
        latest.set(key, seen);
        const steady = files.filter(({ path, stamp }) => {
          const before = sightings.get(key)?.get(path);
          seen.set(path, before?.stamp === stamp ? before : { stamp, isGivenUp: false });
          return before?.stamp === stamp && !before.isGivenUp;
        });
        const ready = await readyFiles(services, folder, steady);
        if (ready.length > 0) await take(folder, ready, seen);
      }
    } catch (error) {
      services.log(error);
      pause = LONGEST_PAUSE_MS;
    }
    sightings = latest;
    await sleep(Math.min(pause, LONGEST_PAUSE_MS), null, { signal: services.closing }).catch(() => null);
  }
}
