import { EMPTY } from '../board/colour.ts';
import { allPoints, pointAt, xOf, yOf, type Area } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { patternForms, type Pattern } from './pattern.ts';

/** A shape that comes this near the edge, counted in lines, is a shape of the side or the corner. */
const EDGE_LINES = 4;

function liesIn(position: Position, form: Pattern, { left, top, right, bottom }: Area): boolean {
  const [spareX, spareY] = [position.width - 1 - right, position.height - 1 - bottom];
  const { edges } = form;
  if (spareX < 0 || spareY < 0) return false;
  if ((edges.left && left > 0) || (edges.right && spareX > 0)) return false;
  if ((edges.top && top > 0) || (edges.bottom && spareY > 0)) return false;
  return form.cells.every(
    (cell, point) =>
      cell === position.cells[pointAt(position, left + xOf(form, point), top + yOf(form, point))],
  );
}

/** Where the pattern lies in a position, in any orientation, and in its own colours if it can. */
export function locatePattern(position: Position, pattern: Pattern): Area | null {
  for (const form of patternForms(pattern)) {
    for (const corner of allPoints(position)) {
      const [left, top] = [xOf(position, corner), yOf(position, corner)];
      const area = { left, top, right: left + form.width - 1, bottom: top + form.height - 1 };
      if (liesIn(position, form, area)) return area;
    }
  }
  return null;
}

function spanAround(lines: readonly number[], side: number): [number, number] {
  const [low, high] = [Math.min(...lines), Math.max(...lines)];
  return [low < EDGE_LINES ? 0 : low - 1, high >= side - EDGE_LINES ? side - 1 : high + 1];
}

/** The rectangle that a player would mean by the stones: a line round them, and out to an edge that is near. */
export function areaOfStones(position: Position): Area | null {
  const stones = allPoints(position).filter((point) => position.cells[point] !== EMPTY);
  if (stones.length === 0) return null;
  const [left, right] = spanAround(
    stones.map((point) => xOf(position, point)),
    position.width,
  );
  const [top, bottom] = spanAround(
    stones.map((point) => yOf(position, point)),
    position.height,
  );
  return { left, top, right, bottom };
}
