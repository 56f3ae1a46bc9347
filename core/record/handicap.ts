import { pointAt, type Point, type Size } from '../board/point.ts';
import { parseSgfPoints } from './points.ts';
import { hasMove, sizeOf } from './replay.ts';
import type { GameNode } from './tree.ts';

const MAX_HANDICAP = 9;
const SMALLEST_SIDE = 7;
/** From this side up, the star points are on the fourth line. */
const FOURTH_LINE_SIDE = 12;

/**
 * The usual points of a handicap, or none where the board has no such arrangement. Tygem and WBaduk put the
 * third stone at the upper left, and everyone else at the lower right.
 */
export function handicapPoints(size: Size, count: number, third: 'upper left' | 'lower right'): Point[] {
  const { width, height } = size;
  const hasCentre = width % 2 === 1 && height % 2 === 1;
  if (count < 2 || count > (hasCentre ? MAX_HANDICAP : 4) || Math.min(width, height) < SMALLEST_SIDE)
    return [];
  const [[left, middle, right], [top, centre, bottom]] = [width, height].map((side) => {
    const edge = side >= FOURTH_LINE_SIDE ? 3 : 2;
    return [edge, (side - 1) / 2, side - 1 - edge];
  });
  const at = (x: number, y: number): Point => pointAt(size, x, y);
  const diagonal = [at(left, top), at(right, bottom)];
  if (third === 'lower right') diagonal.reverse();
  const sides = [at(left, centre), at(right, centre), at(middle, top), at(middle, bottom)];
  const ring = [at(left, bottom), at(right, top), ...diagonal, ...sides];
  return count > 4 && count % 2 === 1
    ? [...ring.slice(0, count - 1), at(middle, centre)]
    : ring.slice(0, count);
}

export interface Opening {
  /** The stones that are set up before the first move, or in its node. */
  readonly black: readonly Point[];
  readonly white: readonly Point[];
  /** The node of the first move. */
  readonly first: GameNode | null;
}

export function openingOf(root: GameNode): Opening {
  const size = sizeOf(root);
  const black = new Set<Point>();
  const white = new Set<Point>();
  let node: GameNode | undefined = root;
  for (; node; node = node.children[0]) {
    for (const point of parseSgfPoints(size, node.properties.AB)) black.add(point);
    for (const point of parseSgfPoints(size, node.properties.AW)) white.add(point);
    if (hasMove(node)) break;
  }
  return { black: [...black], white: [...white], first: node ?? null };
}

export function areStarPoints(size: Size, points: readonly Point[]): boolean {
  const stars = [MAX_HANDICAP, 4].flatMap((count) => handicapPoints(size, count, 'lower right'));
  return points.every((point) => stars.includes(point));
}

/** The handicap that the stones show, whether they are set up or, as on Fox, played as Black's first moves. */
export function visibleHandicap(root: GameNode): number {
  const { black, white, first } = openingOf(root);
  let count = black.length;
  let node = first ?? undefined;
  for (; black.length === 0 && node?.properties.B; node = node.children[0]) count++;
  if (count < 2 || white.length > 0) return 0;
  return node?.properties.W || (!first && areStarPoints(sizeOf(root), black)) ? count : 0;
}
