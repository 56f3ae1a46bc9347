import { COLOURS, EMPTY } from '../../board/colour.ts';
import { countLife, type Facts } from './life.ts';
import { countPoints, heatLead } from './points.ts';
import { spreadHeat } from './reach.ts';
import { CAUGHT, type Belief, type Scene } from './scene.ts';
import { FULL, Sums } from './terms.ts';

/** The weights of one round, which first weighs each chain's life and then each empty point's owner. */
export interface Round {
  readonly life: Int16Array;
  readonly points: Int16Array;
}

/** Every chain lives unless the reader has caught it, and a point goes by the heat. */
export function firstBelief(scene: Scene, { tactics }: Facts): Belief {
  const { cells, chainOf } = scene;
  const life = cells.map((cell, point) =>
    cell === EMPTY ? 0 : tactics[chainOf[point]] === CAUGHT ? -FULL : FULL,
  );
  const [[, , black], [, , white]] = COLOURS.map((colour) => spreadHeat(scene, life, colour));
  return withLife(scene, { life, ownership: black.map((heat, point) => heatLead(heat, white[point])) }, life);
}

export const withLife = ({ cells }: Scene, belief: Belief, life: readonly number[]): Belief => ({
  life,
  ownership: belief.ownership.map((value, point) =>
    cells[point] === EMPTY ? value : (cells[point] * life[point]) | 0,
  ),
});

export function weighLife(scene: Scene, facts: Facts, belief: Belief, weights: Int16Array): Belief {
  const sums = new Sums(weights, scene.chains.length);
  countLife(scene, facts, belief, sums);
  const life = scene.chainOf.map((chain) => (chain < 0 ? 0 : sums.outlook(chain)));
  return withLife(scene, belief, life);
}

export function weighPoints(scene: Scene, belief: Belief, weights: Int16Array): Belief {
  const sums = new Sums(weights, scene.grid.area);
  countPoints(scene, belief, sums);
  const ownership = [...belief.ownership];
  for (const point of scene.empties) ownership[point] = sums.outlook(point);
  return { life: belief.life, ownership };
}
