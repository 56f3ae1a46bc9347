import { COLOURS, type Cell } from '../board/colour.ts';
import type { Point } from '../board/point.ts';
import type { Count } from './count/count.ts';
import type { TerrainGrid } from './grid.ts';
import { HOLDINGS, kindOf, type Holding, type TerrainKind } from './kind.ts';
import { close, type Element } from './morphology.ts';
import {
  countOf,
  difference,
  edgeBand,
  forEachBlock,
  fullRows,
  noRows,
  pointsOf,
  rowsOf,
  union,
  type Rows,
  type Sides,
} from './rows.ts';

/** Sea lies on this line or below. */
export const SEA_LINE = 3;
/** The paper's count of dilations, and of the erosions that follow, for territory and sea. */
export const CLOSING_STEPS = 5;
/** What nobody holds is undecided in pieces smaller than this. */
const SMALLEST_PUBLIC_PIECE = 3;

/** What a preset makes of a position. */
export interface Partition {
  /** The position without its dead stones. */
  readonly living: readonly Cell[];
  /** The stones of each living group. */
  readonly groups: readonly (readonly Point[])[];
  /** Null under a living stone. */
  readonly kinds: readonly (TerrainKind | null)[];
  readonly count?: Count;
}

export function stoneRows({ width, height }: TerrainGrid, cells: readonly Cell[]): Sides {
  const black = noRows({ width, height });
  const white = [...black];
  for (let y = 0, point = 0; y < height; y++) {
    for (let x = 0; x < width; x++, point++) {
      if (cells[point] > 0) black[y] |= 1 << x;
      else if (cells[point] < 0) white[y] |= 1 << x;
    }
  }
  return [black, white];
}

export const eachSide = (make: (side: number) => Rows): Sides => [make(0), make(1)];

/** For each side, all that `shape` makes of its groups. */
export function shapeGroups(
  grid: TerrainGrid,
  cells: readonly Cell[],
  groups: Partition['groups'],
  shape: (stones: Rows) => Rows,
): Sides {
  return eachSide((side) =>
    groups
      .filter(([stone]) => cells[stone] === COLOURS[side])
      .reduce((all: Rows, group) => union(all, shape(rowsOf(grid, group))), noRows(grid)),
  );
}

/** Each side's groups with their insides. A lone stone has none. */
export const hullsOf = (
  grid: TerrainGrid,
  cells: readonly Cell[],
  groups: Partition['groups'],
  element: Element,
): Sides =>
  shapeGroups(
    grid,
    cells,
    groups.filter(({ length }) => length > 1),
    (rows) => close(grid, rows, element, CLOSING_STEPS),
  );

/** Names every point but the stones. Where holdings overlap the firmer wins, and the rest is public. */
export function nameKinds(
  grid: TerrainGrid,
  stones: Sides,
  held: Readonly<Record<Holding, Sides>>,
): (TerrainKind | null)[] {
  const kinds = new Array<TerrainKind | null>(grid.area).fill(null);
  let rest = difference(fullRows(grid), union(...stones));
  for (const holding of HOLDINGS) {
    COLOURS.forEach((colour, side) => {
      const kind = kindOf(colour, holding);
      const left = difference(rest, held[holding][side]);
      for (const point of pointsOf(grid, difference(rest, left))) kinds[point] = kind;
      rest = left;
    });
  }
  const inland = difference(rest, edgeBand(grid, SEA_LINE));
  for (const point of pointsOf(grid, rest)) kinds[point] = 'publicSea';
  for (const point of pointsOf(grid, inland)) kinds[point] = 'publicAirspace';
  forEachBlock(rest, (piece) => {
    if (countOf(piece) >= SMALLEST_PUBLIC_PIECE) return;
    for (const point of pointsOf(grid, piece)) kinds[point] = 'undecided';
  });
  return kinds;
}
