import { Board } from '../../../core/board/board.ts';
import { adjacentChains, chainAt, type Chain } from '../../../core/board/chain.ts';
import { EMPTY, opposite } from '../../../core/board/colour.ts';
import { diagonals, lineOf, neighbours, PASS, type Point } from '../../../core/board/point.ts';
import { withCells, type Position } from '../../../core/board/position.ts';
import { around, keepOnly } from '../../../core/miner/clear.ts';
import { drawFight, type LoneGroup } from '../../../core/miner/life/diagram.ts';
import { blemishOf } from '../../../core/miner/life/worth.ts';
import { Layout } from '../../../core/reader/life/layout.ts';
import { applyNode, mainLine, moveOf, sizeOf } from '../../../core/record/replay.ts';
import type { GameNode } from '../../../core/record/tree.ts';

/** What a racer may be: a few stones near the edge, with liberties enough to count. */
const STONES = { fewest: 3, most: 7 };
const LIBERTIES = { fewest: 2, most: 7 };
const HIGHEST_LINE = 4;
/** From this line a wall touches the racer. Below it, it leaves him his liberty. */
const TOUCHING_LINE = 3;
/** With more stones added than this, a wall would no longer be the game's. */
const MOST_ADDED = 5;
/** A race may start a series with a blemish that a stone or two can mend. */
const MENDABLE = ['no prize', 'stones in atari', 'too open'];

const isRacer = (position: Position, { stones, liberties }: Chain): boolean =>
  stones.length >= STONES.fewest &&
  stones.length <= STONES.most &&
  liberties.length >= LIBERTIES.fewest &&
  liberties.length <= LIBERTIES.most &&
  stones.every((stone) => lineOf(position, stone) <= HIGHEST_LINE);

/** Whether two chains meet in a crosscut, so that each is parted from its friends by the other. */
const cutEachOther = (position: Position, one: Chain, other: Chain): boolean =>
  [one, other].every((chain, i) =>
    adjacentChains(position, i === 0 ? other : one).some(({ stones }) =>
      stones.some(
        (stone) =>
          !chain.stones.includes(stone) &&
          diagonals(position, stone).some((next) => chain.stones.includes(next)),
      ),
    ),
  );

/** The two chains alone, each with the enemy stones round it and as many more as shut it in. */
function shutIn(game: Position, racers: readonly [Chain, Chain]): Position | null {
  const walls = racers.flatMap(({ stones, liberties, colour }) =>
    [...stones, ...liberties]
      .flatMap((point) => around(game, point))
      .filter((point) => game.cells[point] === -colour),
  );
  let position = keepOnly(game, new Set([...walls, ...racers.flatMap(({ stones }) => stones)]));
  let added = 0;
  for (const [racer, rival] of [racers, racers.toReversed()]) {
    const isOut = (point: Point): boolean =>
      position.cells[point] === EMPTY &&
      lineOf(game, point) > 1 &&
      racers.every(({ liberties }) => !liberties.includes(point));
    for (const liberty of racer.liberties) {
      const ways = neighbours(game, liberty).filter(isOut);
      if (ways.length === 0 || lineOf(game, liberty) === 1) continue;
      const isFilled = lineOf(game, liberty) >= TOUCHING_LINE && !rival.liberties.includes(liberty);
      const stones = isFilled ? [liberty] : ways;
      position = withCells(position, stones, opposite(racer.colour));
      added += stones.length;
    }
  }
  return added <= MOST_ADDED ? position : null;
}

/**
 * Strong players seldom let a race be shut in. So this takes the chains that cut each other near the edge of a
 * game, and completes their walls. Each fight gives one diagram, the last and so the fullest that looks right.
 */
export function racesIn(root: GameNode): LoneGroup[] {
  const board = new Board(sizeOf(root));
  const pairs: { game: Position; racers: [Chain, Chain] }[] = [];
  for (const node of mainLine(root)) {
    applyNode(board, node);
    const point = moveOf(board, node)?.point;
    if (point === undefined || point === PASS || lineOf(board, point) > HIGHEST_LINE || board.ko) continue;
    const game = board.toPosition();
    const one = chainAt(game, point);
    if (!one || !isRacer(game, one)) continue;
    for (const other of adjacentChains(game, one))
      if (isRacer(game, other) && cutEachOther(game, one, other))
        pairs.unshift({ game, racers: [one, other] });
  }
  const drawn = new Set<Point>();
  return pairs.flatMap(({ game, racers }) => {
    const stones = racers.flatMap((racer) => racer.stones);
    const position = stones.some((stone) => drawn.has(stone)) ? null : shutIn(game, racers);
    const diagram = position && drawFight(new Layout(position), stones);
    if (!diagram?.group.enclosure.isRace) return [];
    const blemish = blemishOf(diagram);
    if (blemish !== null && !MENDABLE.includes(blemish)) return [];
    for (const stone of stones) drawn.add(stone);
    return [diagram];
  });
}
