import { ROWS_A_MOVE, ROWS_A_POSITION, ROWS_A_SIDE } from './features.ts';
import { MAX_POINTS } from './question.ts';

/** The units that see one move, and those that see the whole position. */
export const MOVE_UNITS = 32;
export const POSITION_UNITS = 16;
/** A weight of the first layer is stored as a whole number of these parts. */
export const PARTS = 32;
/** The move units are summed over all moves, times this, and their largest values are taken too. */
export const SUM_SHARE = 0.25;
/** The model's outputs: the odds that the mover wins, and the size of the proof if he does and if he does not. */
export const OUTPUTS = 3;

/** Where each part of the later layers begins. */
export const POOLED = 0;
export const POOLED_BIAS = POOLED + POSITION_UNITS * 2 * MOVE_UNITS;
export const TASTE = POOLED_BIAS + POSITION_UNITS;
export const TASTE_BIAS = TASTE + POSITION_UNITS * MOVE_UNITS;
export const OUTPUT = TASTE_BIAS + MOVE_UNITS;
export const OUTPUT_BIAS = OUTPUT + POSITION_UNITS * OUTPUTS;
export const LATER_WEIGHTS = OUTPUT_BIAS + OUTPUTS;

/** One side's weights as they are stored: the first layer's rows that training met, a character a weight, and the rest. */
export interface Weights {
  readonly rows: Readonly<Record<string, string | undefined>>;
  readonly later: readonly number[];
}

/** The character that stands for a weight of nothing. Those from `#` to `~` give the range. */
export const ZERO_SIGN = 80;

const WORDS = MOVE_UNITS / 2;

/**
 * A small network that ranks one side's moves and judges the position. It decides only what the search tries
 * first, never a result. Its arithmetic is whole numbers, sums and products, which every machine does alike.
 */
export class Model {
  /** Left by `run`: each move's score and the outputs, all in bits. */
  readonly scores = new Float64Array(MAX_POINTS + 1);
  readonly outputs = new Float64Array(OUTPUTS);
  /** Two weights to a word, so that one addition does for both. */
  readonly #first = new Int32Array(ROWS_A_SIDE * WORDS);
  readonly #later = new Float64Array(LATER_WEIGHTS);
  readonly #base = new Int32Array(WORDS);
  readonly #sums = new Int32Array(WORDS);
  readonly #units = new Int32Array((MAX_POINTS + 1) * MOVE_UNITS);
  readonly #pooled = new Int32Array(2 * MOVE_UNITS);
  readonly #inputs = new Float64Array(2 * MOVE_UNITS);
  readonly #taste = new Float64Array(MOVE_UNITS);
  readonly #wholeTaste = new Int32Array(MOVE_UNITS);

  constructor({ rows, later }: Weights) {
    for (const [row, signs = ''] of Object.entries(rows)) {
      for (let word = 0; word < WORDS; word++) {
        const [low, high] = [2 * word, 2 * word + 1].map((unit) => signs.charCodeAt(unit) - ZERO_SIGN);
        this.#first[Number(row) * WORDS + word] = low + (high << 16);
      }
    }
    this.#later.set(later);
  }

  run(rows: Int16Array, moves: number): void {
    this.#seeMoves(rows, moves);
    const later = this.#later;
    const pooled = this.#pooled;
    const taste = this.#taste;
    const inputs = this.#inputs;
    const { outputs, scores } = this;
    for (let unit = 0; unit < MOVE_UNITS; unit++) {
      inputs[unit] = pooled[unit] * (SUM_SHARE / PARTS);
      inputs[MOVE_UNITS + unit] = pooled[MOVE_UNITS + unit] / PARTS;
    }
    for (let unit = 0; unit < MOVE_UNITS; unit++) taste[unit] = later[TASTE_BIAS + unit];
    for (let output = 0; output < OUTPUTS; output++) outputs[output] = later[OUTPUT_BIAS + output];
    for (let whole = 0; whole < POSITION_UNITS; whole++) {
      const at = POOLED + whole * 2 * MOVE_UNITS;
      let even = later[POOLED_BIAS + whole];
      let odd = 0;
      for (let i = 0; i < 2 * MOVE_UNITS; i += 2) {
        even += later[at + i] * inputs[i];
        odd += later[at + i + 1] * inputs[i + 1];
      }
      const value = even + odd;
      if (value <= 0) continue;
      for (let unit = 0; unit < MOVE_UNITS; unit++)
        taste[unit] += later[TASTE + whole * MOVE_UNITS + unit] * value;
      for (let output = 0; output < OUTPUTS; output++)
        outputs[output] += later[OUTPUT + whole * OUTPUTS + output] * value;
    }
    const units = this.#units;
    const wholeTaste = this.#wholeTaste;
    for (let unit = 0; unit < MOVE_UNITS; unit++) wholeTaste[unit] = taste[unit] * 1024;
    for (let move = 0, at = 0; move < moves; move++) {
      let score = 0;
      for (let unit = 0; unit < MOVE_UNITS; unit++)
        score = (score + Math.imul(wholeTaste[unit], units[at++])) | 0;
      scores[move] = score / (1024 * PARTS);
    }
  }

