import { zipSync } from 'fflate';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { makeSgfCoordinates } from '../../../../core/record/points.ts';
import { makeSgf } from '../../../../core/record/sgf.ts';
import { openBackend, scratchFolder } from '../../../support/backend.ts';
import { randomGame, randomSgf, turned } from '../../../support/games.ts';

type Files = Record<string, string | Uint8Array>;

function writeFiles(files: Files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

function openLibrary() {
  const backend = openBackend();
  const importPaths = (...paths: string[]) =>
    backend.run('library.import', { files: paths.map((path) => backend.handles.issue(path)) });
  return {
    backend,
    importPaths,
    importFiles: (files: Files) => importPaths(writeFiles(files)),
    paste: (text: string) => backend.run('library.import', { pasted: { name: 'Pasted', text } }),
    ids: (query = {}) => backend.call('library.ids', { query: { sort: 'added', ...query } }),
    sgfOf: async (id: number) => (await backend.call('library.game', { id })).sgf,
  };
}

const GIB = String.raw`\HS
\[GAMEBLACKNAME=Ann (3D)\]
\[GAMEWHITENAME=Bob (2D)\]
\HE
\GS
2 1 0
4 0 &4
INI 0 1 0 &4
STO 0 2 1 15 3
STO 0 3 2 2 3
STO 0 4 1 16 15
\GE
`;
const PROBLEM = '(;SZ[9]AB[dc][cd][ed]AW[dd]PL[B]MA[dd])';

describe('importing', () => {
  test('reports files, folders and zips, names their collections, and goes on past bad files', async () => {
    const { backend, importPaths } = openLibrary();
    const folder = writeFiles({
      'one.sgf': randomSgf(1),
      'several.sgf': randomSgf(2) + randomSgf(3),
      'club/a/cut.SGF': randomSgf(4).slice(0, -12),
      'club/empty.sgf': '',
      'club/notes.txt': 'skipped',
      'cup.zip': zipSync({ 'again.sgf': Buffer.from(randomSgf(1)), 'p.sgf': Buffer.from(PROBLEM) }),
    });
    const report = await importPaths(
      ...['one.sgf', 'missing.sgf', 'several.sgf', 'club', 'cup.zip'].map((name) => join(folder, name)),
    );
    expect(report).toMatchObject({
      games: 4,
      problems: 1,
      duplicates: 1,
      warnings: 1,
      refused: 2,
      firstGame: 1,
      stopped: null,
    });
    expect(report.notes.map(({ file, outcome, messages }) => [file, outcome, messages[0].code])).toEqual([
      [join('club', 'a', 'cut.SGF'), 'warning', 'record.cutShort'],
      [join('club', 'empty.sgf'), 'refused', 'record.empty'],
      ['missing.sgf', 'refused', 'file.missing'],
    ]);
    expect((await backend.call('library.facets')).collections).toEqual([
      { name: 'club', games: 1 },
      { name: 'cup', games: 1 },
      { name: 'several', games: 2 },
    ]);
  });

  test('tells duplicates from games that are only alike', async () => {
    const { paste } = openLibrary();
    const short = ';B[pd];W[cd];B[qp])';
    const cases: [string, 'games' | 'problems' | 'duplicates'][] = [
      [randomSgf(1, { info: { PB: 'Cho Chikun' } }), 'games'],
      [makeSgf([turned(randomGame(1, { info: { PB: '趙治勲' } }), 6)]), 'duplicates'],
      [randomSgf(1, { moves: 61 }), 'games'],
      [`(;PB[Ann]PW[Bob]DT[2020-01-01]${short}`, 'games'],
      [GIB, 'duplicates'],
      [`(;PB[Cy]PW[Bob]DT[2020-01-01]${short}`, 'games'],
      [`(;PB[Ann]PW[Bob]DT[2020-01-02]${short}`, 'games'],
      ['(;GN[One])', 'games'],
      ['(;GN[Two])', 'games'],
      ['(;GN[Two]\n)', 'duplicates'],
      [PROBLEM, 'problems'],
      [PROBLEM.replace('[ed]', '[ed][aa]'), 'problems'],
      [PROBLEM, 'duplicates'],
    ];
    for (const [text, outcome] of cases) expect((await paste(text))[outcome], text).toBe(1);
  });

  test('merges a fuller copy, in the same batch or a later one, and not twice', async () => {
    const { backend, importFiles, paste, ids, sgfOf } = openLibrary();
    const commented = randomGame(1);
    commented.children[0].properties.C = ['A bold start'];
    const varied = randomGame(1);
    varied.children.push({ properties: { B: ['aa'] }, children: [] });
    const files = { 'a.sgf': randomSgf(1), 'b.sgf': makeSgf([turned(commented, 3)]) };
    expect(await importFiles(files)).toMatchObject({ games: 1, duplicates: 1, enriched: 1 });
    expect(await paste(makeSgf([varied]))).toMatchObject({ games: 0, duplicates: 1, enriched: 1 });
    expect(await sgfOf(1)).toMatch(/C\[A bold start\][^]*\(;B\[aa\]\)/);
    expect(await ids({ text: 'bold' })).toEqual([1]);

    await backend.call('library.save', { id: 1, sgf: randomSgf(2) });
    expect(await importFiles(files)).toMatchObject({ games: 0, duplicates: 2, enriched: 0 });
  });

  test('keeps the original bytes, until the last game from them is deleted for good', async () => {
    const { backend, importFiles, ids } = openLibrary();
    const bytes = Buffer.from('(;CA[ISO-8859-1]PB[José];B[aa])\r\n(;PB[Zoë];B[bb])', 'latin1');
    await importFiles({ 'two.sgf': bytes });
    await backend.call('library.save', { id: 2, sgf: '(;PB[Edited];B[cc])' });
    await backend.call('library.flag', { ids: [1], flag: 'trashed', value: true });
    await backend.call('library.purge', { ids: [1, 2] });
    expect(await ids()).toEqual([2]);
    expect((await backend.call('library.original', { id: 2 })).sgf).toContain('PB[Zoë]');
    const file = backend.handles.resolve(await backend.call('library.originalFile', { id: 2 }));
    expect([file.name, readFileSync(file.path)]).toEqual(['two.sgf', bytes]);
  });

  test('keeps the bytes of a file too large to store or to decode at once', async () => {
    const { backend, importFiles } = openLibrary();
    const bytes = Buffer.from(
      [1, 2, 3].map((seed) => randomSgf(seed) + ' '.repeat(1_500_000 * seed)).join(''),
    );
    expect(await importFiles({ 'large.sgf': bytes })).toMatchObject({ games: 3, warnings: 0 });
    expect((await backend.call('library.original', { id: 3 })).sgf).toBe(
      (await backend.call('library.game', { id: 3 })).sgf,
    );
    const file = backend.handles.resolve(await backend.call('library.originalFile', { id: 1 }));
    expect(readFileSync(file.path).equals(bytes)).toBe(true);
  });

  test('keeps the order of a long file of problems, and gives it one note', async () => {
    const { backend, paste } = openLibrary();
    const titles = Array.from({ length: 120 }, (_, i) => `No. ${i + 1}`);
    const records = titles.map((title, i) => {
      const stone = makeSgfCoordinates(3 + (i % 12), 3 + Math.floor(i / 12));
      return `(;GN[${title}]AB[ab]AW[${stone}]${i % 110 === 1 ? '' : ';B[aa]'})`;
    });
    const report = await paste(records.join(''));
    expect(report).toMatchObject({ problems: 120, warnings: 1 });
    expect(report.notes.map(({ messages }) => messages.map(({ params }) => params.count))).toEqual([[2]]);
    const ids = await backend.call('problems.find', { source: 'imported' });
    expect((await backend.call('problems.get', ids)).map(({ title }) => title)).toEqual(titles);
  });

  test('brings a game back out of the trash', async () => {
    const { backend, paste, ids } = openLibrary();
    await paste(randomSgf(1));
    await backend.call('library.flag', { ids: [1], flag: 'trashed', value: true });
    expect([(await paste(randomSgf(1))).games, await ids()]).toEqual([1, [1]]);
  });

  test('cancelled, it reports exactly what it saved, and a second run finishes it', async () => {
    const { backend, importPaths, ids } = openLibrary();
    const many = Array.from({ length: 4000 }, (_, i) => `(;PB[Player ${i}];B[aa];W[b${'bcdefgh'[i % 7]}])`);
    const path = join(writeFiles({ 'many.sgf': many.join('') }), 'many.sgf');
    const cancel = new AbortController();
    const report = await backend.run(
      'library.import',
      { files: [backend.handles.issue(path)] },
      { signal: cancel.signal, progress: ({ done }) => done > 0 && cancel.abort() },
    );
    expect(report).toMatchObject({ games: (await ids()).length, stopped: { code: 'cancelled' } });
    expect(report.games).toBeLessThan(many.length);
    expect(await importPaths(path)).toMatchObject({
      games: many.length - report.games,
      duplicates: report.games,
    });
    expect(await ids({ collection: 'many' })).toHaveLength(many.length);
    expect((await backend.call('library.original', { id: 4000 })).sgf).toContain('Player 3999');
  });
});

describe('saving', () => {
  test.each(['', '(;B[aa])(;B[bb])', '(;B[aa];W['])('%j is refused, and nothing is stored', async (sgf) => {
    const { backend, ids } = openLibrary();
    await expect(backend.call('library.create', { sgf })).rejects.toThrow(/one SGF game|cut short/);
    expect(await ids()).toEqual([]);
  });
});

describe('the samples', () => {
  test('come once, when the app first opens a new library', async () => {
    const folder = scratchFolder();
    const first = openBackend({ folder });
    expect(await first.call('library.facets')).toMatchObject({ games: 0 });
    await first.start();
    const { sizes } = await first.call('library.facets');
    expect(sizes.map(({ width }) => width)).toEqual([19, 13, 9]);
    expect(await first.call('library.suggestNames')).toEqual([]);
    const ids = await first.call('library.ids', { query: {} });
    await first.call('library.flag', { ids, flag: 'trashed', value: true });
    await first.call('library.purge', { ids });
    await first.close();

    const second = openBackend({ folder });
    await second.start();
    expect(await second.call('library.facets')).toMatchObject({ games: 0, trashed: 0 });
  });
});

describe('exporting', () => {
  test('into a folder whose name a file has taken says so in plain words', async () => {
    const [backend, folder] = [openBackend(), scratchFolder()];
    writeFileSync(join(folder, 'out'), '');
    const exported = backend.run('library.export', {
      folder: backend.handles.issue(folder),
      subfolder: 'out',
    });
    await expect(exported).rejects.toMatchObject({
      message: expect.stringMatching(/out cannot be written: a file or folder of that name is in the way/),
      params: { reason: 'inTheWay' },
    });
  });

  test('loses nothing, gives safe and distinct names, overwrites nothing, and adds no game when imported', async () => {
    const { backend, paste, importPaths } = openLibrary();
    const names = ['../../etc/passwd', 'CON', 'con', '井山'.repeat(200), '-rf *?<>|"', ''];
    await paste(
      names.map((name, i) => randomSgf(i, { info: { PB: name, PW: name, XY: 'a]b\\c' } })).join(''),
    );
    await paste('(;CA[Shift_JIS]GN[Blank])');
    const folder = writeFiles({ 'game-6.sgf': 'mine' });
    for (let i = 0; i < 2; i++)
      await backend.run('library.export', { folder: backend.handles.issue(folder) });

    const long = '井山'.repeat(12);
    expect(readdirSync(folder).sort()).toEqual(
      [
        'etc_passwd-etc_passwd-1',
        'CON-CON-2',
        'con-con-3',
        `${long}-${long}-4`,
        'rf-rf-5',
        'game-6',
        'game-6.2',
        'game-7',
      ]
        .map((stem) => `${stem}.sgf`)
        .sort(),
    );
    const read = (name: string) => readFileSync(join(folder, name), 'utf8');
    expect(read('game-6.sgf')).toBe('mine');
    expect(read('game-6.2.sgf')).toContain(String.raw`XY[a\]b\\c]`);
    expect(read('game-7.sgf')).toContain('CA[UTF-8]');
    expect(await importPaths(folder)).toMatchObject({ games: 0, duplicates: 7, enriched: 0 });
  });

  test('can make a folder of its own, which stays inside the chosen one', async () => {
    const { backend, paste } = openLibrary();
    await paste('(;GN[Blank])');
    const folder = writeFiles({});
    await backend.run('library.export', { folder: backend.handles.issue(folder), subfolder: '../out' });
    expect(readdirSync(folder)).toEqual(['_out']);
    expect(readdirSync(join(folder, '_out'))).toEqual(['game-1.sgf']);
  });
});
