import { expect, test } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import type { FoundProblem } from '../../../core/findings/finding.ts';
import type { GameQuery } from '../../../core/library/query.ts';
import { dismissFinding, saveScan } from '../../../db/findings/writes.ts';
import { gameRows } from '../../../db/library/records.ts';
import { searchIds } from '../../../db/library/search.ts';
import { studyReads } from '../../../db/study/reads.ts';
import { randomGame } from '../../support/games.ts';
import { libraryOf } from '../../support/library.ts';

const mistake = (move: number, kind: FoundProblem['kind'], stake: number): FoundProblem => ({
  ...{ kind, move, stake, colour: move % 2 ? BLACK : WHITE, id: `mistake ${move}` },
  ...{ played: 0, answers: [], line: [], stones: [], proved: false, question: null, problem: null },
});

/** Mina has Black in games 1, 3 and 4. Game 2 is two strangers', and game 4 is not scanned. */
function library() {
  const db = libraryOf(
    ['Mina', 'Theo', 'Mina', 'Mina'].map((PB, seed) => randomGame(seed, { info: { PB } })),
  );
  db.exec(`INSERT INTO my_names VALUES ('Mina')`);
  const found = [
    [mistake(1, 'groupDied', 30), mistake(3, 'killMissed', 12), mistake(2, 'raceLost', 50)],
    [mistake(4, 'raceLost', 40)],
    [mistake(6, 'groupDied', 9)],
  ];
  for (const [i, findings] of found.entries())
    saveScan(db, { game: i + 1, revision: 1, scan: { findings, blackMoves: 30, whiteMoves: 30 } });
  return db;
}

test('a row has the user’s mistakes in a game of theirs, and both sides’ in any other', () => {
  const db = library();
  const rows = () => gameRows(db, [1, 2, 3, 4]).map(({ mistakes, costliest }) => [mistakes, costliest]);
  expect(rows()).toEqual([
    [2, { move: 1, stake: 30, cause: 'weakGroups' }],
    [1, { move: 4, stake: 40, cause: 'races' }],
    [0, null],
    [null, null],
  ]);
  dismissFinding(db, { problem: 'mistake 1', isDismissed: true });
  expect(rows()[0]).toEqual([1, { move: 3, stake: 12, cause: 'kills' }]);
});

test.each<[GameQuery, number[]]>([
  [{ sort: 'mistakes', descending: true }, [1, 2, 3, 4]],
  [{ sort: 'mistakes' }, [3, 2, 1, 4]],
  [{ sort: 'costliest', descending: true, mistakes: 'any' }, [2, 1]],
  [{ mistakes: 'none' }, [3]],
  [{ mistakes: 'races' }, [2]],
])('%j finds %j', (query, ids) => expect(searchIds(library(), query)).toEqual(ids));

test('the user’s losses are summed by cause, over their scanned games', () => {
  const now = { at: Date.UTC(2025, 0), offset: 0 };
  expect(studyReads.studyProgress(library(), { now, amount: 10 }).losses).toEqual({
    games: 2,
    causes: [
      { cause: 'weakGroups', points: 30, mistakes: 1 },
      { cause: 'kills', points: 12, mistakes: 1 },
    ],
  });
});
