import { ROWS } from './sight.ts';

/** The units of the first layer, and of the second. */
export const WIDE = 64;
export const NARROW = 16;
/** A weight of the first layer is stored as a byte, in these parts. Sums of such are exact, in any order. */
export const PARTS = 32;

/** Where each part of the later layers begins. */
export const BIASES = WIDE * NARROW;
export const OUTPUT = BIASES + NARROW;
const LATER_WEIGHTS = OUTPUT + NARROW;

export interface Weights {
  /** The first layer, in base 64. */
  readonly first: string;
  readonly later: readonly number[];
}

/** Scores a move by what is seen from its point. The scores of a position's moves are their log-odds. */
export class Network {
  readonly first = new Float32Array(ROWS * WIDE);
  readonly later = new Float32Array(LATER_WEIGHTS);
  /** Left by `score`. */
  readonly wide = new Float32Array(WIDE);
  readonly narrow = new Float32Array(NARROW);

  load({ first, later }: Weights): this {
    const bytes = Int8Array.from(atob(first), (sign) => sign.charCodeAt(0));
    if (bytes.length !== this.first.length) throw new Error('The instinct must be trained again');
    bytes.forEach((byte, i) => (this.first[i] = byte / PARTS));
    this.later.set(later);
    return this;
  }

  /** The rows come four at a time, which halves the time that their sums take. */
  score(rows: Int16Array, count: number): number {
    const { first, later, wide, narrow } = this;
    wide.fill(0);
    for (let i = 0; i < count; i += 4) {
      const a = rows[i] * WIDE;
      const b = rows[i + 1] * WIDE;
      const c = rows[i + 2] * WIDE;
      const d = rows[i + 3] * WIDE;
      for (let unit = 0; unit < WIDE; unit++)
        wide[unit] += first[a + unit] + first[b + unit] + first[c + unit] + first[d + unit];
    }
    for (let each = 0; each < NARROW; each++) narrow[each] = later[BIASES + each];
    for (let unit = 0; unit < WIDE; unit++) {
      const value = wide[unit];
      if (value <= 0) continue;
      for (let each = 0; each < NARROW; each++) narrow[each] += value * later[unit * NARROW + each];
    }
    let score = 0;
    for (let each = 0; each < NARROW; each++)
      if (narrow[each] > 0) score += narrow[each] * later[OUTPUT + each];
    return score;
  }
}
