import type { Facts } from './facts.ts';
import { countLife } from './life.ts';
import { countPoints } from './points.ts';
import { withLife, type Belief, type Scene } from './scene.ts';
import { FULL, Sums } from './terms.ts';

export interface Round {
  readonly life: Int16Array;
  readonly points: Int16Array;
}

/**
 * A chain with this much life counts as fully alive. Otherwise every move beside a large, sound group would
 * change its life a little, and make the border of its terrain flicker at the far end.
 */
const SOUND_LIFE = 45;

const steadied = (life: number): number =>
  life > 0 ? Math.min(FULL, Math.round((life * FULL) / SOUND_LIFE)) : life;

export function weighLife(scene: Scene, facts: Facts, belief: Belief, weights: Int16Array): Belief {
  const sums = new Sums(weights, scene.chains.length);
  countLife(scene, facts, belief, sums);
  const life = scene.chainOf.map((chain) =>
    chain < 0 ? 0 : (facts.certain[chain] ?? steadied(sums.outlook(chain))),
  );
  return withLife(scene, belief.ownership, life);
}

export function weighPoints(scene: Scene, belief: Belief, weights: Int16Array): Belief {
  const sums = new Sums(weights, scene.grid.area);
  countPoints(scene, belief, sums);
  const ownership = [...belief.ownership];
  for (const point of scene.empties) ownership[point] = sums.outlook(point);
  return { life: belief.life, ownership };
}

/** Each round weighs the chains' life by the terrain around them, and then the terrain by the chains' life. */
export const weigh = (scene: Scene, facts: Facts, rounds: readonly Round[]): Belief =>
  rounds.reduce(
    (belief, { life, points }) => weighPoints(scene, weighLife(scene, facts, belief, life), points),
    facts.hope,
  );
