import type { Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { gridOf } from '../grid.ts';
import { findFacts, type Facts } from './facts.ts';
import { countLife, LIFE_TABLES, measureChains, type ChainMeasures } from './life.ts';
import { countPoints, POINT_TABLES } from './points.ts';
import { makeScene, withLife, type Belief, type Scene } from './scene.ts';
import { FULL, slotCount, Sums, type WeightTable } from './terms.ts';
import WEIGHTS from './weights.json' with { type: 'json' };

export interface RoundWeights {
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
export const weigh = (scene: Scene, facts: Facts, rounds: readonly RoundWeights[]): Belief =>
  rounds.reduce(
    (belief, { life, points }) => weighPoints(scene, weighLife(scene, facts, belief, life), points),
    facts.hope,
  );

/** Weights by table. A string holds one row of a table, which keeps the file small enough to read. */
export type StoredTables = Readonly<Record<string, readonly string[]>>;

export interface StoredRound {
  readonly life: StoredTables;
  readonly points: StoredTables;
}

function unpack(tables: readonly WeightTable[], stored: StoredTables): Int16Array {
  const weights = tables.flatMap((table) => {
    const values = (stored[table.name] ?? []).flatMap((row) => row.split(' ').map(Number));
    if (values.length !== slotCount(table)) throw new Error(`The table "${table.name}" must be fitted again`);
    return values;
  });
  return Int16Array.from(weights);
}

let rounds: RoundWeights[] | undefined;

const fittedRounds = (): RoundWeights[] =>
  (rounds ??= (WEIGHTS as readonly StoredRound[]).map(({ life, points }) => ({
    life: unpack(LIFE_TABLES, life),
    points: unpack(POINT_TABLES, points),
  })));

type Stones = Pick<Position, 'width' | 'height' | 'cells'>;

/** Who owns what, by the fitted weights. `fates` says of each overruled stone whether it is dead. */
export function believe(board: Stones, fates: ReadonlyMap<Point, boolean> = new Map()): Belief {
  const scene = makeScene(gridOf(board), board.cells);
  return weigh(scene, findFacts(scene, fates), fittedRounds());
}

/** A belief with its grounds: the measures of each chain, by the index that `chainOf` gives for its stones. */
export interface Grounds extends Pick<Belief, 'ownership'>, Pick<Scene, 'chainOf'> {
  readonly measures: ChainMeasures;
}

export function groundsOf(board: Stones): Grounds {
  const scene = makeScene(gridOf(board), board.cells);
  const facts = findFacts(scene, new Map());
  const belief = weigh(scene, facts, fittedRounds());
  return {
    ownership: belief.ownership,
    chainOf: scene.chainOf,
    measures: measureChains(scene, facts, belief),
  };
}
