import type { Random } from '../../../core/random.ts';
import { FEATURE_COUNT } from '../../../core/reader/life/features.ts';
import { FEATURES, KINDS, MOST_THINGS, PART, SPOTS, WHOLE } from '../../../core/reader/life/network/graph.ts';
import { ROW_BYTES, WIDTH } from '../../../core/reader/life/network/kernel.ts';
import {
  FEATURE_ROWS,
  LEVELS,
  Model,
  OUTPUT_ROWS,
  OUTPUTS,
  scaleOf,
  SCORE_ROW,
  ZERO_SIGN,
  type Weights,
} from '../../../core/reader/life/network/model.ts';
import { MATRICES, MULTIPLY, SPREAD, STEPS, TABLES, VIEWS } from '../../../core/reader/life/network/plan.ts';
import { unpackGraph, type Lesson } from './lesson.ts';

const ROWS = FEATURE_ROWS + FEATURE_COUNT;
const MATRIX_BYTES = WIDTH * ROW_BYTES;
/** How much each part of a lesson counts, beside the move that wins. */
const RESISTANCE = 0.25;
const SIZE = 0.25;
/** A win counts for more by this many bits for each bit that its proof was smaller than expected, up to a limit. */
const THRIFT = 0.6;
const MOST_THRIFT = 1.5;
/** Adam's two rates of forgetting, and the decay of the weights. */
const FORGETTING = [0.1, 0.005];
const DECAY = 0.02;
/** A feature is met in few lessons, so it learns faster than a matrix. */
const FEATURE_PACE = 2;
/** Features that were met in fewer batches than this are left out. */
const FEWEST_MEETINGS = 20;

/** A matrix whose input is a sum of many rows starts smaller, and learns more slowly. */
function paceOf(row: number): number {
  if (row >= SCORE_ROW) return row >= FEATURE_ROWS ? FEATURE_PACE : 1;
  const source = MATRICES[Math.floor(row / WIDTH)];
  if (!source || source[0] === WHOLE) return 1;
  return source[1] !== PART ? 1 / 2 : source[0] === SPOTS ? 1 / 10 : 1 / 4;
}

/** Fits one side's weights by gradient descent, running the model's own steps backwards. */
export class Learner {
  readonly tally = { lessons: 0, wins: 0, movesRight: 0, resultsRight: 0, sizeError: 0 };
  readonly #model = new Model();
  /** Addresses in the model's memory. */
  readonly #weights: number;
  readonly #slopes: number;
  readonly #transposed: number;
  /** From a table to its errors. */
  readonly #toErrors: number;
  readonly #means = new Float32Array(ROWS * WIDTH);
  readonly #squares = new Float32Array(ROWS * WIDTH);
  readonly #isMet = new Uint8Array(ROWS);
  readonly #meetings = new Int32Array(ROWS);
  readonly #known: Weights;

  constructor(weights: Weights, random: Random) {
    const { kernel, tables } = this.#model;
    this.#known = weights;
    this.#weights = this.#model.load(weights, ROWS);
    this.#slopes = kernel.reserve(ROWS);
    this.#transposed = kernel.reserve(SCORE_ROW);
    this.#toErrors = kernel.reserve(TABLES.length * MOST_THINGS) - tables[0];
    for (let row = 0; row < ROWS && weights.length === 0; row++) {
      const values = this.#row(this.#weights, row);
      for (let i = 0; i < WIDTH; i++) values[i] = (random() - 0.5) * 0.2 * Math.min(1, paceOf(row));
      if (row < SCORE_ROW && !MATRICES[Math.floor(row / WIDTH)]) values[row % WIDTH] += 0.7;
    }
    this.#transpose();
  }

