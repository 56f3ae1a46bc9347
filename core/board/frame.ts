import { pointAt, xOf, yOf, type Area, type Point, type Size } from './point.ts';

type Side = keyof Area;

/** Where the shown part of a board lies in its drawing. The unit is one cell, and point (x, y) is at (x, y). */
export interface Frame {
  readonly size: Size;
  /** The points that are shown. */
  readonly area: Area;
  /** Which sides are the board's own edge, rather than a cut. */
  readonly edges: Readonly<Record<Side, boolean>>;
  /** Which sides carry coordinates. */
  readonly labelled: Readonly<Record<Side, boolean>>;
  readonly box: { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
  readonly viewBox: string;
}

/** The wood beyond the outermost line, in cells. A cut falls halfway to the next line. */
const MARGINS = { labelled: 1.2, edge: 0.72, cut: 0.55 };

const wholeBoard = ({ width, height }: Size): Area => ({
  left: 0,
  top: 0,
  right: width - 1,
  bottom: height - 1,
});

export function makeFrame(size: Size, crop: Area | null, coordinates: boolean): Frame {
  const area = crop ?? wholeBoard(size);
  const edges = {
    left: area.left === 0,
    top: area.top === 0,
    right: area.right === size.width - 1,
    bottom: area.bottom === size.height - 1,
  };
  const labelled = {
    left: coordinates && (edges.left || !edges.right),
    top: coordinates && edges.top,
    right: coordinates && edges.right,
    bottom: coordinates && (edges.bottom || !edges.top),
  };
  const margin = (side: Side): number => MARGINS[labelled[side] ? 'labelled' : edges[side] ? 'edge' : 'cut'];
  const x = area.left - margin('left');
  const y = area.top - margin('top');
  const box = { x, y, width: area.right + margin('right') - x, height: area.bottom + margin('bottom') - y };
  return { size, area, edges, labelled, box, viewBox: `${x} ${y} ${box.width} ${box.height}` };
}

export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);

const isInside = (area: Area, x: number, y: number): boolean =>
  x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;

export const isShown = ({ size, area }: Frame, point: Point): boolean =>
  isInside(area, xOf(size, point), yOf(size, point));

/** The shown point nearest to (x, y), which may lie off the board. */
export function nearestPoint({ size, area }: Frame, x: number, y: number): Point {
  const clamp = (value: number, low: number, high: number): number =>
    Math.min(high, Math.max(low, Math.round(value)));
  return pointAt(size, clamp(x, area.left, area.right), clamp(y, area.top, area.bottom));
}

/** The point whose cell holds (x, y), or null in the margin. */
export const pointUnder = (frame: Frame, x: number, y: number): Point | null =>
  isInside(frame.area, Math.round(x), Math.round(y)) ? nearestPoint(frame, x, y) : null;

export function areaBetween(size: Size, a: Point, b: Point): Area {
  const xs = [xOf(size, a), xOf(size, b)];
  const ys = [yOf(size, a), yOf(size, b)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}