  /** Most of a search's time is spent here, so the sums are kept in variables, which is twice as fast as an array. */
  #seeMoves(rows: Int16Array, moves: number): void {
    const first = this.#first;
    const base = this.#base;
    const sums = this.#sums;
    const units = this.#units;
    const pooled = this.#pooled;
    for (let word = 0; word < WORDS; word++) {
      let sum = 0;
      for (let i = 0; i < ROWS_A_POSITION; i++) sum += first[rows[i] * WORDS + word];
      base[word] = sum;
    }
    for (let unit = 0; unit < 2 * MOVE_UNITS; unit++) pooled[unit] = 0;
    for (let move = 0, at = ROWS_A_POSITION; move < moves; move++) {
      let s0 = base[0];
      let s1 = base[1];
      let s2 = base[2];
      let s3 = base[3];
      let s4 = base[4];
      let s5 = base[5];
      let s6 = base[6];
      let s7 = base[7];
      let s8 = base[8];
      let s9 = base[9];
      let s10 = base[10];
      let s11 = base[11];
      let s12 = base[12];
      let s13 = base[13];
      let s14 = base[14];
      let s15 = base[15];
      for (const end = at + ROWS_A_MOVE; at < end; at++) {
        const row = rows[at] * WORDS;
        s0 = (s0 + first[row + 0]) | 0;
        s1 = (s1 + first[row + 1]) | 0;
        s2 = (s2 + first[row + 2]) | 0;
        s3 = (s3 + first[row + 3]) | 0;
        s4 = (s4 + first[row + 4]) | 0;
        s5 = (s5 + first[row + 5]) | 0;
        s6 = (s6 + first[row + 6]) | 0;
        s7 = (s7 + first[row + 7]) | 0;
        s8 = (s8 + first[row + 8]) | 0;
        s9 = (s9 + first[row + 9]) | 0;
        s10 = (s10 + first[row + 10]) | 0;
        s11 = (s11 + first[row + 11]) | 0;
        s12 = (s12 + first[row + 12]) | 0;
        s13 = (s13 + first[row + 13]) | 0;
        s14 = (s14 + first[row + 14]) | 0;
        s15 = (s15 + first[row + 15]) | 0;
      }
      sums[0] = s0;
      sums[1] = s1;
      sums[2] = s2;
      sums[3] = s3;
      sums[4] = s4;
      sums[5] = s5;
      sums[6] = s6;
      sums[7] = s7;
      sums[8] = s8;
      sums[9] = s9;
      sums[10] = s10;
      sums[11] = s11;
      sums[12] = s12;
      sums[13] = s13;
      sums[14] = s14;
      sums[15] = s15;
      for (let unit = 0; unit < MOVE_UNITS; unit += 2) {
        const pair = sums[unit >> 1];
        let low = (pair << 16) >> 16;
        let high = (pair - low) >> 16;
        low &= ~(low >> 31);
        high &= ~(high >> 31);
        units[move * MOVE_UNITS + unit] = low;
        units[move * MOVE_UNITS + unit + 1] = high;
        pooled[unit] += low;
        pooled[unit + 1] += high;
        const lowGain = low - pooled[MOVE_UNITS + unit];
        const highGain = high - pooled[MOVE_UNITS + unit + 1];
        pooled[MOVE_UNITS + unit] += lowGain & ~(lowGain >> 31);
        pooled[MOVE_UNITS + unit + 1] += highGain & ~(highGain >> 31);
      }
    }
  }
}
