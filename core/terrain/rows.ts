import type { Point, Size } from '../board/point.ts';

/** A set of a board's points: one integer a row, whose bit x stands for column x. */
export type Rows = readonly number[];

/** A set for each side: Black's, then White's. */
export type Sides = readonly [black: Rows, white: Rows];

export const noRows = ({ height }: Size): number[] => new Array<number>(height).fill(0);

export const fullRows = ({ width, height }: Size): number[] =>
  new Array<number>(height).fill((1 << width) - 1);

export function rowsOf(size: Size, points: Iterable<Point>): number[] {
  const rows = noRows(size);
  for (const point of points) rows[Math.floor(point / size.width)] |= 1 << (point % size.width);
  return rows;
}

/** The members, in reading order. */
export function pointsOf(size: Size, rows: Rows): Point[] {
  const points: Point[] = [];
  for (let y = 0; y < rows.length; y++) {
    for (let row = rows[y]; row !== 0; row &= row - 1) {
      points.push(y * size.width + 31 - Math.clz32(row & -row));
    }
  }
  return points;
}

export const union = (a: Rows, b: Rows): Rows => a.map((row, y) => row | b[y]);
export const intersection = (a: Rows, b: Rows): Rows => a.map((row, y) => row & b[y]);
export const difference = (a: Rows, b: Rows): Rows => a.map((row, y) => row & ~b[y]);
export const isEmpty = (rows: Rows): boolean => rows.every((row) => row === 0);

export function countOf(rows: Rows): number {
  let count = 0;
  for (let row of rows) for (; row !== 0; row &= row - 1) count++;
  return count;
}

/** The points from the edge up to a line. */
export function edgeBand({ width, height }: Size, line: number): Rows {
  const full = (1 << width) - 1;
  const inner = (full >> line) & (full << line);
  return Array.from({ length: height }, (_, y) => (y < line || y >= height - line ? full : full & ~inner));
}

/** Calls back with each block of members that are joined along the lines. */
export function forEachBlock(rows: Rows, visit: (block: Rows) => void): void {
  const left = [...rows];
  const last = rows.length - 1;
  for (let top = 0; top <= last; top++) {
    while (left[top] !== 0) {
      const block = new Array<number>(rows.length).fill(0);
      block[top] = left[top] & -left[top];
      let bottom = top;
      for (let hasGrown = true; hasGrown;) {
        hasGrown = false;
        for (let y = top; y <= bottom + 1 && y <= last; y++) {
          const beside = (y > top ? block[y - 1] : 0) | (y < last ? block[y + 1] : 0);
          const grown = (block[y] | (block[y] << 1) | (block[y] >> 1) | beside) & left[y];
          if (grown === block[y]) continue;
          block[y] = grown;
          hasGrown = true;
          if (y > bottom) bottom = y;
        }
      }
      for (let y = top; y <= bottom; y++) left[y] &= ~block[y];
      visit(block);
    }
  }
}
