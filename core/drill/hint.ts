import { xOf, yOf, type Area, type Point, type Size } from '../board/point.ts';
import type { Random } from '../random.ts';

export type Hint =
  | { readonly kind: 'technique' }
  | { readonly kind: 'area'; readonly area: Area; readonly move: Point }
  | { readonly kind: 'move'; readonly move: Point }
  /** No move works any more. */
  | { readonly kind: 'none' };

const AREA_LINES = 3;

/** A small square with the move anywhere in it, since a square around the move would be the answer. */
export function hintArea(size: Size, move: Point, random: Random): Area {
  const span = (at: number, side: number): [number, number] => {
    const first = Math.max(0, Math.min(side - AREA_LINES, at - Math.floor(random() * AREA_LINES)));
    return [first, Math.min(side, first + AREA_LINES) - 1];
  };
  const [left, right] = span(xOf(size, move), size.width);
  const [top, bottom] = span(yOf(size, move), size.height);
  return { left, top, right, bottom };
}
