import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf } from '../../../db/faults.ts';
import { cannotWrite, isFolder } from '../disk.ts';
import type { JobContext, Services } from '../services.ts';

/** Also the most files that are open at once. */
const GAMES_AT_A_TIME = 64;

/** Never overwrites: a file of that name is left alone if it is the same, and given a neighbour if it is not. */
async function writeNew(folder: string, stem: string, sgf: string): Promise<void> {
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${stem}${copy > 1 ? `.${copy}` : ''}.sgf`);
    try {
      return await writeFile(path, sgf, { flag: 'wx' });
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') {
        // If it could not even be opened, whatever has that name is not ours.
        if ((error as NodeJS.ErrnoException).syscall !== 'open')
          await rm(path, { force: true }).catch(() => null);
        throw cannotWrite(path, error);
      }
    }
    if ((await readFile(path, 'utf8').catch(() => null)) === sgf) return;
  }
}

export async function exportGames(
  services: Services,
  folder: string,
  chosen: readonly number[] | undefined,
  { signal, progress }: JobContext,
): Promise<{ games: number; folder: string }> {
  const ids = chosen ?? (await services.read('searchGameIds', { query: { sort: 'added' } }));
  // Windows fails a `mkdir` of a drive's root, even a recursive one.
  if (!(await isFolder(folder)))
    await mkdir(folder, { recursive: true }).catch((error: unknown) =>
      Promise.reject(cannotWrite(folder, error)),
    );
  let games = 0;
  for (let at = 0; at < ids.length; at += GAMES_AT_A_TIME) {
    const files = await services.read('exportFiles', ids.slice(at, at + GAMES_AT_A_TIME), {
      priority: 'batch',
      signal,
    });
    const writes = files.map(({ stem, sgf }) => writeNew(folder, stem, sgf));
    // Every write is let finish before a failure is reported, so that none is left half done.
    await Promise.allSettled(writes);
    await Promise.all(writes);
    games += files.length;
    progress({ done: games, total: ids.length });
  }
  return { games, folder };
}
