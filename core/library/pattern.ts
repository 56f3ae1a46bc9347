import { EMPTY, type Cell } from '../board/colour.ts';
import { pointAt, type Area } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { ORIENTATIONS, orientPosition, type Orientation } from '../board/symmetry.ts';
import { Fault } from '../fault.ts';

/** Whether a pattern is tied to each of the board's edges. */
export type Edges = Readonly<Record<keyof Area, boolean>>;

/** A rectangle of stones and empty points, all of which must match, in one of its orientations. */
export interface Pattern extends Position {
  readonly edges: Edges;
  readonly swapColours: boolean;
}

export function cutPattern(position: Position, area: Area): Pattern {
  const { left, top, right, bottom } = area;
  if (left > right || top > bottom || right >= position.width || bottom >= position.height) {
    throw new Fault('library.patternOutside', 'The rectangle does not lie on the board.');
  }
  const cells: Cell[] = [];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) cells.push(position.cells[pointAt(position, x, y)]);
  }
  if (cells.every((cell) => cell === EMPTY)) {
    throw new Fault('library.patternEmpty', 'The rectangle is empty. Choose one that holds a stone.');
  }
  const edges = {
    left: left === 0,
    top: top === 0,
    right: right === position.width - 1,
    bottom: bottom === position.height - 1,
  };
  return { width: right - left + 1, height: bottom - top + 1, cells, ko: null, edges, swapColours: false };
}

function orientPattern(pattern: Pattern, orientation: Orientation): Pattern {
  // The edges turn as the middles of the sides of a 3×3 board do.
  const { left, top, right, bottom } = pattern.edges;
  const sides = [false, top, false, left, false, right, false, bottom, false].map((is) => (is ? 1 : 0));
  const { cells } = orientPosition({ width: 3, height: 3, cells: sides, ko: null }, orientation);
  return {
    ...orientPosition(pattern, orientation),
    edges: { top: cells[1] !== 0, left: cells[3] !== 0, right: cells[5] !== 0, bottom: cells[7] !== 0 },
    swapColours: orientation.swapColours,
  };
}

/** The pattern in every orientation and either colour, each form once, those in its own colours first. */
export function patternForms(pattern: Pattern): Pattern[] {
  const forms = new Map<string, Pattern>();
  for (const orientation of ORIENTATIONS) {
    const form = orientPattern(pattern, orientation);
    const key = JSON.stringify([form.width, form.cells, form.edges]);
    if (!forms.has(key)) forms.set(key, form);
  }
  return [...forms.values()];
}
