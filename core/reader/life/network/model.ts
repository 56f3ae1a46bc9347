import { FEATURES, Graph, KINDS, MOST_THINGS, PART, SPOTS, WHOLE } from './graph.ts';
import { Kernel, ROW_BYTES, WIDTH } from './kernel.ts';
import { MATRICES, MULTIPLY, SPREAD, STEPS, TABLES, VIEWS, type Step } from './plan.ts';

/** What is said of a position: the odds that the mover wins, and the size of the proof if he does and if he does not. */
export const OUTPUTS = 3;

/** The rows of one side's weights: the matrices, one row that scores a move, one for each output, and the features. */
export const SCORE_ROW = MATRICES.length * WIDTH;
export const OUTPUT_ROWS = SCORE_ROW + 1;
export const FEATURE_ROWS = OUTPUT_ROWS + OUTPUTS;

/** As stored. A row is a character for its scale and one for each weight, or nothing if training never met it. */
export type Weights = readonly string[];

/** The characters from `#` to `}` stand for the levels on either side of zero. */
export const LEVELS = 45;
export const ZERO_SIGN = 80;
/** The weight of the highest level, for each level of the scale. */
export const scaleOf = (level: number): number => ((level + LEVELS) * (level + LEVELS)) / 1024;

/**
 * A small network that ranks one side's moves and judges the position. Spots and chains pass messages along their
 * links, as `plan.ts` lays out. It decides only what the search tries first, never a result.
 */
export class Model {
  readonly kernel = new Kernel();
  readonly graph = new Graph(this.kernel);
  /** Left by `run`: each move's score and the outputs, all in bits. */
  readonly scores = this.#reserveFloats(MOST_THINGS);
  readonly outputs = this.#reserveFloats(OUTPUTS);
  /** Left by `run`: the address of each table, and of the end of the last. */
  readonly tables = new Int32Array(TABLES.length + 1);
  /** The address of each kind's list in the graph. */
  readonly lists = Int32Array.from(this.graph.lists, ({ byteOffset }) => byteOffset);

  constructor() {
    this.tables[0] = this.kernel.reserve(TABLES.length * MOST_THINGS);
  }

  /** Puts so many rows of weights in memory, and returns their address. */
  load(weights: Weights, rows: number): number {
    const { floats } = this.kernel;
    const address = this.kernel.reserve(rows);
    for (let row = 0; row < weights.length; row++) {
      const signs = weights[row];
      const step = scaleOf(signs.charCodeAt(0) - ZERO_SIGN) / LEVELS;
      for (let i = 1; i < signs.length; i++)
        floats[address / 4 + row * WIDTH + i - 1] = (signs.charCodeAt(i) - ZERO_SIGN) * step;
    }
    return address;
  }

  /** Looks at the graph, with the weights at this address. */
  run(weights: number): void {
    const { tables, lists } = this;
    const { routines, floats } = this.kernel;
    const { counts, moves } = this.graph;
    for (let table = 0; table < TABLES.length; table++)
      tables[table + 1] = tables[table] + counts[TABLES[table]] * ROW_BYTES;
    floats.fill(0, tables[0] >> 2, tables[TABLES.length] >> 2);
    const features = weights + FEATURE_ROWS * ROW_BYTES;
    for (let kind = 0; kind < KINDS; kind++)
      routines.lookUp(tables[kind], features, lists[kind], counts[kind], FEATURES[kind]);
    for (let i = 0; i < STEPS.length; i++) {
      const step = STEPS[i];
      const { does, by, end } = step;
      const to = tables[step.to];
      const from = tables[step.from];
      const rows = counts[TABLES[step.to]];
      if (does === MULTIPLY)
        routines.multiply(to, from, weights + by * WIDTH * ROW_BYTES, rows, WIDTH, ROW_BYTES, 4);
      else if (does === SPREAD)
        routines.spread(to, from, lists[by] + 2 * end, lists[by] + 2 - 2 * end, this.linksOf(step));
      else routines.mask(to, to, rows);
    }
    routines.dot(this.scores.byteOffset, tables[VIEWS[SPOTS]], weights + SCORE_ROW * ROW_BYTES, moves);
    routines.dot(this.outputs.byteOffset, weights + OUTPUT_ROWS * ROW_BYTES, tables[VIEWS[WHOLE]], OUTPUTS);
  }

  /** How many links a step spreads along. */
  linksOf({ to, from, by, end }: Step): number {
    return this.graph.counts[by === PART ? TABLES[end === 1 ? to : from] : by];
  }

  #reserveFloats(length: number): Float32Array {
    const start = this.kernel.reserve(Math.ceil(length / WIDTH)) / 4;
    return this.kernel.floats.subarray(start, start + length);
  }
}
