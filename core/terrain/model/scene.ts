import { EMPTY, type Cell } from '../../board/colour.ts';
import { MAX_SIDE, type Point } from '../../board/point.ts';
import type { TerrainGrid } from '../grid.ts';
import { chainClasses } from '../groups.ts';

/** What the capture reader says of a chain: it is safe, it is taken if the enemy moves first, or it is taken anyway. */
export const SAFE = 0;
export const THREATENED = 1;
export const CAUGHT = 2;

/** What stays the same through the rounds of an estimate. */
export interface Scene {
  readonly grid: TerrainGrid;
  readonly cells: readonly Cell[];
  readonly empties: readonly Point[];
  /** The stones of each chain. */
  readonly chains: readonly (readonly Point[])[];
  /** For each point, the index of its chain, or -1. */
  readonly chainOf: readonly number[];
  readonly liberties: readonly (readonly Point[])[];
}

export function makeScene(grid: TerrainGrid, cells: readonly Cell[]): Scene {
  const chains = chainClasses(grid, cells).list(cells);
  const chainOf = new Array<number>(grid.area).fill(-1);
  chains.forEach((stones, chain) => {
    for (const stone of stones) chainOf[stone] = chain;
  });
  const empties: Point[] = [];
  const liberties = chains.map((): Point[] => []);
  for (let point = 0; point < grid.area; point++) {
    if (cells[point] !== EMPTY) continue;
    empties.push(point);
    for (const next of grid.neighbours[point]) {
      if (cells[next] === EMPTY) continue;
      const found = liberties[chainOf[next]];
      if (found[found.length - 1] !== point) found.push(point);
    }
  }
  return { grid, cells, empties, chains, chainOf, liberties };
}

/** A round's view of the position. */
export interface Belief {
  /** For each point, from 100 (surely Black's) to -100 (surely White's). */
  readonly ownership: readonly number[];
  /** For each point, from 100 (a stone that surely lives) to -100 (one that surely dies). Zero where empty. */
  readonly life: readonly number[];
}

/** Copying is several times as fast as filling a new array. */
const ZEROS = Array.from({ length: MAX_SIDE ** 2 }, () => 0);

export const zeros = (length: number): number[] => ZEROS.slice(0, length);

/** A stone's point is owned as far as the stone lives. */
export const withLife = (
  { cells }: Scene,
  ownership: readonly number[],
  life: readonly number[],
): Belief => ({
  life,
  ownership: ownership.map((value, point) =>
    cells[point] === EMPTY ? value : (cells[point] * life[point]) | 0,
  ),
});
