import { allPoints, diagonals, lineOf, neighbours, xOf, yOf, type Point, type Size } from '../board/point.ts';

/** A board size with its geometry worked out once. */
export interface TerrainGrid extends Size {
  readonly area: number;
  readonly neighbours: readonly (readonly Point[])[];
  readonly diagonals: readonly (readonly Point[])[];
  /** Four entries for each point: where a step up, left, right and down leads. A step off the board stays put. */
  readonly steps: Int16Array;
  readonly lines: readonly number[];
  /** The line counted from the nearer of the two edges that `lines` does not count from. */
  readonly crossLines: readonly number[];
}

function stepsFrom(size: Size, point: Point): Point[] {
  const onBoard = neighbours(size, point);
  const steps = [point - size.width, point - 1, point + 1, point + size.width];
  return steps.map((next) => (onBoard.includes(next) ? next : point));
}

const grids = new Map<string, TerrainGrid>();

export function gridOf(size: Size): TerrainGrid {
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
      steps: Int16Array.from(points.flatMap((point) => stepsFrom(size, point))),
      lines: points.map((point) => lineOf(size, point)),
      crossLines: points.map((point) => {
        const [x, y] = [xOf(size, point), yOf(size, point)];
        return 1 + Math.max(Math.min(x, width - 1 - x), Math.min(y, height - 1 - y));
      }),
    };
    grids.set(key, grid);
  }
  return grid;
}
