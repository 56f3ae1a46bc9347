import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { positionAt } from '../../../core/record/replay.ts';
import { makeSgf, parseSgf } from '../../../core/record/sgf.ts';
import { flagGames, insertGame, purgeGames, saveGame } from '../../../db/library/games.ts';
import { searchPosition } from '../../../db/library/hits.ts';
import { storeRecords } from '../../../db/library/importing.ts';
import { identifyOriginal, partsOf, prepareGame } from '../../../db/library/prepare.ts';
import { readGame, readOriginal } from '../../../db/library/records.ts';
import { searchIds } from '../../../db/library/search.ts';
import { findTwin } from '../../../db/library/twins.ts';
import { randomSgf, recordOf, turned } from '../../support/games.ts';
import { libraryOf } from '../../support/library.ts';

function openLibrary() {
  const db = libraryOf([]);
  function take(sgf: string, name = 'final.sgf', isWatched = true) {
    const bytes = Buffer.from(sgf);
    const portion = {
      original: identifyOriginal(name, bytes),
      parts: [...partsOf(bytes)],
      collection: null,
      watched: isWatched ? name : null,
      games: parseSgf(sgf).records.map((root, record) => ({ ...prepareGame(root), record })),
    };
    return storeRecords(db, { portions: [portion], problems: [] });
  }
  const games = () => searchIds(db, { sort: 'added' }).map((id) => readGame(db, id));
  return { db, take, games };
}

const game = (moves: string, info = 'RE[?]') => `(;PB[Ann]PW[Bob]${info}${moves})`;
const [TWO, FOUR] = [';B[pd];W[dp]', ';B[pd];W[dp];B[qp]C[Bold];W[dc]'];

