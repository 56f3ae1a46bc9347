/** Chances, shares and ownership are whole numbers of hundredths, so that no sum depends on its order. */
export const FULL = 100;

/** A weight of this size moves the log-odds by one. */
export const WEIGHT_UNIT = 1000;

/** One whole number for each item: a point, or a chain. */
export type Measure = ArrayLike<number>;

/** For each measure, the values at which a new band starts. */
export type Bands<Name extends string> = Readonly<Record<Name, readonly number[]>>;

/** Hears that an item takes `amount` hundredths of the weight in a slot. Mapping sums them, and fitting notes them. */
export interface SlotSink {
  add(item: number, slot: number, amount: number): void;
}

/** A table of weights, with a weight for each combination of its measures' bands. */
export interface WeightTable {
  readonly name: string;
  readonly shape: readonly number[];
  readonly firstSlot: number;
}

export const slotCount = ({ shape }: WeightTable): number =>
  shape.reduce((product, side) => product * side, 1);

export const endSlot = (tables: readonly WeightTable[]): number =>
  tables.reduce((sum, each) => sum + slotCount(each), 0);

/** Measures are clamped to this range before they are banded. */
const LIMIT = 255;

function bandLookup(starts: readonly number[]): Uint8Array {
  return Uint8Array.from(
    { length: 2 * LIMIT + 1 },
    (_, i) => starts.filter((start) => i - LIMIT >= start).length,
  );
}

/** An additive model: an item's log-odds are the sum of one weight from each table. */
export class Terms<Name extends string> {
  readonly tables: WeightTable[] = [];
  readonly #names: readonly Name[];
  readonly #lookups: readonly Uint8Array[];
  readonly #axes: readonly (readonly number[])[];
  /** Reused between calls, since making typed arrays costs more than filling them. */
  #banded: Uint8Array[] = [];

  /** Each term names the one, two or three measures of its table. */
  constructor(bands: Bands<Name>, terms: readonly (readonly Name[])[]) {
    this.#names = [...new Set(terms.flat())];
    this.#lookups = this.#names.map((name) => bandLookup(bands[name]));
    this.#axes = terms.map((term) => term.map((name) => this.#names.indexOf(name)));
    for (const term of terms) {
      const shape = term.map((name) => bands[name].length + 1);
      this.tables.push({ name: term.join(' by '), shape, firstSlot: endSlot(this.tables) });
    }
  }

  count(
    measures: Readonly<Record<Name, Measure>>,
    items: readonly number[],
    amount: number,
    tally: SlotSink,
  ): void {
    const { length } = items;
    if (length > (this.#banded[0]?.length ?? -1))
      this.#banded = this.#names.map(() => new Uint8Array(length));
    const banded = this.#banded;
    this.#names.forEach((name, index) => {
      const [measure, lookup, bands] = [measures[name], this.#lookups[index], banded[index]];
      for (let i = 0; i < length; i++) {
        const value = measure[items[i]];
        bands[i] = lookup[value > LIMIT ? 2 * LIMIT : value < -LIMIT ? 0 : value + LIMIT];
      }
    });
    this.tables.forEach(({ shape, firstSlot }, index) => {
      const [a, b = a, c = a] = this.#axes[index].map((axis) => banded[axis]);
      const third = shape.length > 2 ? 1 : 0;
      const second = shape.length > 1 ? (shape[2] ?? 1) : 0;
      const first = (shape[1] ?? 1) * (shape[2] ?? 1);
      for (let i = 0; i < length; i++) {
        tally.add(items[i], firstSlot + a[i] * first + b[i] * second + c[i] * third, amount);
      }
    });
  }
}

/** Sums each item's weights. */
export class Sums implements SlotSink {
  readonly #weights: Int16Array;
  readonly #sums: Int32Array;

  constructor(weights: Int16Array, items: number) {
    this.#weights = weights;
    this.#sums = new Int32Array(items);
  }

  add(item: number, slot: number, amount: number): void {
    this.#sums[item] += this.#weights[slot] * amount;
  }

  /** From -100 to 100: the chance of yes less the chance of no. */
  outlook(item: number): number {
    const sum = this.#sums[item];
    return (Math.sign(sum) * Math.round(FULL * Math.tanh(Math.abs(sum) / (2 * FULL * WEIGHT_UNIT)))) | 0;
  }
}
