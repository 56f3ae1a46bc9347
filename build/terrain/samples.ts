import { readFileSync } from 'node:fs';
import { BLACK, WHITE } from '../../core/board/colour.ts';
import { parseVertex, type Point } from '../../core/board/point.ts';
import { emptyPosition, withCells, type Position } from '../../core/board/position.ts';

/** A position with each point's owner, from 1 (Black) to -1 (White). */
export interface Sample {
  readonly position: Position;
  readonly truth: readonly number[];
  /** Whether it is kept out of the fit. */
  readonly isHeldOut: boolean;
}

interface StoredSample {
  readonly move: number;
  readonly size: number;
  readonly black: readonly string[];
  readonly white: readonly string[];
  /** A letter a point, from `a` (White's) through `k` to `u` (Black's). */
  readonly own: string;
}

/** Every fifth game is held out whole, since the positions of one game resemble each other. */
const HELD_OUT_EVERY = 5;

/** Reads a file of JSON lines. A game's positions are in order, so a new game starts where the move falls. */
export function readSamples(file: string): Sample[] {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  let game = 0;
  let lastMove = 0;
  return lines.map((text) => {
    const { move, size, black, white, own } = JSON.parse(text) as StoredSample;
    if (move <= lastMove) game++;
    lastMove = move;
    const empty = emptyPosition({ width: size, height: size });
    const points = (vertices: readonly string[]): Point[] =>
      vertices.flatMap((each) => parseVertex(empty, each) ?? []);
    return {
      position: withCells(withCells(empty, points(black), BLACK), points(white), WHITE),
      truth: [...own].map((letter) => (letter.charCodeAt(0) - 'k'.charCodeAt(0)) / 10),
      isHeldOut: game % HELD_OUT_EVERY === 0,
    };
  });
}

/** The true ownership from which a point counts as owned. */
export const OWNED = { firm: 0.5, wide: 0.2 } as const;

export interface Agreement {
  readonly f1: number;
  /** The share of the claims that clearly belong to the other side. */
  readonly opposite: number;
}

/** `claimOf` gives a point's claimed owner, or 0. That a stone stands on its own point counts for nothing. */
export function agreement(
  samples: readonly Sample[],
  measure: keyof typeof OWNED,
  claimOf: (sample: number, point: Point) => number,
): Agreement {
  let [claimed, owned, agreed, opposite] = [0, 0, 0, 0];
  samples.forEach(({ position, truth }, sample) => {
    position.cells.forEach((stone, point) => {
      const owner = Math.abs(truth[point]) >= OWNED[measure] ? Math.sign(truth[point]) : 0;
      if (owner !== 0 && owner !== stone) owned++;
      const claim = claimOf(sample, point);
      if (claim === 0 || claim === stone) return;
      claimed++;
      if (claim === owner) agreed++;
      if (claim * truth[point] <= -OWNED.firm) opposite++;
    });
  });
  return { f1: (2 * agreed) / (claimed + owned), opposite: opposite / claimed };
}
