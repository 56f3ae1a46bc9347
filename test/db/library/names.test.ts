import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PlayerCount } from '../../../core/library/report.ts';
import { positionAt } from '../../../core/record/replay.ts';
import { connect } from '../../../db/connection.ts';
import { identifyOriginal, partsOf, prepareGame } from '../../../db/library/prepare.ts';
import { migrate, MIGRATIONS } from '../../../db/migrations.ts';
import { reads, writes } from '../../../db/operations.ts';
import { recordOf } from '../../support/games.ts';
import { libraryOf } from '../../support/library.ts';

const game = (info: string) => recordOf(`(;${info};B[pd])`);

test.each([
  ['black', 'PB', ['adam', 'Émile', 'Eve', 'go9', 'go10', 'Zed', '井山']],
  ['event', 'EV', ['9th Kisei', '10th Kisei', 'Österreich', 'Paris']],
  ['result', 'RE', ['0', 'B+0.5', 'B+R', 'W+2.25', 'W+2.5', 'W+10.5', 'W+R', 'W+T', 'W+F', 'W+']],
] as const)('sorting by %s is as a player would', (sort, name, values) => {
  const db = libraryOf(values.toReversed().map((value) => game(`${name}[${value}]`)));
  const rows = reads.gameRows(db, reads.searchGameIds(db, { query: { sort } }));
  expect(rows.map((row) => row[sort])).toEqual(values);
});

test('a name is the user’s in any case of any alphabet, in games added before and after', () => {
  const db = libraryOf([game('PB[ÉMILE]PW[Иван]RE[B+R]'), game('PB[Emile]PW[Bob]')]);
  writes.setMyName(db, { name: 'Émile', isMine: true });
  writes.createGame(db, prepareGame(game('PB[ИВАН]PW[émile]RE[B+R]')));
  expect(reads.searchGameIds(db, { query: { mine: true, sort: 'added' } })).toEqual([1, 3]);
  expect(reads.searchGameIds(db, { query: { opponent: 'иван', sort: 'added' } })).toEqual([1, 3]);
  expect(reads.myNames(db)).toEqual([{ name: 'Émile', games: 2 }]);
  expect(reads.myResults(db).opponents).toMatchObject([{ games: 2, wins: 1, losses: 1 }]);
  writes.setMyName(db, { name: 'éMILE', isMine: false });
  expect(reads.searchGameIds(db, { query: { mine: true } })).toEqual([]);
});

test('a tag is one tag in any case, and accents still count', () => {
  const db = libraryOf([game(''), game(''), game('')]);
  ['Étude', 'éTUDE', 'etude'].forEach((name, index) =>
    writes.addLabel(db, { ids: [index + 1], kind: 'tag', name }),
  );
  expect(reads.searchGameIds(db, { query: { tag: 'ÉTUDE', sort: 'added' } })).toEqual([1, 2]);
  writes.removeLabel(db, { ids: [1, 2, 3], kind: 'tag', name: 'étude' });
  expect(reads.gameFacets(db).tags).toEqual([{ name: 'etude', games: 1 }]);
});

test('an import has a main player only if one is in most of its own games', () => {
  const players = new PlayerCount();
  const add = (info: string) => players.add(prepareGame(game(info)).head);
  ['PB[Émile]PW[A]', 'PB[B]PW[ÉMILE]', 'PB[C]PW[C]'].forEach(add);
  expect(players.main).toEqual({ name: 'Émile', games: 2 });
  add('PB[D]');
  expect(players.main).toBeNull();
});

test('a position search leaves out the game that it is made from', () => {
  const db = libraryOf([game('RE[B+R]'), game('RE[W+R]')]);
  const { position } = positionAt(game(''));
  expect(reads.searchPosition(db, { position, limit: 9, except: 1 })).toMatchObject({
    games: 1,
    blackWins: 0,
    hits: [{ game: 2 }],
  });
});

test('a library of format 2 has its names and tags folded, and follows its watched files', () => {
  const db = connect(':memory:').exec(readFileSync(new URL('../version-1.sql', import.meta.url), 'utf8'));
  migrate(db, MIGRATIONS.slice(0, 2));
  const { bytes } = reads.readOriginal(db, 1);
  db.exec(`
    UPDATE games SET white = 'ÉMILE';
    DELETE FROM my_names;
    INSERT INTO my_names VALUES ('émile');
    INSERT INTO labels VALUES (9, 'tag', 'éTUDE', 'etude');
    INSERT INTO game_labels VALUES (9, 1);
    REPLACE INTO watched_files VALUES (1, '/games/club.sgf', '${bytes.length}:0');`);
  migrate(db, MIGRATIONS);
  expect(reads.myNames(db)).toEqual([{ name: 'émile', games: 1 }]);
  expect(reads.gameFacets(db).tags).toEqual([{ name: 'Étude', games: 1 }]);

  const corrected = Buffer.from(bytes.toString().replace('Mina', 'Nina'));
  const portion = {
    original: identifyOriginal('club.sgf', corrected),
    parts: [...partsOf(corrected)],
    collection: null,
    watched: '/games/club.sgf',
    games: [{ ...prepareGame(recordOf(corrected.toString())), record: 0 }],
  };
  expect(writes.storeRecords(db, { portions: [portion], problems: [] })).toMatchObject({ games: 0 });
  expect(reads.readGame(db, 1)).toMatchObject({ black: 'Nina', sgf: expect.stringContaining('Too slow') });
});
