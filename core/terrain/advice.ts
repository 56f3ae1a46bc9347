import { chainAt } from '../board/chain.ts';
import { EMPTY, opposite, type Colour } from '../board/colour.ts';
import { allPoints, distance, type Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { after, play } from '../board/rules.ts';
import { gridOf } from './grid.ts';
import { firmOwnerOf } from './kind.ts';
import { SEA_LINE } from './partition.ts';
import { balanceOf } from './score.ts';
import { mapTerrain, type Group, type Terrain, type TerrainOptions } from './terrain.ts';

export interface BigPoint {
  readonly point: Point;
  /** The difference in the balance between taking the point and losing it. */
  readonly value: number;
}

export interface Reinforcement {
  readonly point: Point;
  /** The group's index in the position's terrain. */
  readonly group: number;
  /** The points of territory and sea that the group gains. */
  readonly gain: number;
}

const MOST_BIG_POINTS = 5;
/** Points nearer together than this are two ways to take one big point. */
const BIG_POINT_SPACING = 5;
/** A reinforcement further than this from its group is a move for something else. */
const REINFORCEMENT_RANGE = 3;

/** The map after a move, or null if the move is illegal or puts its own stone in atari. */
function mapAfter(position: Position, colour: Colour, point: Point, options: TerrainOptions): Terrain | null {
  const outcome = play(position, colour, point);
  if (!outcome.legal || chainAt(outcome.position, point)?.liberties.length === 1) return null;
  return mapTerrain(outcome.position, options);
}

/** The largest points of public sea and public airspace, from the third line up and clear of the stones, the largest first. */
export function bigPoints(position: Position, colour: Colour, options: TerrainOptions = {}): BigPoint[] {
  const { kinds } = mapTerrain(position, options);
  const { lines, crossLines, neighbours } = gridOf(position);
  const isCandidate = (point: Point): boolean =>
    (kinds[point] === 'publicSea' || kinds[point] === 'publicAirspace') &&
    lines[point] >= SEA_LINE &&
    // The centre is even enough for every other point to stand for it.
    (lines[point] <= SEA_LINE + 1 || (lines[point] + crossLines[point]) % 2 === 0) &&
    neighbours[point].every((next) => position.cells[next] === EMPTY);
  const balanceAfter = (side: Colour, point: Point): number =>
    colour * balanceOf(mapTerrain(after(position, side, point), options));
  const taken = allPoints(position)
    .filter(isCandidate)
    .map((point) => ({ point, balance: balanceAfter(colour, point) }));
  const chosen: BigPoint[] = [];
  for (const { point, balance } of taken.sort((a, b) => b.balance - a.balance)) {
    if (chosen.some((other) => distance(position, point, other.point) < BIG_POINT_SPACING)) continue;
    const value = balance - balanceAfter(opposite(colour), point);
    if (value > 0 && chosen.push({ point, value }) === MOST_BIG_POINTS) break;
  }
  return chosen.sort((a, b) => b.value - a.value);
}

/** The territory and sea of the group that has this stone. */
function baseOf({ kinds, groupOf, holderOf }: Terrain, stone: Point): number {
  return kinds.filter((kind, point) => holderOf[point] === groupOf[stone] && firmOwnerOf(kind) !== EMPTY)
    .length;
}

/**
 * The move that most enlarges the territory and sea of the group that has a stone on `stone`. Without
 * `stone`, it is for the living group of that colour that has the least of them for its size.
 */
export function reinforcement(
  position: Position,
  colour: Colour,
  options: TerrainOptions & { readonly stone?: Point } = {},
): Reinforcement | null {
  const terrain = mapTerrain(position, options);
  const need = ({ stones }: Group): number => Math.sqrt(stones.length) / (1 + baseOf(terrain, stones[0]));
  const asked = ({ stones, isDead }: Group): boolean =>
    options.stone === undefined ? !isDead : stones.includes(options.stone);
  const groups = terrain.groups.filter((group) => group.colour === colour && asked(group));

  for (const group of groups.sort((a, b) => need(b) - need(a))) {
    const [stone] = group.stones;
    const base = baseOf(terrain, stone);
    let best: Reinforcement | null = null;
    for (const point of allPoints(position)) {
      if (group.stones.every((each) => distance(position, each, point) > REINFORCEMENT_RANGE)) continue;
      const next = mapAfter(position, colour, point, options);
      if (!next || next.groupOf[point] !== next.groupOf[stone] || next.kinds[stone] !== null) continue;
      const gain = baseOf(next, stone) - base;
      if (gain > (best?.gain ?? 0)) best = { point, group: terrain.groups.indexOf(group), gain };
    }
    if (best) return best;
  }
  return null;
}
