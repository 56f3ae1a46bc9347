import { describe, expect, test } from 'vitest';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { makeVertex, type Area } from '../../../core/board/point.ts';
import { emptyPosition, haveSameStones, type Position } from '../../../core/board/position.ts';
import { ORIENTATIONS, orientPosition, SYMMETRIES, turnPoint } from '../../../core/board/symmetry.ts';
import type { Hit } from '../../../core/library/game.ts';
import { positionKey } from '../../../core/library/hash.ts';
import { cutPattern } from '../../../core/library/pattern.ts';
import { pick, seededRandom } from '../../../core/random.ts';
import { positionAt } from '../../../core/record/replay.ts';
import { searchPattern, searchPosition } from '../../../db/library/hits.ts';
import { createGame, flagGames, purgeGames, saveGame } from '../../../db/library/games.ts';
import { prepareGame } from '../../../db/library/prepare.ts';
import { plainReplay, randomGame, recordOf, turned } from '../../support/games.ts';
import { libraryOf } from '../../support/library.ts';

const SIZES = [
  { width: 3, height: 3 },
  { width: 4, height: 4 },
  { width: 3, height: 5 },
  { width: 5, height: 3 },
  { width: 7, height: 7 },
];
const RESULTS = ['B+R', 'W+2.5', '0', ''];
const games = Array.from({ length: 80 }, (_, seed) =>
  randomGame(seed, { size: SIZES[seed % 5], moves: 40, isUnruly: true, info: { RE: RESULTS[seed % 4] } }),
);
const replays = games.map(plainReplay);
const ALL = { limit: 5000 };
const FROM_THE_TOP = Number.MAX_SAFE_INTEGER;
const byId = (hits: readonly Hit[]) => hits.toSorted((a, b) => a.game - b.game);

describe('position search', () => {
  test('agrees with a plain replay of every game, on games, moves, results and next moves', () => {
    const db = libraryOf(games);
    const random = seededRandom(1);
    for (let trial = 0; trial < 150; trial++) {
      const stop = pick(pick(replays, random).slice(0, trial % 2 ? 4 : undefined), random);
      const asked = orientPosition(stop.position, pick(ORIENTATIONS.slice(0, 8), random));
      const forms = SYMMETRIES.map((symmetry) => orientPosition(asked, { symmetry, swapColours: false }));
      const expected = replays.flatMap((stops, index) => {
        const first = stops.find(({ position }) => forms.some((form) => haveSameStones(form, position)));
        return first ? [{ id: index + 1, ...first }] : [];
      });

      const found = searchPosition(db, { position: asked, ...ALL });
      expect(byId(found.hits).map(({ game, move }) => [game, move])).toEqual(
        expected.map(({ id, move }) => [id, move]),
      );
      expect(found.blackWins).toBe(expected.filter(({ id }) => (id - 1) % 4 === 0).length);
      expect(found.whiteWins).toBe(expected.filter(({ id }) => (id - 1) % 4 === 1).length);
      expect(found.next.reduce((sum, next) => sum + next.games, 0)).toBe(
        expected.filter(({ next }) => next).length,
      );
      for (const { colour, point, games: count } of found.next) {
        const played = expected.filter(
          ({ position, next }) =>
            next?.colour === colour &&
            SYMMETRIES.some(
              (s) => haveSameStones(forms[s], position) && turnPoint(asked, point, s) === next.point,
            ),
        );
        expect(count).toBe(played.length);
      }
    }
  });

  test('counts the four star points of an empty board as one move, at the upper right', () => {
    const db = libraryOf(['dd', 'pp', 'dp', 'cd'].map((point) => recordOf(`(;B[${point}])`)));
    const position = emptyPosition({ width: 19, height: 19 });
    const { next } = searchPosition(db, { position, ...ALL });
    expect(next.map(({ point, games }) => [makeVertex(position, point), games])).toEqual([
      ['Q16', 3],
      ['R16', 1],
    ]);
  });

  test('follows edits, the trash and deletion, across blocks of ids', () => {
    const db = libraryOf([randomGame(1)]);
    db.exec('UPDATE sqlite_sequence SET seq = 5000');
    const { id } = createGame(db, prepareGame(turned(randomGame(1), 5)));
    const idsAt = (seed: number) =>
      byId(searchPosition(db, { position: positionAt(randomGame(seed), 20).position, ...ALL }).hits).map(
        (hit) => hit.game,
      );
    expect(idsAt(1)).toEqual([1, id]);
    saveGame(db, { id, game: prepareGame(randomGame(2)) });
    expect([idsAt(1), idsAt(2)]).toEqual([[1], [id]]);
    flagGames(db, { ids: [1, id], flag: 'trashed', value: true });
    expect([idsAt(1), idsAt(2)]).toEqual([[], []]);
    purgeGames(db, { ids: [1, id] });
    expect(db.prepare('SELECT count(*) FROM position_buckets').pluck().get()).toBe(0);
  });

  test('keeps the hashes and the packing that libraries have stored', () => {
    const root = recordOf('(;SZ[9]AB[aa];W[ba];B[];W[ab])');
    const { line, fingerprint } = prepareGame(root);
    expect({ line: [...line], fingerprint, key: positionKey(positionAt(root).position) })
      .toMatchInlineSnapshot(`
      {
        "fingerprint": 5164192244407585,
        "key": {
          "high": -134728986,
          "low": -1753212102,
          "symmetries": [
            2,
            5,
          ],
        },
        "line": [
          2313,
          2049,
          4098,
          6144,
          4106,
          1025,
        ],
      }
    `);
  });
});

