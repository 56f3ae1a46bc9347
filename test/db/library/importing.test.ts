import { describe, expect, test } from 'vitest';
import { positionAt } from '../../../core/record/replay.ts';
import { flagGames, saveGame } from '../../../db/library/games.ts';
import { searchPosition } from '../../../db/library/hits.ts';
import { storeRecords } from '../../../db/library/importing.ts';
import { identifyOriginal, partsOf, prepareGame } from '../../../db/library/prepare.ts';
import { readGame, readOriginal } from '../../../db/library/records.ts';
import { markFilesTaken, watchFolder } from '../../../db/library/watched.ts';
import { recordOf } from '../../support/games.ts';
import { libraryOf } from '../../support/library.ts';

function openLibrary() {
  const db = libraryOf([]);
  watchFolder(db, 'live');
  function take(sgf: string, name = 'final.sgf', isWatched = true) {
    const bytes = Buffer.from(sgf);
    const portion = {
      original: identifyOriginal(name, bytes),
      parts: [...partsOf(bytes)],
      collection: null,
      watched: isWatched ? name : null,
      games: [{ ...prepareGame(recordOf(sgf)), record: 0 }],
    };
    const stored = storeRecords(db, { portions: [portion], problems: [] });
    if (isWatched) markFilesTaken(db, { folder: 1, files: [{ path: name, stamp: sgf }] });
    return stored;
  }
  return { db, take };
}

const game = (moves: string, info = 'RE[?]') => `(;PB[Ann]PW[Bob]${info}${moves})`;
const [TWO, FOUR] = [';B[pd];W[dp]', ';B[pd];W[dp];B[qp]C[Bold];W[dc]'];

describe('a watched file that grows', () => {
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
    expect(readOriginal(db, 1).bytes.toString()).toBe(game(FOUR));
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

  test('stays in the trash', () => {
    const { db, take } = openLibrary();
    take(game(TWO));
    flagGames(db, { ids: [1], flag: 'trashed', value: true });
    for (const sgf of [game(FOUR), game(FOUR, 'RE[W+R]')]) expect(take(sgf)).toMatchObject({ games: 0 });
    expect(readGame(db, 1)).toMatchObject({ trashed: true, moves: 4 });
  });

  test.each([
    ['other moves', game(';B[pd];W[dd];B[qp]'), 'final.sgf', true],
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
