import { BLACK, COLOURS, EMPTY } from '../../board/colour.ts';
import type { Point } from '../../board/point.ts';
import { believedEyes, immortalChainIds, ONE_EYE, scenePieces, walledEyes, type EyeSpace } from './eyes.ts';
import { findDomains, findUnits, type StoneSets } from './kinship.ts';
import { heatLead } from './points.ts';
import { spreadHeat } from './reach.ts';
import { CAUGHT, SAFE, withLife, zeros, type Belief, type Scene } from './scene.ts';
import { readTactics } from './tactics.ts';
import { FULL, type Measure } from './terms.ts';

export type FactName =
  | 'tactics'
  | 'prey'
  | 'line'
  | 'cuts'
  | 'walledEyes'
  | 'walledSpaces'
  | 'outerLiberties'
  | 'confinement'
  | 'hopedEyes'
  | 'hopedSpace';

/** What is known of the chains before the first round. */
export interface Facts {
  /** For each chain, its life if the user or a proof has settled it. */
  readonly certain: readonly (number | null)[];
  readonly units: StoneSets;
  /** Every chain lives unless the reader has caught it, and a point goes by the heat. */
  readonly hope: Belief;
  readonly measures: Readonly<Record<FactName, Measure>>;
}

function hopeOf(scene: Scene, tactics: readonly number[]): Belief {
  const { cells, chainOf } = scene;
  const life = cells.map((cell, point) =>
    cell === EMPTY ? 0 : tactics[chainOf[point]] === CAUGHT ? -FULL : FULL,
  );
  const [[, , black], [, , white]] = COLOURS.map((colour) => spreadHeat(scene, life, colour));
  return withLife(
    scene,
    black.map((heat, point) => heatLead(heat, white[point])),
    life,
  );
}

/** For each chain, what `measure` makes of the class that it is in. */
function byChain<Value>(
  { chainOf }: Scene,
  classes: StoneSets,
  measure: (stones: readonly Point[]) => Value,
): Value[] {
  const values: Value[] = [];
  for (const stones of classes) {
    const value = measure(stones);
    for (const stone of stones) values[chainOf[stone]] = value;
  }
  return values;
}

/** What is on the points beside some stones, each once. */
function beside<Thing>(
  { grid }: Scene,
  stones: readonly Point[],
  thingAt: (point: Point) => Thing | null,
): Thing[] {
  const things: Thing[] = [];
  for (const stone of stones) {
    for (const next of grid.neighbours[stone]) {
      const thing = thingAt(next);
      if (thing !== null && !things.includes(thing)) things.push(thing);
    }
  }
  return things;
}

const halfEyesIn = (spaces: readonly EyeSpace[]): number =>
  spaces.reduce((sum, { halfEyes }) => sum + halfEyes, 0);

/** `fates` says of each stone that the user has overruled whether it is dead. */
export function findFacts(scene: Scene, fates: ReadonlyMap<Point, boolean>): Facts {
  const { grid, cells, chains, chainOf } = scene;
  const immortal = COLOURS.flatMap((colour) => [...immortalChainIds(scene, colour)]);
  const isFull = scene.empties.length === 0;
  const certain = chains.map(([stone], chain) =>
    fates.get(stone) ? -FULL : fates.has(stone) || immortal.includes(chain) || isFull ? FULL : null,
  );
  const tactics = readTactics(scene).map((read, chain) =>
    certain[chain] === null ? read : certain[chain] === FULL ? SAFE : CAUGHT,
  );
  const sideOf = ([stone]: readonly Point[]): number => (cells[stone] === BLACK ? 0 : 1);

  const walled = COLOURS.map((colour) => walledEyes(scene, colour));
  const units = findUnits(scene, tactics, walled);
  const unitOf = byChain(scene, units, (stones) => stones);
  const eyes = byChain(scene, units, (stones) =>
    beside(scene, stones, (point) => walled[sideOf(stones)][point]),
  );
  const hope = hopeOf(scene, tactics);
  const hoped = COLOURS.map((colour) => believedEyes(scene, hope, colour));
  const hopes = byChain(scene, findDomains(scene, hope), (stones) =>
    beside(scene, stones, (point) => hoped[sideOf(stones)][point]),
  );
  const enemies = chains.map((stones) =>
    beside(scene, stones, (point) => (cells[point] === -cells[stones[0]] ? chainOf[point] : null)),
  );
  const outerLiberties = (stones: readonly Point[]): number =>
    beside(scene, stones, (point) =>
      cells[point] === EMPTY && !walled[sideOf(stones)][point] ? point : null,
    ).length;

  const confinement = zeros(chains.length);
  for (const colour of COLOURS) {
    for (const points of scenePieces(
      scene,
      cells.map((cell) => cell !== -colour),
    )) {
      const free = points.filter((point) => cells[point] === EMPTY).length;
      for (const point of points) if (cells[point] !== EMPTY) confinement[chainOf[point]] = free;
    }
  }

  const measures = {
    confinement,
    tactics,
    prey: enemies.map((each) => each.reduce((most, enemy) => Math.max(most, tactics[enemy]), SAFE)),
    line: chains.map((stones) => stones.reduce((most, stone) => Math.max(most, grid.lines[stone]), 1)),
    cuts: enemies.map((each) => new Set(each.map((enemy) => unitOf[enemy])).size),
    walledEyes: eyes.map(halfEyesIn),
    walledSpaces: eyes.map((spaces) => spaces.filter(({ halfEyes }) => halfEyes >= ONE_EYE).length),
    outerLiberties: byChain(scene, units, outerLiberties),
    hopedEyes: hopes.map(halfEyesIn),
    hopedSpace: hopes.map((spaces) => spaces.reduce((sum, { points }) => sum + points.length, 0)),
  };
  return { certain, units, hope, measures };
}
