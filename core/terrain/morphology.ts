import { MAX_SIDE, type Size } from '../board/point.ts';
import { Fault } from '../fault.ts';
import { noRows, type Rows } from './rows.ts';

export type Offset = readonly [dx: number, dy: number];

/** A structuring element: any set of offsets, with or without the origin. */
export type Element = readonly Offset[];

// prettier-ignore
export const CROSS: Element = [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]];
// prettier-ignore
export const SQUARE: Element = [...CROSS, [-1, -1], [1, -1], [-1, 1], [1, 1]];

const NAMED_ELEMENTS = new Map([
  ['cross', CROSS],
  ['square', SQUARE],
]);

/** Reads `cross`, `square`, or offsets such as `0,0 1,0 0,-1`. A longer offset would leave every board. */
export function parseElement(text: string): Element {
  const named = NAMED_ELEMENTS.get(text);
  if (named) return named;
  const words = new Set(text.trim().split(/[\s;]+/));
  return [...words].map((word) => {
    const [dx, dy] = /^-?\d+,-?\d+$/.test(word) ? word.split(',').map(Number) : [NaN, NaN];
    if (Math.abs(dx) < MAX_SIDE && Math.abs(dy) < MAX_SIDE) return [dx, dy];
    const hint = `Give cross, square, or offsets of up to ${MAX_SIDE - 1} points, such as "0,0 1,0 0,-1".`;
    throw new Fault('bad-element', `"${word}" is not an offset of a structuring element. ${hint}`, { word });
  });
}

/** Every point that is a member plus an offset, as far as the board goes. */
export function dilate(size: Size, rows: Rows, element: Element): Rows {
  const { height } = size;
  const full = (1 << size.width) - 1;
  const result = noRows(size);
  for (let i = 0; i < element.length; i++) {
    const dx = element[i][0];
    const dy = element[i][1];
    const left = dx > 0 ? dx : 0;
    const right = dx < 0 ? -dx : 0;
    const kept = full >> left;
    const end = dy > 0 ? height - dy : height;
    for (let y = dy < 0 ? -dy : 0; y < end; y++) result[y + dy] |= ((rows[y] & kept) << left) >> right;
  }
  return result;
}

const reflect = (element: Element): Element => element.map(([dx, dy]) => [-dx, -dy]);

function complement({ width }: Size, rows: Rows): Rows {
  const full = (1 << width) - 1;
  return rows.map((row) => full & ~row);
}

function dilateOften(size: Size, rows: Rows, element: Element, times: number): Rows {
  let result = rows;
  for (let step = 0; step < times; step++) result = dilate(size, result, element);
  return result;
}

/** Erosion for which the outside of the board is part of the set: a point goes only if it sees a gap. */
export const adsorb = (size: Size, rows: Rows, element: Element, times = 1): Rows =>
  complement(size, dilateOften(size, complement(size, rows), reflect(element), times));

/** Dilates and then adsorbs, which fills the bays between a set and the edge. */
export const closeToEdge = (size: Size, rows: Rows, element: Element, times: number): Rows =>
  adsorb(size, dilateOften(size, rows, element, times), element, times);

/** The most columns that a row can have and still be a small integer on every JavaScript engine. */
const STRIP_WIDTH = 30;

/** A rectangle too wide for one integer a row, as strips that stand side by side. */
type Plane = readonly Rows[];

/** Dilates each strip, and lets it spill into the strips on either side. */
function dilatePlane(strip: Size, plane: Plane, element: Element): Plane {
  const result = plane.map((rows) => dilate(strip, rows, element));
  if (plane.length === 1) return result;
  const rightward = element.filter(([dx]) => dx > 0).map(([dx, dy]): Offset => [dx - STRIP_WIDTH, dy]);
  const leftward = element.filter(([dx]) => dx < 0).map(([dx, dy]): Offset => [dx + STRIP_WIDTH, dy]);
  return result.map((rows, i) => {
    const fromLeft = dilate(strip, plane[i - 1] ?? noRows(strip), rightward);
    const fromRight = dilate(strip, plane[i + 1] ?? noRows(strip), leftward);
    return rows.map((row, y) => row | fromLeft[y] | fromRight[y]);
  });
}

/**
 * Dilates and then erodes on a plane so wide that its edge plays no part, which gives a rough convex hull.
 * Erosion is done as the dilation of the complement by the reflected element.
 */
export function close(size: Size, rows: Rows, element: Element, times: number): Rows {
  const top = rows.findIndex((row) => row !== 0);
  if (top < 0) return rows;
  const bottom = rows.findLastIndex((row) => row !== 0);
  const margin = times * element.reduce((most, [dx, dy]) => Math.max(most, Math.abs(dx), Math.abs(dy)), 0);
  // A closing stays within the set's bounding box, so only those rows need a margin.
  const strip = { width: STRIP_WIDTH, height: bottom - top + 1 + 2 * margin };
  const first = Math.floor(margin / STRIP_WIDTH);
  const shift = margin % STRIP_WIDTH;
  const spill = STRIP_WIDTH - shift;
  const lowColumns = (1 << spill) - 1;

  const start: number[][] = [];
  for (let x = 0; x < size.width + 2 * margin; x += STRIP_WIDTH) start.push(noRows(strip));
  const hasSpill = size.width > spill;
  for (let y = top; y <= bottom; y++) {
    start[first][y - top + margin] = (rows[y] & lowColumns) << shift;
    if (hasSpill) start[first + 1][y - top + margin] = rows[y] >> spill;
  }

  let plane: Plane = start;
  for (let step = 0; step < times; step++) plane = dilatePlane(strip, plane, element);
  plane = plane.map((each) => complement(strip, each));
  const reflected = reflect(element);
  for (let step = 0; step < times; step++) plane = dilatePlane(strip, plane, reflected);

  const full = (1 << size.width) - 1;
  const result = noRows(size);
  for (let y = top; y <= bottom; y++) {
    const high = hasSpill ? plane[first + 1][y - top + margin] << spill : 0;
    result[y] = full & ~((plane[first][y - top + margin] >> shift) | high);
  }
  return result;
}