  weights(): Weights {
    return Array.from(this.#meetings, (meetings, row) => {
      if (meetings < FEWEST_MEETINGS && !this.#known[row]) return '';
      const values = [...this.#row(this.#weights, row)];
      const largest = Math.max(...values.map(Math.abs));
      let scale = 1 - LEVELS;
      while (scale < LEVELS && scaleOf(scale) < largest) scale++;
      const levels = values.map((value) => Math.round((LEVELS * value) / Math.max(largest, scaleOf(scale))));
      return String.fromCharCode(...[scale, ...levels].map((level) => ZERO_SIGN + level));
    });
  }

  /** Takes one step for a batch of lessons. */
  learn(lessons: readonly Lesson[], rate: number): void {
    const { graph } = this.#model;
    for (const lesson of lessons) {
      unpackGraph(lesson.graph, graph);
      this.#model.run(this.#weights);
      this.#findErrors(lesson);
      this.#findSlopes();
      for (let kind = 0; kind < KINDS; kind++) {
        const list = graph.lists[kind];
        for (let i = graph.counts[kind] * FEATURES[kind] - 1; i >= 0; i--)
          this.#isMet[FEATURE_ROWS + list[i]] = 1;
      }
    }
    this.#isMet.fill(1, 0, FEATURE_ROWS);
    for (let row = 0; row < ROWS; row++) if (this.#isMet[row]) this.#descend(row, rate * paceOf(row));
    this.#isMet.fill(0);
    this.#transpose();
  }

  #row(table: number, row: number): Float32Array {
    return this.#model.kernel.floats.subarray(table / 4 + row * WIDTH, table / 4 + (row + 1) * WIDTH);
  }

  /** Replaces the scores and the outputs with their errors. */
  #findErrors({ isWon, best, size }: Lesson): void {
    const { scores, outputs } = this.#model;
    const { moves } = this.#model.graph;
    const sized = isWon ? 1 : 2;
    const excess = outputs[sized] - size;
    let top = 0;
    let total = 0;
    for (let move = 1; move < moves; move++) if (scores[move] > scores[top]) top = move;
    const highest = scores[top];
    for (let move = 0; move < moves; move++)
      total += scores[move] = Math.exp((scores[move] - highest) * Math.LN2);
    const thrift = Math.max(-MOST_THRIFT, Math.min(MOST_THRIFT, THRIFT * excess));
    const weight = best < 0 ? 0 : isWon ? 2 ** thrift : RESISTANCE;
    for (let move = 0; move < moves; move++)
      scores[move] = weight * (scores[move] / total - Number(move === best));
    this.tally.lessons++;
    this.tally.wins += Number(isWon);
    this.tally.movesRight += Number(isWon && top === best);
    this.tally.resultsRight += Number(outputs[0] > 0 === isWon);
    this.tally.sizeError += Math.abs(excess);
    outputs[0] = 1 / (1 + Math.exp(-outputs[0] * Math.LN2)) - Number(isWon);
    outputs[sized] = SIZE * Math.max(-3, Math.min(3, excess));
    outputs[3 - sized] = 0;
  }

  #findSlopes(): void {
    const model = this.#model;
    const { tables, lists, scores, outputs } = model;
    const { routines, floats } = model.kernel;
    const { counts, moves } = model.graph;
    const [weights, slopes, errors] = [this.#weights, this.#slopes, this.#toErrors];
    const [spots, whole] = [tables[VIEWS[SPOTS]], tables[VIEWS[WHOLE]]];
    const [score, output] = [SCORE_ROW * ROW_BYTES, OUTPUT_ROWS * ROW_BYTES];
    floats.fill(0, (tables[0] + errors) >> 2, (tables[TABLES.length] + errors) >> 2);
    routines.multiply(spots + errors, scores.byteOffset, weights + score, moves, 1, 4, 0);
    routines.multiply(slopes + score, scores.byteOffset, spots, 1, moves, 0, 4);
    routines.multiply(whole + errors, outputs.byteOffset, weights + output, 1, OUTPUTS, 0, 4);
    routines.multiply(slopes + output, outputs.byteOffset, whole, OUTPUTS, 1, 4, 0);
    for (let i = STEPS.length - 1; i >= 0; i--) {
      const step = STEPS[i];
      const { does, by, end } = step;
      const to = tables[step.to];
      const from = tables[step.from];
      const rows = counts[TABLES[step.to]];
      if (does === MULTIPLY) {
        routines.multiply(
          from + errors,
          to + errors,
          this.#transposed + by * MATRIX_BYTES,
          rows,
          WIDTH,
          ROW_BYTES,
          4,
        );
        routines.multiply(slopes + by * MATRIX_BYTES, from, to + errors, WIDTH, rows, 4, ROW_BYTES);
      } else if (does === SPREAD)
        routines.spread(
          from + errors,
          to + errors,
          lists[by] + 2 - 2 * end,
          lists[by] + 2 * end,
          model.linksOf(step),
        );
      else routines.mask(to + errors, to, rows);
    }
    const features = slopes + FEATURE_ROWS * ROW_BYTES;
    for (let kind = 0; kind < KINDS; kind++)
      routines.scatter(features, tables[kind] + errors, lists[kind], counts[kind], FEATURES[kind]);
  }

  #descend(row: number, rate: number): void {
    const { floats } = this.#model.kernel;
    const [means, squares] = [this.#means, this.#squares];
    const [weights, slopes] = [this.#weights >> 2, this.#slopes >> 2];
    const forgetting = Math.max(FORGETTING[1], 1 / ++this.#meetings[row]);
    for (let i = row * WIDTH; i < (row + 1) * WIDTH; i++) {
      const slope = floats[slopes + i];
      floats[slopes + i] = 0;
      means[i] += FORGETTING[0] * (slope - means[i]);
      squares[i] += forgetting * (slope * slope - squares[i]);
      floats[weights + i] -= rate * (means[i] / (Math.sqrt(squares[i]) + 0.01) + DECAY * floats[weights + i]);
    }
  }

  #transpose(): void {
    const { floats } = this.#model.kernel;
    const [from, to] = [this.#weights >> 2, this.#transposed >> 2];
    for (let matrix = 0; matrix < SCORE_ROW * WIDTH; matrix += WIDTH * WIDTH) {
      for (let row = 0; row < WIDTH; row++)
        for (let i = 0; i < WIDTH; i++)
          floats[to + matrix + i * WIDTH + row] = floats[from + matrix + row * WIDTH + i];
    }
  }
}
