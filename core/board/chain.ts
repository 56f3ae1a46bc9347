import { EMPTY, type Colour } from './colour.ts';
import { neighbours, type Point } from './point.ts';
import type { Position } from './position.ts';

/** Stones of one colour that are joined along the lines. Both lists are in reading order. */
export interface Chain {
  readonly colour: Colour;
  readonly stones: readonly Point[];
  readonly liberties: readonly Point[];
}

const inOrder = (points: Iterable<Point>): Point[] => [...points].sort((a, b) => a - b);

/** Returns null where there is no stone. */
export function chainAt(position: Position, point: Point): Chain | null {
  const colour = position.cells[point];
  if (!colour) return null;
  const stones = new Set([point]);
  const liberties = new Set<Point>();
  for (const stone of stones) {
    for (const next of neighbours(position, stone)) {
      if (position.cells[next] === EMPTY) liberties.add(next);
      else if (position.cells[next] === colour) stones.add(next);
    }
  }
  return { colour, stones: inOrder(stones), liberties: inOrder(liberties) };
}

/** The chains that have a stone on any of the points, each once. */
export function chainsAt(position: Position, points: Iterable<Point>): Chain[] {
  const seen = new Set<Point>();
  const chains: Chain[] = [];
  for (const point of points) {
    const chain = seen.has(point) ? null : chainAt(position, point);
    if (!chain) continue;
    for (const stone of chain.stones) seen.add(stone);
    chains.push(chain);
  }
  return chains;
}

export const allChains = (position: Position): Chain[] => chainsAt(position, position.cells.keys());

/** The enemy chains that touch a chain. */
export function adjacentChains(position: Position, chain: Chain): Chain[] {
  const around = chain.stones.flatMap((stone) => neighbours(position, stone));
  return chainsAt(
    position,
    around.filter((point) => position.cells[point] === -chain.colour),
  );
}