describe('a watched file that changes', () => {
  test('stays one game, from before its first move to its result', () => {
    const { db, take } = openLibrary();
    expect(take(game(''))).toMatchObject({ games: 1 });
    for (const sgf of [game(TWO), game(FOUR), game(FOUR, 'RE[W+R]')]) {
      expect(take(sgf), sgf).toMatchObject({ games: 0, duplicates: 1, enriched: 1 });
    }
    expect(readGame(db, 1)).toMatchObject({
      moves: 4,
      result: 'W+R',
      sgf: expect.stringContaining(`${FOUR})`),
    });
    expect(readOriginal(db, 1).bytes.toString()).toBe(game(FOUR, 'RE[W+R]'));
    expect(db.prepare('SELECT count(*) FROM originals').pluck().get()).toBe(1);
    const { position } = positionAt(recordOf(game(FOUR)));
    expect(searchPosition(db, { position, limit: 9 })).toMatchObject({ games: 1, whiteWins: 1 });
  });

  test('keeps the comments and variations that the user added meanwhile', () => {
    const { db, take } = openLibrary();
    take(game(TWO));
    saveGame(db, { id: 1, game: prepareGame(recordOf(game(';B[pd](;W[dp]C[Mine])(;W[dd])'))) });
    take(game(FOUR));
    expect(readGame(db, 1).sgf.replaceAll('\n', '')).toContain(
      ';B[pd](;W[dp]C[Mine];B[qp]C[Bold];W[dc])(;W[dd])',
    );
  });

  test.each([
    ['a take-back', game(FOUR), game(`${TWO};B[qq]`), { moves: 3 }],
    ['names added late', `(;${TWO})`, game(FOUR), { black: 'Ann', moves: 4 }],
    ['names in place of stand-ins', `(;PB[Black]PW[White]${TWO})`, game(FOUR), { white: 'Bob' }],
    ['a corrected name', game(FOUR), game(FOUR).replace('Ann', 'Anna'), { black: 'Anna' }],
    ['a corrected result', game(FOUR, 'RE[B+R]'), game(FOUR, 'RE[W+R]'), { result: 'W+R' }],
    [
      'a corrected comment',
      game(FOUR),
      game(FOUR).replace('Bold', 'Rash'),
      { sgf: expect.stringContaining('C[Rash]') },
    ],
    [
      'a corrected early move',
      randomSgf(1, { moves: 60 }),
      randomSgf(1, { moves: 60 }).replace(/;W\[..\]/, ';W[]'),
      { moves: 60 },
    ],
  ])('updates its game after %s', (_, before, after, expected) => {
    const { take, games } = openLibrary();
    take(before);
    expect(take(after)).toMatchObject({ games: 0, enriched: 1 });
    expect(games()).toMatchObject([expected]);
  });

  test('follows each of its games, however they are moved about', () => {
    const { take, games } = openLibrary();
    const board = (seed: number, moves: number) => randomSgf(seed, { moves });
    take(board(1, 10) + board(2, 20) + board(3, 30));
    take(board(4, 5) + board(3, 31) + board(1, 10) + board(2, 22));
    expect(games().map(({ moves }) => moves)).toEqual([10, 22, 31, 5]);
  });

  test('keeps a finished game that a rematch is written over', () => {
    const { take, games } = openLibrary();
    take(game(FOUR, 'RE[W+R]'));
    take(game(TWO));
    expect(games()).toMatchObject([{ moves: 4, result: 'W+R' }, { moves: 2 }]);
  });

  test('only adds its notes to a game that came from elsewhere, turned', () => {
    const { take, games } = openLibrary();
    take(makeSgf([turned(recordOf(game(FOUR)), 1)]), 'other.sgf', false);
    take(game(FOUR));
    take(game(`${FOUR}C[End]`));
    expect(games()).toMatchObject([{ sgf: expect.stringMatching(/^\([^(]*C\[End\]\)/) }]);
  });

  test('does not bring back a game that was deleted for good, until it is imported by hand', () => {
    const { db, take, games } = openLibrary();
    take(game(TWO));
    flagGames(db, { ids: [1], flag: 'trashed', value: true });
    purgeGames(db, { ids: [1] });
    for (const sgf of [game(TWO), game(FOUR)]) take(sgf);
    take(game(FOUR), 'renamed.sgf');
    expect(games()).toEqual([]);
    take(game(FOUR), 'final.sgf', false);
    take(game(`${FOUR};B[cc]`));
    take('(;PB[Cy]PW[Di];B[jj])');
    expect(games()).toMatchObject([{ moves: 5 }, { black: 'Cy' }]);
  });

  test('stays in the trash', () => {
    const { db, take } = openLibrary();
    take(game(TWO));
    flagGames(db, { ids: [1], flag: 'trashed', value: true });
    for (const sgf of [game(FOUR), game(FOUR, 'RE[W+R]')]) expect(take(sgf)).toMatchObject({ games: 0 });
    expect(readGame(db, 1)).toMatchObject({ trashed: true, moves: 4 });
  });

  test.each([
    ['other players and moves', '(;PB[Cy]PW[Di];B[pd];W[dd];B[qp])', 'final.sgf', true],
    ['another day', game(FOUR, 'DT[2031]'), 'final.sgf', true],
    ['another name', game(FOUR), 'other.sgf', true],
    ['no watch on it', game(FOUR), 'final.sgf', false],
  ])('is a new game with %s', (_, sgf, name, isWatched) => {
    const { db, take } = openLibrary();
    take(game(TWO, 'DT[2030]'));
    expect([take(sgf, name, isWatched).games, readGame(db, 1).moves]).toEqual([1, 2]);
  });
});

test('a duplicate fills in what the stored game lacks, and changes nothing that it has', () => {
  const { db, take } = openLibrary();
  take(`(;PB[Ann]PW[]KM[6.5]${TWO})`, 'a.sgf', false);
  take(game(TWO, 'DT[2030-01-02]KM[0]'), 'b.sgf', false);
  expect(readGame(db, 1)).toMatchObject({ white: 'Bob', date: '2030-01-02', komi: 6.5 });
});

test('short games of the same moves are one exactly where nothing tells them apart', () => {
  const part = <T>(...values: T[]) => fc.constantFrom(...values, null);
  const head = fc.record({
    PB: part('Émile', 'ÉMILE', 'Ann'),
    PW: part('Bob', 'Cy'),
    DT: part('2030', '2030-01', '2030-01-02', '2030-02', '2031'),
    RE: part('B+R', 'W+R'),
  });
  const sgfOf = (info: object) =>
    `(;${Object.entries(info)
      .map(([name, value]) => (value ? `${name}[${value}]` : ''))
      .join('')}${TWO})`;
  const { db } = openLibrary();
  fc.assert(
    fc.property(head, head, (a, b) => {
      db.exec('DELETE FROM games');
      insertGame(db, prepareGame(recordOf(sgfOf(a))));
      const agree = (['PB', 'PW', 'DT', 'RE'] as const).every((name) => {
        const [x, y] = [a[name], b[name]].map((value) => value?.toUpperCase() ?? '');
        return x.startsWith(y) || y.startsWith(x);
      });
      expect(findTwin(db, prepareGame(recordOf(sgfOf(b)))) !== undefined).toBe(agree);
    }),
    { numRuns: 500 },
  );
});
