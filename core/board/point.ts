export const MIN_SIDE = 2;
export const MAX_SIDE = 25;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A point is its index in reading order: 0 is the top left corner. Where a move is meant, it may be `PASS`. */
export type Point = number;
export const PASS: Point = -1;

/** A rectangle of points, both ends included. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const COLUMN_LETTERS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';

export const isValidSize = ({ width, height }: Size): boolean =>
  [width, height].every((side) => Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE);

export const pointAt = (size: Size, x: number, y: number): Point => y * size.width + x;
export const xOf = (size: Size, point: Point): number => point % size.width;
export const yOf = (size: Size, point: Point): number => Math.floor(point / size.width);

export const isOnBoard = (size: Size, x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x < size.width && y < size.height;

export const allPoints = (size: Size): Point[] =>
  Array.from({ length: size.width * size.height }, (_, i) => i);

/** The line that a point is on, counted from the nearest edge, which is line 1. */
export function lineOf(size: Size, point: Point): number {
  const x = xOf(size, point);
  const y = yOf(size, point);
  return 1 + Math.min(x, y, size.width - 1 - x, size.height - 1 - y);
}

/** The number of steps along the lines from one point to another. */
export const distance = (size: Size, a: Point, b: Point): number =>
  Math.abs(xOf(size, a) - xOf(size, b)) + Math.abs(yOf(size, a) - yOf(size, b));

export function neighbours(size: Size, point: Point): Point[] {
  const { width, height } = size;
  const x = point % width;
  const found: Point[] = [];
  if (point >= width) found.push(point - width);
  if (x > 0) found.push(point - 1);
  if (x < width - 1) found.push(point + 1);
  if (point < width * (height - 1)) found.push(point + width);
  return found;
}

export function diagonals(size: Size, point: Point): Point[] {
  const x = xOf(size, point);
  const y = yOf(size, point);
  const found: Point[] = [];
  for (const dy of [-1, 1]) {
    for (const dx of [-1, 1]) if (isOnBoard(size, x + dx, y + dy)) found.push(pointAt(size, x + dx, y + dy));
  }
  return found;
}

/** Writes a GTP vertex, such as `D4` or `pass`. */
export const makeVertex = (size: Size, point: Point): string =>
  point === PASS ? 'pass' : `${COLUMN_LETTERS[xOf(size, point)]}${size.height - yOf(size, point)}`;

/** Reads a GTP vertex in any case. Returns null for what is malformed or off the board. */
export function parseVertex(size: Size, text: string): Point | null {
  const upper = text.toUpperCase();
  if (upper === 'PASS') return PASS;
  if (!/^[A-Z]\d{1,2}$/.test(upper)) return null;
  const x = COLUMN_LETTERS.indexOf(upper[0]);
  const y = size.height - Number(upper.slice(1));
  return isOnBoard(size, x, y) ? pointAt(size, x, y) : null;
}

/** Writes a size as the command prints it: a number for a square board, else `W:H`. */
export const makeSize = ({ width, height }: Size): number | string =>
  width === height ? width : `${width}:${height}`;
