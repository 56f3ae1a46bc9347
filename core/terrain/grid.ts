import { allPoints, diagonals, lineOf, neighbours, type Point, type Size } from '../board/point.ts';

/** A board size with its geometry worked out once. */
export interface Grid extends Size {
  readonly area: number;
  readonly neighbours: readonly (readonly Point[])[];
  readonly diagonals: readonly (readonly Point[])[];
  readonly lines: readonly number[];
}

const grids = new Map<string, Grid>();

export function gridOf(size: Size): Grid {
  const { width, height } = size;
  const key = `${width}:${height}`;
  let grid = grids.get(key);
  if (!grid) {
    const points = allPoints(size);
    grid = {
      width,
      height,
      area: points.length,
      neighbours: points.map((point) => neighbours(size, point)),
      diagonals: points.map((point) => diagonals(size, point)),
      lines: points.map((point) => lineOf(size, point)),
    };
    grids.set(key, grid);
  }
  return grid;
}
