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
  /** Taken, or given up on until the next start. */
  readonly isSettled: boolean;
}

type Sightings = Map<string, Sighting>;

async function take(services: Services, folder: StoredFolder, files: readonly StampedFile[]): Promise<void> {
  const { stopped } = await services.run('library.import', {
    files: files.map(({ path }) => services.handles.issue(path, path)),
    collection: collectionName(folder.path) ?? undefined,
    isAutomatic: true,
  });
  if (!stopped) await services.write('markFilesTaken', { folder: folder.id, files }, { priority: 'batch' });
}

async function takeSteady(
  services: Services,
  folder: StoredFolder,
  steady: StampedFile[],
  seen: Sightings,
): Promise<void> {
  const untaken = await services.read(
    'untakenFiles',
    { folder: folder.id, files: steady },
    { priority: 'batch' },
  );
  const finished = new Set(
    (await services.engine('finishedFiles', untaken, { lane: 'batch' })).map(({ path }) => path),
  );
  const waiting = new Set(untaken.map(({ path }) => path).filter((path) => !finished.has(path)));
  for (const { path, stamp } of steady) seen.set(path, { stamp, isSettled: !waiting.has(path) });
  const ready = untaken.filter(({ path }) => finished.has(path));
  if (ready.length > 0) await take(services, folder, ready);
}

/**
 * Imports what appears in the watched folders, until the backend closes. It scans rather than listens, since
 * network and synced drives send no events, and a drive may be unplugged and come back.
 */
export async function watchFolders(services: Services): Promise<void> {
  let sightings = new Map<string, Sightings>();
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
          seen.set(path, before?.stamp === stamp ? before : { stamp, isSettled: false });
          return before?.stamp === stamp && !before.isSettled;
        });
        if (steady.length > 0) await takeSteady(services, folder, steady, seen);
      }
    } catch (error) {
      services.log(error);
      pause = LONGEST_PAUSE_MS;
    }
    sightings = latest;
    await sleep(Math.min(pause, LONGEST_PAUSE_MS), null, { signal: services.closing }).catch(() => null);
  }
}
