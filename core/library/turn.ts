import { PASS, type Size } from '../board/point.ts';
import { turnPoint, turnSize, type Symmetry } from '../board/symmetry.ts';
import { makeSgfPoint, parseSgfMove, parseSgfPoint, parseSgfPoints } from '../record/points.ts';
import type { Properties } from '../record/tree.ts';

export const POINT_LISTS = new Set('AB AW AE CR MA SQ TR SL TB TW DD VW'.split(' '));

/**
 * A node's properties on the turned board, with rectangles spelt out and every pass written alike, so that two
 * nodes can be compared. A value that names no point stays as it is.
 */
export function turnProperties(size: Size, properties: Properties, symmetry: Symmetry): Properties {
  const write = (point: number): string =>
    makeSgfPoint(turnSize(size, symmetry), turnPoint(size, point, symmetry));
  const turnOne = (text: string): string => {
    const point = parseSgfPoint(size, text);
    return point === null ? text : write(point);
  };
  const turnValue = (name: string, value: string): string[] => {
    if (name === 'B' || name === 'W') return [write(parseSgfMove(size, value) ?? PASS)];
    if (name === 'LB') return [value.replace(/^[^:]*/, turnOne)];
    if (name === 'AR' || name === 'LN') return [value.split(':').map(turnOne).join(':')];
    const points = POINT_LISTS.has(name) ? parseSgfPoints(size, [value]) : [];
    return points.length > 0 ? points.map(write) : [value];
  };
  return Object.fromEntries(
    Object.entries(properties).map(([name, values]) => [
      name,
      values.flatMap((value) => turnValue(name, value)),
    ]),
  );
}
