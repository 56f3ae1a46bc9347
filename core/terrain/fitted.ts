import { BLACK, EMPTY, WHITE, type Cell } from '../board/colour.ts';
import type { Point } from '../board/point.ts';
import type { Counted } from './count/count.ts';
import type { TerrainGrid } from './grid.ts';
import { findGroups } from './groups.ts';
import { believe } from './model/estimate.ts';
import { CROSS, dilate } from './morphology.ts';
import { eachSide, hullsOf, nameKinds, SEA_LINE, stoneRows, type Partition } from './partition.ts';
import {
  countOf,
  difference,
  edgeBand,
  forEachBlock,
  fullRows,
  intersection,
  isEmpty,
  union,
  type Sides,
} from './rows.ts';

/** A space that one side has walled in is wholly that side's once this share of it is firm. */
const WALLED_FIRM_SHARE = 0.75;
/** A gap between the two sides' stones of up to this many points is nobody's. */
const LARGEST_DAME = 2;

/** Counts finished borders as the rules do: a walled space is firm throughout, and dame is no one's. */
function settle(grid: TerrainGrid, stones: Sides, firm: Sides, wide: Sides): { firm: Sides; wide: Sides } {
  let [blackFirm, whiteFirm] = firm;
  let [blackWide, whiteWide] = wide;
  forEachBlock(difference(fullRows(grid), union(...stones)), (space) => {
    const around = dilate(grid, space, CROSS);
    const [hasBlack, hasWhite] = stones.map((rows) => !isEmpty(intersection(around, rows)));
    const size = countOf(space);
    const isDame = hasBlack && hasWhite && size <= LARGEST_DAME;
    const share = countOf(intersection(space, firm[hasBlack ? 0 : 1])) / size;
    const isWalled = hasBlack !== hasWhite && share >= WALLED_FIRM_SHARE;
    if (!isDame && !isWalled) return;
    [blackFirm, whiteFirm, blackWide, whiteWide] = [blackFirm, whiteFirm, blackWide, whiteWide].map((rows) =>
      difference(rows, space),
    );
    if (isWalled && hasBlack) blackFirm = union(blackFirm, space);
    if (isWalled && hasWhite) whiteFirm = union(whiteFirm, space);
  });
  return { firm: [blackFirm, whiteFirm], wide: [blackWide, whiteWide] };
}

/** The ownership, in hundredths, from which a point is territory or sea, and from which it is airspace. */
const THRESHOLDS = { firm: 55, wide: 18 } as const;
/** A stone is dead from this much of the enemy's ownership, which is about three chances in five. */
const DEAD_THRESHOLD = 22;

/** The default preset: the fitted model says who owns what, and the paper's operators name the kinds. */
export function partitionByModel(
  grid: TerrainGrid,
  cells: readonly Cell[],
  fates: ReadonlyMap<Point, boolean>,
): Partition {
  const { ownership, life } = believe({ ...grid, cells }, fates);
  const living = cells.map((cell, point) => (life[point] <= -DEAD_THRESHOLD ? EMPTY : cell));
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
  return partitionOf(grid, living, firm, wide);
}

/** In a finished game a point is one side's or neutral, and nothing is airspace or public. */
export function partitionByCount(grid: TerrainGrid, { living, owners, count }: Counted): Partition {
  const held = stoneRows(grid, owners);
  const { groups, kinds } = partitionOf(grid, living, held, held);
  return {
    living,
    groups,
    kinds: kinds.map((kind, point) => kind && (owners[point] ? kind : 'undecided')),
    count,
  };
}

/** Firm terrain by the edge is sea, unless the paper's closing puts it inside a group. */
function partitionOf(grid: TerrainGrid, living: readonly Cell[], firm: Sides, wide: Sides): Partition {
  const groups = findGroups(grid, living);
  const stones = stoneRows(grid, living);
  const hulls = hullsOf(grid, living, groups, CROSS);
  const coast = edgeBand(grid, SEA_LINE);
  const territory = eachSide((side) => difference(firm[side], difference(coast, hulls[side])));
  return { living, groups, kinds: nameKinds(grid, stones, { territory, sea: firm, airspace: wide }) };
}
