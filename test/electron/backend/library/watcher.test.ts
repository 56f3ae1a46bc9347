import { appendFileSync, mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { finishedFiles, scanFolder } from '../../../../electron/backend/library/scan.ts';
import { openBackend, scratchFolder } from '../../../support/backend.ts';
import { randomSgf } from '../../../support/games.ts';

test('a watched folder gives its games once each, none while half written, and follows one that goes on', async () => {
  const [home, watched] = [scratchFolder(), join(scratchFolder(), 'KGS')];
  const slow = randomSgf(2, { moves: 80 });
  mkdirSync(join(watched, '2030'), { recursive: true });
  writeFileSync(join(watched, '2030', 'whole.sgf'), randomSgf(1, { moves: 50 }));
  writeFileSync(join(watched, 'slow.sgf'), slow.slice(0, 200));

  let backend = openBackend({ folder: home });
  const ids = () => backend.call('library.ids', { query: { collection: 'KGS', sort: 'added' } });
  const lengths = async () =>
    (await backend.call('library.rows', { ids: await ids() })).map(({ moves }) => moves);
  await backend.start();
  await backend.call('library.watch', { folder: backend.handles.issue(watched) });
  await expect.poll(lengths).toEqual([50]);
  appendFileSync(join(watched, 'slow.sgf'), slow.slice(200));
  await expect.poll(lengths).toEqual([50, 80]);

  await backend.call('library.flag', { ids: (await ids()).slice(0, 1), flag: 'trashed', value: true });
  await backend.close();
  writeFileSync(join(watched, 'slow.sgf'), randomSgf(2, { moves: 90 }));
  writeFileSync(join(watched, 'later.sgf'), randomSgf(3, { moves: 70 }));
  backend = openBackend({ folder: home });
  await backend.start();
  await expect.poll(lengths).toEqual([90, 70]);

  rmSync(watched, { recursive: true });
  const [folder] = await backend.call('library.folders');
  expect(folder).toMatchObject({ path: watched, isMissing: true });
  await backend.call('library.unwatch', { id: folder.id });
  expect(await backend.call('library.folders')).toEqual([]);
});

test('after a restore, the files that the library has lost are taken again', async () => {
  const [backend, watched] = [openBackend(), scratchFolder()];
  const count = async () => (await backend.call('library.ids', { query: { text: 'watched' } })).length;
  await backend.call('library.watch', { folder: backend.handles.issue(watched) });
  await backend.call('library.backUp');
  const { name } = (await backend.call('library.backups')).backups.find(({ reason }) => reason === 'manual')!;
  writeFileSync(join(watched, 'a.sgf'), '(;EV[Watched];B[aa])');
  await backend.start();
  // The worst moment: the game is stored, and its file is not yet marked as taken.
  await new Promise((resolve) => backend.onChanged((topic) => topic === 'games' && resolve(null)));
  await backend.call('library.restore', { name });
  await expect.poll(count).toBe(1);
});

test('a file that has long stopped short is taken as it is', () => {
  const folder = scratchFolder();
  for (const name of ['new.sgf', 'old.sgf', 'new.zip', 'notes.txt']) {
    writeFileSync(join(folder, name), name.endsWith('zip') ? 'PK\x03\x04 and then' : '(;B[aa];W[');
  }
  utimesSync(join(folder, 'old.sgf'), 0, 0);
  expect(scanFolder(folder)).toHaveLength(3);
  expect(finishedFiles(scanFolder(folder)).map(({ path }) => path)).toEqual([join(folder, 'old.sgf')]);
});
