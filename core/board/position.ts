import { EMPTY, type Cell, type Colour } from './colour.ts';
import type { Point, Size } from './point.ts';

export interface Move {
  readonly colour: Colour;
  readonly point: Point;
}

/** The stones on a board. Plain data that never changes, so it can be shared, cloned or sent as JSON. */
export interface Position extends Size {
  readonly cells: readonly Cell[];
  /** The retake that the ko rule forbids on the next turn. */
  readonly ko: Move | null;
}

export const emptyPosition = ({ width, height }: Size): Position => ({
  width,
  height,
  cells: new Array<Cell>(width * height).fill(EMPTY),
  ko: null,
});

/** Overwrites points as a setup does: nothing is captured, and any ko is over. */
export function withCells(position: Position, points: Iterable<Point>, cell: Cell): Position {
  const cells = [...position.cells];
  for (const point of points) cells[point] = cell;
  return { width: position.width, height: position.height, cells, ko: null };
}

export function stonesOf(position: Position, colour: Colour): Point[] {
  const stones: Point[] = [];
  position.cells.forEach((cell, point) => {
    if (cell === colour) stones.push(point);
  });
  return stones;
}

export const haveSameStones = (a: Position, b: Position): boolean =>
  a.width === b.width && a.height === b.height && a.cells.every((cell, point) => cell === b.cells[point]);
