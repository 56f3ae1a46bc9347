import { allChains, chainsAt, type Chain } from '../../../core/board/chain.ts';
import { EMPTY, WHITE } from '../../../core/board/colour.ts';
import { allPoints, distance, lineOf, type Point } from '../../../core/board/point.ts';
import { stonesOf, withCells, type Position } from '../../../core/board/position.ts';
import { pick, type Random } from '../../../core/random.ts';
import { mainMoves, positionAt } from '../../../core/record/replay.ts';
import type { GameNode } from '../../../core/record/tree.ts';
import { bundledProblems } from '../../../db/pack/index.ts';
import { randomRace, randomSiege } from './shapes.ts';

/** A position, and a stone of the group to ask about. */
export type Subject = readonly [Position, Point];

/** A fight is cut out of its game to within so many steps, which leaves it in the open, as a diagram is. */
const CUT_STEPS = [4, 5, 6, 8, Infinity];
/** Up to so many stones are taken off near a group, which loosens its wall and gives it room. */
const MOST_LIFTED = 4;
const LIFTING_STEPS = 3;
/** A group is looked for among the last moves of a position, up to this line. */
const LAST_MOVES = 4;
const HIGHEST_LINE = 4;

/** Where the groups of a round come from, each source with its share of the lessons. */
export function sourcesOf(games: readonly GameNode[], random: Random): [share: number, () => Subject][] {
  const pack = bundledProblems();
  const aStoneOf = (chains: readonly Chain[]): Point =>
    pick(
      chains.flatMap(({ stones }) => stones),
      random,
    );
  const loosened = (position: Position, stone: Point): Subject => {
    const near = allPoints(position).filter(
      (point) =>
        position.cells[point] && point !== stone && distance(position, point, stone) <= LIFTING_STEPS,
    );
    const count = Math.min(near.length, Math.floor(random() * (MOST_LIFTED + 1)));
    return [
      withCells(
        position,
        Array.from({ length: count }, () => pick(near, random)),
        EMPTY,
      ),
      stone,
    ];
  };
  const fromGame = (): Subject => {
    const game = pick(games, random);
    const moves = mainMoves(game);
    const move = Math.floor(moves.length * (0.1 + 0.8 * random()));
    const { position } = positionAt(game, move);
    const last = moves
      .slice(0, move)
      .slice(-LAST_MOVES)
      .map(({ point }) => point);
    const low = chainsAt(
      position,
      last.filter((point) => position.cells[point] && lineOf(position, point) <= HIGHEST_LINE),
    );
    if (low.length === 0) return fromGame();
    const [stone, steps] = [aStoneOf(low), pick(CUT_STEPS, random)];
    const far = allPoints(position).filter((point) => distance(position, point, stone) > steps);
    return [withCells(position, far, EMPTY), stone];
  };
  const fromPack = (): Subject => {
    const { position, targets } = pick(pack, random);
    return loosened(position, aStoneOf(random() < 0.7 ? chainsAt(position, targets) : allChains(position)));
  };
  const fromSiege = (): Subject => {
    const position = randomSiege(random);
    const stones = stonesOf(position, WHITE);
    return stones.length > 0 ? loosened(position, pick(stones, random)) : fromSiege();
  };
  return [
    [0.22, fromGame],
    [0.3, fromPack],
    [0.36, fromSiege],
    [0.12, () => randomRace(random)],
  ];
}