/** Looks at every place of the board itself, in each of its sixteen orientations. */
function shows(board: Position, source: Position, area: Area): boolean {
  const [width, height] = [area.right - area.left + 1, area.bottom - area.top + 1];
  for (let top = 0; top + height <= board.height; top++) {
    for (let left = 0; left + width <= board.width; left++) {
      if ((area.left === 0 && left > 0) || (area.top === 0 && top > 0)) continue;
      if (area.right === source.width - 1 && left + width < board.width) continue;
      if (area.bottom === source.height - 1 && top + height < board.height) continue;
      let isSame = true;
      for (let at = 0; at < width * height && isSame; at++) {
        const [x, y] = [at % width, Math.floor(at / width)];
        isSame =
          board.cells[(top + y) * board.width + left + x] ===
          source.cells[(area.top + y) * source.width + area.left + x];
      }
      if (isSame) return true;
    }
  }
  return false;
}

describe('pattern search', () => {
  test('agrees with a plain replay of every game, on the games and the first move', () => {
    const db = libraryOf(games);
    const random = seededRandom(2);
    const oriented = replays.map((stops) =>
      stops.map(({ position, move }) => ({
        move,
        boards: ORIENTATIONS.map((o) => orientPosition(position, o)),
      })),
    );
    let hitCount = 0;
    for (let trial = 0; trial < 70; trial++) {
      const { position } = pick(pick(replays, random).slice(8), random);
      const span = (side: number) => [random(), random()].map((r) => Math.floor(r * side)).sort();
      const [[left, right], [top, bottom]] = [span(position.width), span(position.height)];
      const area = { left, top, right, bottom };
      if (!position.cells.some((cell, p) => cell && p === top * position.width + left)) continue;
      const expected = oriented.flatMap((stops, index) => {
        const first = stops.find(({ boards }) => boards.some((board) => shows(board, position, area)));
        return first ? [[index + 1, first.move]] : [];
      });
      const { hits } = searchPattern(db, { pattern: cutPattern(position, area), below: FROM_THE_TOP });
      expect(hits.map(({ game, move }) => [game, move]).reverse()).toEqual(expected);
      hitCount += hits.length;
    }
    expect(hitCount).toBeGreaterThan(500);
  });

  test('keeps a pattern on the edge that it touches, and says when the colours are exchanged', () => {
    const { position } = parseDiagram('. X O .', { width: 25, height: 25 });
    const pattern = cutPattern(position, { left: 1, top: 0, right: 2, bottom: 1 });
    const db = libraryOf(['(;B[jj];W[kj])', '(;B[dd];W[sj];B[sk])', '(;SZ[25];B[wy];W[xy])'].map(recordOf));
    expect(searchPattern(db, { pattern, below: FROM_THE_TOP }).hits).toMatchObject([
      { game: 3, move: 2 },
      { game: 2, move: 3 },
    ]);
    const corner = cutPattern(position, { left: 0, top: 0, right: 1, bottom: 1 });
    expect(searchPattern(libraryOf([recordOf('(;W[sr])')]), { pattern: corner, below: 2 }).hits).toEqual([
      { game: 1, move: 1, swapColours: true },
    ]);
  });

  test('refuses a rectangle that is empty or off the board', () => {
    const position = emptyPosition({ width: 9, height: 9 });
    expect(() => cutPattern(position, { left: 0, top: 0, right: 3, bottom: 3 })).toThrow(/empty/);
    expect(() => cutPattern(position, { left: 0, top: 0, right: 9, bottom: 3 })).toThrow(/on the board/);
  });
});
