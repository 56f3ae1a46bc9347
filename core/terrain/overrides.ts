import { chainAt } from '../board/chain.ts';
import type { Colour } from '../board/colour.ts';
import type { Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';

/** The user's word on a chain. It holds in every position that has a stone of that colour on that point. */
export interface Override {
  readonly point: Point;
  readonly colour: Colour;
  readonly isDead: boolean;
}

/** Whether each overruled stone is dead. Where two overrides meet in one chain, the later wins. */
export function overruledStones(position: Position, overrides: readonly Override[]): Map<Point, boolean> {
  const fates = new Map<Point, boolean>();
  for (const { point, colour, isDead } of overrides.toReversed()) {
    if (position.cells[point] !== colour || fates.has(point)) continue;
    for (const stone of chainAt(position, point)?.stones ?? []) fates.set(stone, isDead);
  }
  return fates;
}
