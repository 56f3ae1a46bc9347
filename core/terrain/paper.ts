import type { Cell } from '../board/colour.ts';
import { correct } from './corrections.ts';
import type { Grid } from './grid.ts';
import { findGroups } from './groups.ts';
import { closeToEdge, CROSS, type Element } from './morphology.ts';
import {
  CLOSING_STEPS,
  eachSide,
  hullsOf,
  nameKinds,
  SEA_LINE,
  shapeGroups,
  stoneRows,
  type Partition,
} from './partition.ts';
import { race } from './race.ts';
import { countOf, edgeBand, intersection, union } from './rows.ts';

export interface PaperOptions {
  /** By default a point with its four neighbours. */
  readonly element?: Element;
  /** Whether to take the optional eighth step. */
  readonly corrections?: boolean;
}

const OPENING_AIRSPACE_STEPS = 5;
const LATER_AIRSPACE_STEPS = 3;
/** The opening lasts until stones cover this share of the board: 40 stones on 19×19. */
const OPENING_SHARE = 1 / 9;

/** The method of Yue, Li and Qiu. It takes every stone that it is given for alive. */
export function partitionByPaper(grid: Grid, living: readonly Cell[], options: PaperOptions): Partition {
  const { element = CROSS, corrections = false } = options;
  const groups = findGroups(grid, living);
  const stones = stoneRows(grid, living);
  const hulls = hullsOf(grid, living, groups, element);
  const bays = shapeGroups(grid, living, groups, (rows) => closeToEdge(grid, rows, element, CLOSING_STEPS));

  const reach = race(grid, stones, stones, element, CLOSING_STEPS);
  const coast = edgeBand(grid, SEA_LINE);
  const territory = eachSide((side) => intersection(hulls[side], reach[side]));
  const sea = eachSide((side) => intersection(intersection(bays[side], coast), reach[side]));
  const land = eachSide((side) => union(stones[side], union(territory[side], sea[side])));
  const isOpening = countOf(union(...stones)) <= OPENING_SHARE * grid.area;
  const airspace = race(
    grid,
    land,
    stones,
    element,
    isOpening ? OPENING_AIRSPACE_STEPS : LATER_AIRSPACE_STEPS,
  );

  const kinds = nameKinds(grid, stones, { territory, sea, airspace });
  return { living, groups, kinds: corrections ? correct(grid, kinds) : kinds };
}
