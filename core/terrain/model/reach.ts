import { EMPTY, type Colour } from '../../board/colour.ts';
import { MAX_SIDE } from '../../board/point.ts';
import type { TerrainGrid } from '../grid.ts';
import { zeros, type Scene } from './scene.ts';
import { FULL } from './terms.ts';

/** How one side's living stones bear on each point. */
export interface Reach {
  /** What has spread from the stones after a few, some and many steps, in hundredths. */
  readonly heat: readonly (readonly number[])[];
  /** Steps from the nearest stone, around the enemy's. */
  readonly distance: readonly number[];
  /** The same, but never through a gap between two enemy stones or an enemy stone and the edge. */
  readonly entry: readonly number[];
  /** The same, but never onward from a point that touches an enemy stone. */
  readonly stroll: readonly number[];
  readonly adjacent: readonly number[];
  readonly diagonal: readonly number[];
  /** The number of the four lines of sight that end at one of the side's stones. */
  readonly sight: readonly number[];
}

/** Even numbers. Heat that spread for longer would carry a move's effect across the board, for no gain in accuracy. */
const HEAT_STEPS = [2, 6, 12];
const HEAT_SCALE = 64;
const SIGHT_RANGE = 6;
const FAR = 8;
/** More than the enemy stones around a point can come to. */
const UNHINDERED = 9;

// Reused between calls, since making typed arrays costs more than filling them.
const [SOURCE, PASSING, HEAT, NEXT_HEAT, CONDUCTORS] = [0, 1, 2, 3, 4].map(
  () => new Int32Array(MAX_SIDE ** 2),
);

function stepHeat(steps: Int16Array, conductors: number, heat: Int32Array, next: Int32Array): void {
  for (let each = 0; each < conductors; each++) {
    const point = CONDUCTORS[each];
    const i = 4 * point;
    const around = heat[steps[i]] + heat[steps[i + 1]] + heat[steps[i + 2]] + heat[steps[i + 3]];
    next[point] = Math.max(SOURCE[point], (around * PASSING[point]) >> 10);
  }
}

/** Stones give out heat by their life, and take in the enemy's; a dead stone lets it pass. */
export function spreadHeat({ grid, cells }: Scene, life: readonly number[], colour: Colour): number[][] {
  const { area, steps } = grid;
  let conductors = 0;
  for (let point = 0; point < area; point++) {
    const firmness = cells[point] === EMPTY ? 0 : Math.min(FULL, Math.max(0, 2 * life[point] + FULL / 2));
    PASSING[point] = Math.round(((FULL - firmness) * 256) / FULL);
    const given = cells[point] === EMPTY ? 0 : cells[point] === colour ? life[point] : -life[point];
    SOURCE[point] = HEAT[point] = NEXT_HEAT[point] = Math.max(0, given) * HEAT_SCALE;
    if (firmness < FULL) CONDUCTORS[conductors++] = point;
  }
  let step = 0;
  return HEAT_STEPS.map((last) => {
    for (; step < last; step += 2) {
      stepHeat(steps, conductors, HEAT, NEXT_HEAT);
      stepHeat(steps, conductors, NEXT_HEAT, HEAT);
    }
    const heat = zeros(area);
    for (let point = 0; point < area; point++) heat[point] = (HEAT[point] / HEAT_SCALE) | 0;
    return heat;
  });
}

const QUEUE = new Int32Array(MAX_SIDE ** 2);

/** Steps from the side's stones. A path goes no further from a point that is as `hindered` as `most`. */
function distances(
  { area, steps }: TerrainGrid,
  standing: readonly number[],
  hindered: readonly number[],
  most: number,
): number[] {
  const distance = zeros(area);
  let end = 0;
  for (let point = 0; point < area; point++) {
    if (standing[point] > 0) QUEUE[end++] = point;
    else distance[point] = FAR;
  }
  for (let head = 0; head < end; head++) {
    const point = QUEUE[head];
    const onward = distance[point] + 1;
    if (onward > 1 && hindered[point] >= most) continue;
    for (let i = 4 * point; i < 4 * point + 4; i++) {
      const next = steps[i];
      if (standing[next] < 0 || distance[next] <= onward) continue;
      distance[next] = onward;
      QUEUE[end++] = next;
    }
  }
  return distance;
}

export function measureReach(scene: Scene, life: readonly number[], colour: Colour): Reach {
  const { grid, cells } = scene;
  const { area, steps, neighbours, diagonals, lines } = grid;
  // 1 for a living stone of this side, -1 for a living enemy.
  const standing = zeros(area);
  for (let point = 0; point < area; point++) if (life[point] > 0) standing[point] = cells[point] * colour;
  const [adjacent, diagonal, sight, hostile] = [zeros(area), zeros(area), zeros(area), zeros(area)];
  for (let point = 0; point < area; point++) {
    if (standing[point] < 0) for (const next of neighbours[point]) hostile[next] += lines[next] === 1 ? 2 : 1;
    if (standing[point] <= 0) continue;
    for (const next of neighbours[point]) adjacent[next]++;
    for (const next of diagonals[point]) diagonal[next]++;
    for (let side = 0; side < 4; side++) {
      for (let seen = point, range = 0; range < SIGHT_RANGE; range++) {
        const next = steps[4 * seen + side];
        if (next === seen || standing[next] !== 0) break;
        sight[(seen = next)]++;
      }
    }
  }
  return {
    heat: spreadHeat(scene, life, colour),
    distance: distances(grid, standing, hostile, UNHINDERED),
    entry: distances(grid, standing, hostile, 2),
    stroll: distances(grid, standing, hostile, 1),
    adjacent,
    diagonal,
    sight,
  };
}
