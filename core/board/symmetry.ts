import { opposite, type Cell, type Colour } from './colour.ts';
import { PASS, xOf, yOf, type Point, type Size } from './point.ts';
import type { Position } from './position.ts';

/** One of the board's eight orientations, as bits: mirror left to right, then top to bottom, then transpose. */
export const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

const MIRROR_X = 1;
const MIRROR_Y = 2;
const TRANSPOSE = 4;

/** A symmetry, with or without an exchange of the colours. */
export interface Orientation {
  readonly symmetry: Symmetry;
  readonly swapColours: boolean;
}

/** All sixteen, the one that changes nothing first. */
export const ORIENTATIONS: readonly Orientation[] = [false, true].flatMap((swapColours) =>
  SYMMETRIES.map((symmetry) => ({ symmetry, swapColours })),
);

/** Only the two quarter turns are not their own inverse. */
export const invertSymmetry = (symmetry: Symmetry): Symmetry =>
  symmetry === 5 ? 6 : symmetry === 6 ? 5 : symmetry;

export const turnSize = ({ width, height }: Size, symmetry: Symmetry): Size =>
  symmetry & TRANSPOSE ? { width: height, height: width } : { width, height };

/** `size` is the board's size before the turn. A pass stays a pass. */
export function turnPoint(size: Size, point: Point, symmetry: Symmetry): Point {
  if (point === PASS) return PASS;
  const x = symmetry & MIRROR_X ? size.width - 1 - xOf(size, point) : xOf(size, point);
  const y = symmetry & MIRROR_Y ? size.height - 1 - yOf(size, point) : yOf(size, point);
  return symmetry & TRANSPOSE ? x * size.height + y : y * size.width + x;
}

export const orientColour = (colour: Colour, { swapColours }: Orientation): Colour =>
  swapColours ? opposite(colour) : colour;

export function orientPosition(position: Position, orientation: Orientation): Position {
  const { symmetry } = orientation;
  const cells = [...position.cells];
  position.cells.forEach((cell: Cell, point) => {
    cells[turnPoint(position, point, symmetry)] = cell && orientColour(cell, orientation);
  });
  const ko = position.ko && {
    colour: orientColour(position.ko.colour, orientation),
    point: turnPoint(position, position.ko.point, symmetry),
  };
  return { ...turnSize(position, symmetry), cells, ko };
}
