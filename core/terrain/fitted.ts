import { BLACK, EMPTY, WHITE, type Cell } from '../board/colour.ts';
import type { Point } from '../board/point.ts';
import type { Grid } from './grid.ts';
import { findGroups } from './groups.ts';
import { believe } from './model/estimate.ts';
import { CROSS } from './morphology.ts';
import { eachSide, hullsOf, nameKinds, SEA_LINE, stoneRows, type Partition } from './partition.ts';
import type { Sides } from './race.ts';
import { difference, edgeBand, isEmpty } from './rows.ts';
import { settle } from './settled.ts';

/** The ownership, in hundredths, from which a point is territory or sea, and from which it is airspace. */
const THRESHOLDS = { firm: 55, wide: 18 } as const;
/** A stone is dead from this much of the enemy's ownership, which is about three chances in five. */
const DEAD_THRESHOLD = 22;

/** The default preset: the fitted model says who owns what, and the paper's operators name the kinds. */
export function partitionByModel(
  grid: Grid,
  cells: readonly Cell[],
  fates: ReadonlyMap<Point, boolean>,
): Partition {
  const { ownership, life } = believe({ ...grid, cells }, fates);
  const living = cells.map((cell, point) => (life[point] <= -DEAD_THRESHOLD ? EMPTY : cell));
  const groups = findGroups(grid, living);
  const stones = stoneRows(grid, living);
  const ownedFrom = (least: number): Sides => {
    const owners = ownership.map((value): Cell =>
      Math.abs(value) < least ? EMPTY : value > 0 ? BLACK : WHITE,
    );
    const owned = stoneRows(grid, owners);
    // Terrain belongs to a group, so a side with no living stone has none.
    return eachSide((side) => (isEmpty(stones[side]) ? stones[side] : owned[side]));
  };
  const { firm, wide } = settle(grid, stones, ownedFrom(THRESHOLDS.firm), ownedFrom(THRESHOLDS.wide));

  const hulls = hullsOf(grid, living, groups, CROSS);
  const coast = edgeBand(grid, SEA_LINE);
  const territory = eachSide((side) => difference(firm[side], difference(coast, hulls[side])));
  return { living, groups, kinds: nameKinds(grid, stones, { territory, sea: firm, airspace: wide }) };
}
