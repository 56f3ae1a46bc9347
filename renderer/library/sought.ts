import type { Area } from '../../core/board/point.ts';
import type { Position } from '../../core/board/position.ts';
import { locatePattern } from '../../core/library/locate.ts';
import { cutPattern } from '../../core/library/pattern.ts';
import { emptySketch } from '../../core/problem/edit.ts';
import { isInArea } from '../../core/drill/crop.ts';
import type { NewParams, Params } from '../app/route.ts';
import { makeSketch, parseSketch } from '../editor/address.ts';

/** A pattern that is searched for: a rectangle of a position. */
export interface Sought {
  readonly position: Position;
  readonly area: Area;
}

/** For the address, so that a search follows the user from hit to hit, and is there again after Back. */
export const shapeParams = (position: Position, area: Area | null): NewParams => ({
  shape: makeSketch({ ...emptySketch(position), position }),
  area: area && [area.left, area.top, area.right, area.bottom].join('-'),
});

export function parseShape(params: Params): { position: Position; area: Area | null } {
  const { position } = parseSketch(params.shape ?? '');
  const sides = /^(\d+)-(\d+)-(\d+)-(\d+)$/.exec(params.area ?? '');
  if (!sides) return { position, area: null };
  const [left, top, right, bottom] = sides.slice(1).map(Number);
  const isOnBoard = left <= right && top <= bottom && right < position.width && bottom < position.height;
  return { position, area: isOnBoard ? { left, top, right, bottom } : null };
}

/** The pattern in the address, as it lies in the position that is shown if it is there. */
export function soughtIn(shown: Position, params: Params): Sought | null {
  const { position, area } = parseShape(params);
  if (!area || !position.cells.some((cell, point) => cell && isInArea(position, area, point))) return null;
  const found = locatePattern(shown, cutPattern(position, area));
  if (found) return { position: shown, area: found };
  return position.width === shown.width && position.height === shown.height ? { position, area } : null;
}
