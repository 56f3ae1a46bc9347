import { describe, expect, test } from 'vitest';
import { emptyPosition, withCells } from '../../../core/board/position.ts';
import { setupsOf } from '../../../core/problem/sgf/setups.ts';
import { parseSgf } from '../../../core/record/sgf.ts';
import { chaptersOf, type Entry } from '../../../core/study/book.ts';
import { connect, type Db } from '../../../db/connection.ts';
import { migrate, MIGRATIONS } from '../../../db/migrations.ts';
import { reads, writes } from '../../../db/operations.ts';
import { addProblems } from '../../../db/problems/store.ts';
import { noon } from '../../core/study/attempts.ts';
import { deal, openLibrary, overview, playToday, problem, progress, record } from './library.ts';

const numbers = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

/** Problems that their file judges, no two with the same stones. */
function importBook(db: Db, collection: string, ids: number[], chapter = (_: number): string | null => null) {
  const problems = ids.map((n) => ({
    ...problem(`p${n}`, { category: null, title: `${collection} ${n}`, collection, chapter: chapter(n) }),
    position: withCells(emptyPosition({ width: 9, height: 9 }), numbers(0, n), 1),
    judge: 'file' as const,
    key: '(;SZ[9];B[ii]C[Right])',
  }));
  addProblems(db, 'imported', problems);
  return reads.listBooks(db).find(({ title }) => title === collection)!.id;
}

function play(db: Db, book: number, id: string, outcome: 'solved' | 'failed' = 'solved') {
  record(db, { problem: id, set: 'book', category: null, outcome });
  writes.keepPlace(db, { book, problem: id });
}

describe('a book', () => {
  test('keeps its own order, even for problems that another book brought first', () => {
    const db = openLibrary();
    importBook(db, 'First', [1, 2, 3]);
    const second = importBook(db, 'Second', [9, 2, 5]);
    expect(reads.bookContents(db, second)!.ids).toEqual(['p9', 'p2', 'p5']);
    writes.deleteBook(db, second);
    expect(reads.findProblems(db, { source: 'imported' })).toEqual(['p1', 'p2', 'p3']);
  });

  test('keeps its place and its score, and is dealt from there in order', () => {
    const db = openLibrary();
    const book = importBook(db, 'Tesuji', numbers(1, 30), (n) => (n <= 4 ? 'Nets' : 'Ladders'));
    play(db, book, 'p3');
    play(db, book, 'p4', 'failed');
    writes.suspendProblems(db, { problems: ['p5'], suspended: true });
    expect(reads.listBooks(db)).toMatchObject([{ total: 30, tried: 2, solved: 1, place: 5, cover: 'p6' }]);
    expect(deal(db, noon(0), { set: 'book', book })).toMatchObject({
      left: 10,
      dealt: { problem: { id: 'p6' } },
      place: { title: 'Tesuji', chapter: 'Ladders', number: 6, total: 30 },
    });
    const next = (from: string, seen: string[]) => deal(db, noon(0), { set: 'book', book, from }, { seen });
    expect(next('p3', ['p3', 'p4']).dealt!.problem.id).toBe('p6');
    expect(next('p19', []).left).toBe(12);
    expect(next('p30', ['p30']).dealt).toBeNull();
  });

  test('after its last problem goes back to those that were passed over', () => {
    const db = openLibrary();
    const book = importBook(db, 'Tesuji', [1, 2, 3]);
    for (const id of ['p1', 'p3']) play(db, book, id);
    expect(reads.listBooks(db)[0].place).toBe(1);
  });

  test('feeds Today only when switched on, and its problems are rated and reviewed', () => {
    const db = openLibrary();
    const book = importBook(db, 'Tesuji', numbers(1, 30));
    const ofBook = (ids: string[]) => ids.filter((id) => /^p\d/.test(id));
    play(db, book, 'p10', 'failed');
    expect(overview(db, noon(0)).rating!.value).toBeLessThan(1000);
    expect(ofBook(playToday(db, noon(0)))).toEqual([]);
    writes.feedBook(db, { book, feedsToday: true });
    expect(overview(db, noon(1)).feeds).toEqual(['Tesuji']);
    const next = ofBook(playToday(db, noon(1)));
    expect(next).toContain('p10');
    expect(next.filter((id) => id !== 'p10')).toEqual(['p11', 'p12', 'p13', 'p14', 'p15']);
  });

  test('is made of each collection of a format 2 library', () => {
    const db = connect(':memory:');
    migrate(db, MIGRATIONS.slice(0, 2));
    const add = db.prepare(`INSERT INTO problems VALUES (?, ?, ?, NULL, 1, '', 1, NULL, ?, '{}', '(;)')`);
    add.run('c', 'imported', 1, 'Old');
    add.run('lone', 'imported', 2, 'Single');
    add.run('a', 'imported', 3, 'Old');
    add.run('mine', 'own', 1, null);
    migrate(db, MIGRATIONS);
    const books = reads.listBooks(db);
    expect(books).toMatchObject([{ title: 'Old', kind: 'book', total: 2 }]);
    expect(reads.bookContents(db, books[0].id)!.ids).toEqual(['c', 'a']);
  });
});

