import { BIASES, NARROW, Network, OUTPUT, PARTS, WIDE, type Weights } from '../../core/instinct/network.ts';
import type { Random } from '../../core/random.ts';

/** A move that was open to the player. It stands for `weight` moves, where those are only sampled. */
export interface Option {
  readonly rows: Int16Array;
  count: number;
  weight: number;
}

/** The later layers are met in every lesson, and so learn more slowly than a row of the first. */
const LATER_RATE = 0.15;
/** A smaller error is mended only now and then, and then as if it were this large. */
const LEAST_ERROR = 0.1;
const LARGEST = 127 / PARTS;

/** Fits the network by gradient descent, a position at a time. */
export class Learner {
  readonly network = new Network();
  readonly #random: Random;
  readonly #narrowSlope = new Float32Array(NARROW);
  readonly #units = new Int32Array(WIDE);
  readonly #slopes = new Float32Array(WIDE);

  constructor(random: Random) {
    const { first, later } = this.network;
    this.#random = random;
    for (let i = 0; i < first.length; i++) first[i] = (random() - 0.5) * 0.3;
    for (let i = 0; i < later.length; i++) later[i] = (random() - 0.5) * (i < OUTPUT ? 0.4 : 1);
  }

  weights(): Weights {
    const { first, later } = this.network;
    const bytes = Int8Array.from(first, (weight) =>
      Math.round(PARTS * Math.max(-LARGEST, Math.min(LARGEST, weight))),
    );
    return {
      first: Buffer.from(bytes.buffer).toString('base64'),
      later: [...later].map((weight) => Number(weight.toFixed(4))),
    };
  }

  /** The first option is the move that was played. Returns the chance that it was given. */
  learn(options: readonly Option[], rate: number): number {
    const odds = options.map(({ rows, count, weight }) => weight * Math.exp(this.network.score(rows, count)));
    const total = odds.reduce((sum, each) => sum + each);
    options.forEach((option, i) => {
      const error = odds[i] / total - Number(i === 0);
      if (Math.abs(error) >= LEAST_ERROR) this.#mend(option, rate * error);
      else if (this.#random() * LEAST_ERROR < Math.abs(error))
        this.#mend(option, rate * Math.sign(error) * LEAST_ERROR);
    });
    return odds[0] / total;
  }

  #mend({ rows, count }: Option, step: number): void {
    const { first, later, wide, narrow } = this.network;
    const [narrowSlope, units, slopes] = [this.#narrowSlope, this.#units, this.#slopes];
    this.network.score(rows, count);
    for (let each = 0; each < NARROW; each++) {
      narrowSlope[each] = narrow[each] > 0 ? step * later[OUTPUT + each] : 0;
      later[OUTPUT + each] -= LATER_RATE * step * Math.max(0, narrow[each]);
      later[BIASES + each] -= LATER_RATE * narrowSlope[each];
    }
    let active = 0;
    for (let unit = 0; unit < WIDE; unit++) {
      if (wide[unit] <= 0) continue;
      const value = LATER_RATE * wide[unit];
      let slope = 0;
      for (let each = 0, at = unit * NARROW; each < NARROW; each++, at++) {
        slope += narrowSlope[each] * later[at];
        later[at] -= narrowSlope[each] * value;
      }
      units[active] = unit;
      slopes[active++] = slope;
    }
    for (let i = 0; i < count; i++) {
      const at = rows[i] * WIDE;
      for (let each = 0; each < active; each++) first[at + units[each]] -= slopes[each];
    }
  }
}
