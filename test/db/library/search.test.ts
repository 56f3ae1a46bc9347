import { describe, expect, test } from 'vitest';
import type { GameQuery } from '../../../core/library/query.ts';
import { facets } from '../../../db/library/reads.ts';
import { createGame, flagGames, saveGame } from '../../../db/library/games.ts';
import { addLabel, removeLabel } from '../../../db/library/labels.ts';
import { myNames, myResults, setMyName, suggestedNames } from '../../../db/library/players.ts';
import { prepareGame } from '../../../db/library/prepare.ts';
import { gameRows } from '../../../db/library/records.ts';
import { searchIds } from '../../../db/library/search.ts';
import { recordOf } from '../../support/games.ts';
import { libraryOf } from '../../support/library.ts';

const library = () =>
  libraryOf(
    [
      '(;PB[José Łukasz]PW[井山裕太]EV[Ｍｅｉｊｉｎ]PC[Tōkyō]DT[1998]RE[B+R];B[aa])',
      '(;PB[이세돌]PW[Lee Se-dol]EV[100% "Go" *]DT[2016-03-13]RE[W+R];B[aa];W[bb]C[A ladder breaker])',
      '(;PB[ann]PW[ガンバ]SZ[9]HA[2]AB[cc][gg]DT[1998-06]RE[0];W[aa];B[ab];W[ac])',
      '(;PB[Bob]PW[Ann]RE[W+1.5](;B[aa])(;B[bb]C[Straße]))',
    ].map(recordOf),
  );
const find = (query: GameQuery, db = library()) => searchIds(db, { sort: 'added', ...query });

describe('text', () => {
  test.each<[string, number[]]>([
    ['JOSE lukasz', [1]],
    ['tokyo meijin', [1]],
    ['ｊｏｓé', [1]],
    ['山', [1]],
    ['裕太', [1]],
    ['세', [2]],
    ['이세돌'.normalize('NFD'), [2]],
    ['도', []],
    ['ｶﾞﾝ', [3]],
    ['se-dol', [2]],
    ['-', [2]],
    ['%', [2]],
    ['"go"', [2]],
    ['*', [2]],
    ['_', []],
    ["' OR 1 --", []],
    ['ladder 이', [2]],
    ['strasse', [4]],
    ['ann　bob', [4]],
    ['  ', [1, 2, 3, 4]],
  ])('%j finds %j', (text, ids) => expect(find({ text })).toEqual(ids));

  test('as many words as the box can hold are searched', () => {
    const text = Array.from({ length: 250 }, (_, i) => String.fromCharCode(0x4e00 + i)).join(' ');
    expect(find({ text })).toEqual([]);
  });

  test('tags are found as soon as they are given, and not once they are taken away', () => {
    const db = library();
    expect(find({ text: 'etude' }, db)).toEqual([]);
    addLabel(db, { ids: [1, 3, 99], kind: 'tag', name: 'Étude' });
    expect([find({ text: 'etude' }, db), find({ tag: 'Étude' }, db)]).toEqual([
      [1, 3],
      [1, 3],
    ]);
    removeLabel(db, { ids: [1, 3], kind: 'tag', name: 'Étude' });
    expect([find({ text: 'etude' }, db), facets(db).tags]).toEqual([[], []]);
  });

  test('an edit is searched as it now is, and a stale one is refused', () => {
    const db = library();
    const game = prepareGame(recordOf('(;PB[Cy];B[aa]C[net])'));
    expect(saveGame(db, { id: 2, game, revision: 1 })).toEqual({ id: 2, revision: 2 });
    expect([find({ text: 'ladder' }, db), find({ text: 'cy net' }, db)]).toEqual([[], [2]]);
    expect(() => saveGame(db, { id: 2, game, revision: 1 })).toThrow(/changed elsewhere/);
  });
});

describe('filters and order', () => {
  test.each<[GameQuery, number[]]>([
    [{ from: '1998-06-15' }, [1, 2, 3]],
    [{ from: '1998-07' }, [1, 2]],
    [{ to: '1998' }, [1, 3]],
    [{ from: '2016', to: '2016-03-13' }, [2]],
    [{ result: 'white' }, [2, 4]],
    [{ result: 'draw' }, [3]],
    [{ size: { width: 9, height: 9 } }, [3]],
    [{ handicap: 'any' }, [3]],
    [{ handicap: 0 }, [1, 2, 4]],
    [{ sort: undefined }, [2, 3, 1, 4]],
    [{ sort: 'date' }, [1, 3, 2, 4]],
    [{ sort: 'black' }, [3, 4, 1, 2]],
    [{ sort: 'moves', descending: true }, [3, 2, 4, 1]],
  ])('%j gives %j', (query, ids) => expect(find(query)).toEqual(ids));

  test('the trash and the favourites are views of their own', () => {
    const db = library();
    flagGames(db, { ids: [1, 2], flag: 'favourite', value: true });
    flagGames(db, { ids: [2], flag: 'trashed', value: true });
    expect([find({ favourite: true }, db), find({ trash: true }, db)]).toEqual([[1], [2]]);
    expect(facets(db)).toMatchObject({ games: 3, trashed: 1 });
    expect(gameRows(db, [99, 1])).toMatchObject([{ id: 1, black: 'José Łukasz', favourite: true }]);
  });
});

describe('my games', () => {
  const played = (black: string, white: string, result: string) =>
    recordOf(`(;PB[${black}]PW[${white}]RE[${result}];B[aa])`);

  test('wins and losses are counted by colour and by opponent, under all my names', () => {
    const db = libraryOf([
      played('Me', 'Bob', 'B+R'),
      played('bob', 'me', 'B+T'),
      played('Cy', 'Alias', 'W+1'),
      played('Me', 'Cy', '0'),
      played('Me', 'Alias', 'B+R'),
      played('Bob', 'Cy', 'B+R'),
      played('Me', '', 'B+R'),
    ]);
    for (const name of ['Me', 'Alias']) setMyName(db, { name, isMine: true });
    expect(myNames(db)).toEqual([
      { name: 'Alias', games: 2 },
      { name: 'Me', games: 5 },
    ]);
    expect(myResults(db)).toEqual({
      overall: { games: 5, wins: 3, losses: 1 },
      asBlack: { games: 3, wins: 2, losses: 0 },
      asWhite: { games: 2, wins: 1, losses: 1 },
      opponents: [
        { name: 'Bob', games: 2, wins: 1, losses: 1 },
        { name: 'Cy', games: 2, wins: 1, losses: 0 },
      ],
    });
    expect([find({ result: 'won' }, db), find({ result: 'lost' }, db)]).toEqual([[1, 3, 7], [2]]);
    expect(find({ opponent: 'Cy' }, db)).toEqual([3, 4]);
  });

  test('the owner of a collection is suggested before a busier professional, and their opponents are not', () => {
    const db = libraryOf(Array.from({ length: 9 }, (_, i) => played('Pro', `Rival ${i}`, 'B+R')));
    const ids = ['A', 'B', 'C'].map((name) => createGame(db, prepareGame(played(name, 'Me', 'B+R'))).id);
    addLabel(db, { ids, kind: 'collection', name: 'download' });
    expect(suggestedNames(db, { except: [] }).slice(0, 2)).toEqual([
      { name: 'Me', games: 3 },
      { name: 'Pro', games: 9 },
    ]);
    expect(suggestedNames(db, { except: [] }).map(({ name }) => name)).not.toContain('A');
  });
});