describe('chapters', () => {
  const named = (titles: string[]) =>
    chaptersOf(titles.map((title) => ({ title, chapter: null }) as Entry)).map(({ name, total }) => [
      name,
      total,
    ]);

  test.each([
    [(name: string, n: number) => `${name}-0${n}`],
    [(name: string, n: number) => `${name}, Problem ${n}`],
    [(name: string, n: number) => `${name} 第${n}問`],
    [(name: string, n: number) => `${name} (${n})`],
  ])('are the runs of titles that differ only in a number (%#)', (title) => {
    const titles = ['Nets', 'Part 2 ko'].flatMap((name) => numbers(1, 3).map((n) => title(name, n)));
    expect(named(titles)).toEqual([
      ['Nets', 3],
      ['Part 2 ko', 3],
    ]);
  });

  test('are the named branches of a book that is one tree', () => {
    const branch = (name: string, ...stones: string[]) =>
      `(;N[${name}]${stones.map((stone) => `(;AW[${stone}];B[ii])`).join('')})`;
    const [root] = parseSgf(
      `(;SZ[9]N[Book]${branch('Nets', 'aa', 'bb')}${branch('Ko', 'cc', 'dd')})`,
    ).records;
    expect(setupsOf(root).map(({ chapter }) => chapter)).toEqual(['Nets', 'Nets', 'Ko', 'Ko']);
  });

  test('are not made of a plain numbering, or of names that are the problems’ own', () => {
    expect(named(numbers(1, 9).map((n) => `Problem ${n}`))).toEqual([]);
    expect(named(['Crane 1', 'Crane 2', 'Tombstone 1', 'Carpenter', 'Door 1'])).toEqual([]);
  });
});

test('a set is added to by its name, and takes no problem with it', () => {
  const db = openLibrary();
  const { book } = writes.saveSet(db, { title: "Kids' club", problems: ['geta-2-1', 'basic-1-0'] });
  expect(writes.saveSet(db, { title: "Kids' club", problems: ['basic-1-0', 'geta-1-0'] })).toEqual({
    book,
    added: 1,
  });
  writes.takeFromSet(db, { book, problems: ['basic-1-0'] });
  expect(reads.bookContents(db, book)).toMatchObject({ kind: 'set', ids: ['geta-2-1', 'geta-1-0'] });
  const other = writes.saveSet(db, { title: 'Other', problems: [] }).book;
  expect(() => writes.renameBook(db, { book: other, title: "Kids' club" })).toThrow('already a set');
  writes.deleteBook(db, book);
  expect(reads.getProblems(db, ['geta-2-1'])).toHaveLength(1);
});

describe('the first start', () => {
  test('sets the level, survives a recalculation, and shows no rating until there is one', () => {
    const db = openLibrary();
    writes.setStart(db, { start: '1d', now: noon(0) });
    expect(overview(db, noon(0))).toMatchObject({ start: '1d', hasHistory: false, rating: null });
    expect(deal(db, noon(0)).dealt!.problem.level).toBeGreaterThanOrEqual(4);
    playToday(db, noon(0));
    const { ratings } = progress(db, noon(0));
    expect(ratings.overall[0].value).toBe(2050);
    writes.rebuildStudy(db);
    expect(progress(db, noon(0)).ratings).toEqual(ratings);
  });

  test('cannot be answered by someone with a history', () => {
    const db = openLibrary();
    record(db, {});
    writes.setStart(db, { start: '3d', now: noon(0) });
    expect(overview(db, noon(0))).toMatchObject({ start: null, hasHistory: true });
  });
});
