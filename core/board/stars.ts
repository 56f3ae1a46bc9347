import { pointAt, type Point, type Size } from './point.ts';

/** The lines that carry star points along one side: the corner stars' two, and the middle one if it exists. */
function starLines(side: number): { corners: number[]; middle: number[] } {
  const inset = side >= 12 ? 3 : 2;
  return {
    corners: side >= 7 ? [inset, side - 1 - inset] : [],
    middle: side >= 5 && side % 2 === 1 ? [(side - 1) / 2] : [],
  };
}

/** Shorter sides have no star in the middle, as on the usual 9×9 and 13×13 boards. */
const SIDE_STARS_FROM = 15;

export function starPoints(size: Size): Point[] {
  const columns = starLines(size.width);
  const rows = starLines(size.height);
  const cross = (xs: number[], ys: number[]): Point[] =>
    ys.flatMap((y) => xs.map((x) => pointAt(size, x, y)));
  return [
    ...cross(columns.corners, rows.corners),
    ...cross(columns.middle, rows.middle),
    ...(size.width >= SIDE_STARS_FROM ? cross(columns.middle, rows.corners) : []),
    ...(size.height >= SIDE_STARS_FROM ? cross(columns.corners, rows.middle) : []),
  ].sort((a, b) => a - b);
}
