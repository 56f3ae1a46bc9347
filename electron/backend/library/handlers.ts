import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { libraryContract } from '../../../core/contract/library.ts';
import { SAMPLE_PLAYERS } from '../../../core/library/game.ts';
import { cutPattern } from '../../../core/library/pattern.ts';
import type { PatternChunk } from '../../../db/library/hits.ts';
import { isFolder, safeFileName } from '../disk.ts';
import type { Handlers, Services } from '../services.ts';
import { exportGames } from './export.ts';
import { runImport } from './import.ts';
import { watchFolders } from './watcher.ts';

/** Keeps each transaction short, however many games are deleted. */
const PURGED_AT_A_TIME = 1024;

export function libraryHandlers(services: Services): Handlers<typeof libraryContract> {
  const { read, write, engine, handles } = services;

  async function changing<T>(topic: 'games' | 'settings', change: Promise<T>): Promise<T> {
    const result = await change;
    services.changed(topic);
    return result;
  }

  services.onStart(async () => {
    if (await read('isLibraryNew', null)) await write('addSamples', null);
    watchFolders(services).catch(services.log);
  });

  return {
    'library.ids': (input) => read('searchGameIds', input),
    'library.rows': ({ ids }) => read('gameRows', ids),
    'library.facets': () => read('gameFacets', null),
    'library.position': (input) => read('searchPosition', input),
    async 'library.pattern'({ position, area, except }, { signal, progress, part }) {
      const pattern = cutPattern(position, area);
      const { games: total } = await read('countGames', null, { signal });
      let done = 0;
      for (let below: number | null = Number.MAX_SAFE_INTEGER; below !== null;) {
        const chunk: PatternChunk = await read(
          'searchPattern',
          { pattern, below },
          { priority: 'batch', signal },
        );
        const hits = chunk.hits.filter(({ game }) => game !== except);
        if (hits.length > 0) part(hits);
        progress({ done: (done += chunk.searched), total });
        below = chunk.below;
      }
      return undefined;
    },

    'library.game': ({ id }) => read('readGame', id),
    'library.create': async ({ sgf }) =>
      changing('games', write('createGame', await engine('prepareSgf', sgf))),
    'library.save': async ({ id, sgf, revision }) =>
      changing('games', write('saveGame', { id, revision, game: await engine('prepareSgf', sgf) })),
    'library.original': async ({ id }) => ({
      sgf: await engine('originalSgf', await read('readOriginal', id), { lane: 'batch' }),
    }),
    async 'library.originalFile'({ id }) {
      const { name, bytes } = await read('readOriginal', id);
      const { handle, path } = handles.temporary(name);
      await writeFile(path, bytes);
      return handle;
    },

    'library.flag': (input) => changing('games', write('flagGames', input)),
    'library.labels': (input) => read('labelsOf', input),
    'library.label': ({ value, ...input }) =>
      changing('games', write(value ? 'addLabel' : 'removeLabel', input)),
    async 'library.purge'({ ids }) {
      ids.sort((a, b) => a - b);
      for (let at = 0; at < ids.length; at += PURGED_AT_A_TIME) {
        await changing('games', write('purgeGames', { ids: ids.slice(at, at + PURGED_AT_A_TIME) }));
      }
    },

    'library.names': () => read('myNames', null),
    'library.suggestNames': () => read('suggestedNames', { except: SAMPLE_PLAYERS }, { priority: 'batch' }),
    'library.setName': (input) => changing('games', write('setMyName', input)),
    'library.myResults': () => read('myResults', null),

    'library.import': (input, job) => runImport(services, input, job),
    'library.export': ({ folder, subfolder, ids }, job) =>
      exportGames(
        services,
        join(handles.resolve(folder).path, subfolder ? safeFileName(subfolder) : ''),
        ids,
        job,
      ),

    async 'library.folders'() {
      const folders = await read('watchedFolders', null);
      return Promise.all(
        folders.map(async (folder) => ({ ...folder, isMissing: !(await isFolder(folder.path)) })),
      );
    },
    'library.watch': ({ folder }) => changing('settings', write('watchFolder', handles.resolve(folder).path)),
    'library.unwatch': ({ id }) => changing('settings', write('unwatchFolder', id)),
  };
}
