import type { Cell } from '../board/colour.ts';
import type { Size } from '../board/point.ts';
import type { TerrainGrid } from './grid.ts';
import { findGroups } from './groups.ts';
import { KIND_FACTS, type TerrainKind } from './kind.ts';
import { closeToEdge, CROSS, dilate, type Element } from './morphology.ts';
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
import {
  countOf,
  difference,
  edgeBand,
  forEachBlock,
  intersection,
  isEmpty,
  union,
  type Sides,
} from './rows.ts';

/**
 * Dilates both sides at once; neither enters a point that the other has reached. A block of points that both
 * reach in the same step goes to the side with more stones next to it, and on a tie to neither, for good.
 */
export function race(size: Size, start: Sides, stones: Sides, element: Element, times: number): Sides {
  let [black, white] = start;
  let reached = union(black, white);
  for (let step = 0; step < times; step++) {
    const blackGain = difference(dilate(size, black, element), reached);
    const whiteGain = difference(dilate(size, white, element), reached);
    const gain = union(blackGain, whiteGain);
    if (isEmpty(gain)) break;
    const contested = intersection(blackGain, whiteGain);
    black = union(black, difference(blackGain, contested));
    white = union(white, difference(whiteGain, contested));
    reached = union(reached, gain);
    forEachBlock(contested, (block) => {
      const around = dilate(size, block, CROSS);
      const lead = countOf(intersection(around, stones[0])) - countOf(intersection(around, stones[1]));
      if (lead > 0) black = union(black, block);
      if (lead < 0) white = union(white, block);
    });
  }
  return [black, white];
}

type Kinds = readonly (TerrainKind | null)[];

/** A point that this many neighbours of one kind surround is a dent in that region. */
const DENT_NEIGHBOURS = 3;

function mayLieOn(kind: TerrainKind, line: number): boolean {
  if (kind === 'publicAirspace') return line > SEA_LINE;
  return KIND_FACTS[kind].holding !== 'sea' || line <= SEA_LINE;
}

/** The kind that has more of a point's neighbours than any other, if it has `least` of them. */
function prevailingKind(grid: TerrainGrid, kinds: Kinds, point: number, least: number): TerrainKind | null {
  let best: TerrainKind | null = null;
  let most = least - 1;
  for (const next of grid.neighbours[point]) {
    const kind = kinds[next];
    if (kind === null || kind === 'undecided' || kind === best) continue;
    let count = 0;
    for (const other of grid.neighbours[point]) if (kinds[other] === kind) count++;
    if (count >= most) best = count > most ? kind : null;
    most = Math.max(most, count);
  }
  return best && mayLieOn(best, grid.lines[point]) ? best : null;
}

/** The paper's last step: undecided points join the region beside them, and then dents are filled. */
export function correct(grid: TerrainGrid, kinds: Kinds): Kinds {
  const joined = kinds.map((kind, point) =>
    kind === 'undecided' ? (prevailingKind(grid, kinds, point, 1) ?? kind) : kind,
  );
  return joined.map((kind, point) => kind && (prevailingKind(grid, joined, point, DENT_NEIGHBOURS) ?? kind));
}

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
export function partitionByPaper(
  grid: TerrainGrid,
  living: readonly Cell[],
  options: PaperOptions,
): Partition {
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
