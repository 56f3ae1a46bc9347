import { COLOURS, EMPTY } from '../../board/colour.ts';
import type { Point } from '../../board/point.ts';
import { findUnits } from './kinship.ts';
import { countLife, type Facts } from './life.ts';
import { countPoints, heatLead } from './points.ts';
import { spreadHeat } from './reach.ts';
import { CAUGHT, SAFE, type Belief, type Scene } from './scene.ts';
import { readTactics } from './tactics.ts';
import { FULL, Sums } from './terms.ts';

/** `fates` says of each stone that the user has overruled whether it is dead. */
export function findFacts(scene: Scene, fates: ReadonlyMap<Point, boolean>): Facts {
  const overruled = scene.chains.map(([stone]) =>
    fates.has(stone) ? (fates.get(stone) ? -FULL : FULL) : null,
  );
  const tactics = readTactics(scene).map((read, chain) => {
    const life = overruled[chain];
    return life === null ? read : life > 0 ? SAFE : CAUGHT;
  });
  return { overruled, tactics, units: findUnits(scene, tactics) };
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

const withLife = ({ cells }: Scene, belief: Belief, life: readonly number[]): Belief => ({
  life,
  ownership: belief.ownership.map((value, point) =>
    cells[point] === EMPTY ? value : (cells[point] * life[point]) | 0,
  ),
});

export function weighLife(scene: Scene, facts: Facts, belief: Belief, weights: Int16Array): Belief {
  const sums = new Sums(weights, scene.chains.length);
  countLife(scene, facts, belief, sums);
  const life = scene.chainOf.map((chain) =>
    chain < 0 ? 0 : (facts.overruled[chain] ?? sums.outlook(chain)),
  );
  return withLife(scene, belief, life);
}

export function weighPoints(scene: Scene, belief: Belief, weights: Int16Array): Belief {
  const sums = new Sums(weights, scene.grid.area);
  countPoints(scene, belief, sums);
  const ownership = [...belief.ownership];
  for (const point of scene.empties) ownership[point] = sums.outlook(point);
  return { life: belief.life, ownership };
}
