import type { Random } from '../../../core/random.ts';
import { ROWS_A_MOVE, ROWS_A_POSITION, ROWS_A_SIDE } from '../../../core/reader/life/features.ts';
import {
  LATER_WEIGHTS,
  MOVE_UNITS,
  OUTPUT,
  OUTPUT_BIAS,
  OUTPUTS,
  PARTS,
  POOLED,
  POOLED_BIAS,
  POSITION_UNITS,
  SUM_SHARE,
  TASTE,
  TASTE_BIAS,
  ZERO_SIGN,
  type Weights,
} from '../../../core/reader/life/model.ts';
import { MAX_POINTS } from '../../../core/reader/life/question.ts';
import type { Lesson } from './lessons.ts';

/** The largest weight of the first layer that a character can hold. */
const LARGEST = 45 / PARTS;
/** How much each part of a lesson counts, beside the move that wins. */
const RESISTANCE = 0.25;
const SIZE = 0.2;
/** The later layers are met in every lesson, and so learn more slowly than a row of the first. */
const LATER_RATE = 0.12;
/** Rows that were met fewer times than this are left out. */
const FEWEST_MEETINGS = 4;

/** Fits one side's model by gradient descent, a lesson at a time. It mirrors `Model`, in floating point. */
export class Learner {
  readonly tally = { lessons: 0, wins: 0, movesRight: 0, resultsRight: 0 };
  readonly #first = new Float32Array(ROWS_A_SIDE * MOVE_UNITS);
  readonly #later = new Float64Array(LATER_WEIGHTS);
  readonly #meetings = new Int32Array(ROWS_A_SIDE);
  readonly #units = new Float64Array((MAX_POINTS + 1) * MOVE_UNITS);
  readonly #pooled = new Float64Array(2 * MOVE_UNITS);
  readonly #largestAt = new Int32Array(MOVE_UNITS);
  readonly #whole = new Float64Array(POSITION_UNITS);
  readonly #taste = new Float64Array(MOVE_UNITS);
  readonly #outputs = new Float64Array(OUTPUTS);
  readonly #scores = new Float64Array(MAX_POINTS + 1);
  readonly #slope = new Float64Array(MOVE_UNITS);
  readonly #baseSlope = new Float64Array(MOVE_UNITS);
  readonly #pooledSlope = new Float64Array(2 * MOVE_UNITS);

  constructor({ rows, later }: Weights, random: Random) {
    if (later.length === 0) {
      for (let i = 0; i < this.#first.length; i++) this.#first[i] = (random() - 0.5) * 0.15;
      for (let i = 0; i < LATER_WEIGHTS; i++) this.#later[i] = (random() - 0.5) * 0.25;
    } else this.#later.set(later);
    for (const [row, signs = ''] of Object.entries(rows)) {
      this.#meetings[Number(row)] = FEWEST_MEETINGS;
      for (let unit = 0; unit < MOVE_UNITS; unit++)
        this.#first[Number(row) * MOVE_UNITS + unit] = (signs.charCodeAt(unit) - ZERO_SIGN) / PARTS;
    }
  }

  weights(): Weights {
    const rows: Record<string, string> = {};
    this.#meetings.forEach((meetings, row) => {
      if (meetings < FEWEST_MEETINGS) return;
      const weights = this.#first.subarray(row * MOVE_UNITS, (row + 1) * MOVE_UNITS);
      weights.set(weights.map((weight) => Math.max(-LARGEST, Math.min(LARGEST, weight))));
      rows[row] = String.fromCharCode(...weights.map((weight) => ZERO_SIGN + Math.round(weight * PARTS)));
    });
    return { rows, later: [...this.#later].map((weight) => Number(weight.toFixed(3))) };
  }

  learn(lesson: Lesson, rate: number): void {
    const moves = (lesson.rows.length - ROWS_A_POSITION) / ROWS_A_MOVE;
    this.#seeMoves(lesson.rows, moves);
    this.#seeWhole(moves);
    this.#findErrors(lesson, moves);
    this.#mendLater(moves, rate * LATER_RATE);
    this.#mendFirst(lesson.rows, moves, rate);
  }

  #seeMoves(rows: Int16Array, moves: number): void {
    const first = this.#first;
    const units = this.#units;
    const pooled = this.#pooled.fill(0);
    for (let move = 0; move < moves; move++) {
      const at = ROWS_A_POSITION + move * ROWS_A_MOVE;
      for (let unit = 0; unit < MOVE_UNITS; unit += 4) {
        let a = 0;
        let b = 0;
        let c = 0;
        let d = 0;
        for (let i = -ROWS_A_POSITION; i < ROWS_A_MOVE; i++) {
          const weight = rows[i < 0 ? i + ROWS_A_POSITION : at + i] * MOVE_UNITS + unit;
          a += first[weight];
          b += first[weight + 1];
          c += first[weight + 2];
          d += first[weight + 3];
        }
        const to = move * MOVE_UNITS + unit;
        units[to] = a;
        units[to + 1] = b;
        units[to + 2] = c;
        units[to + 3] = d;
      }
      for (let unit = 0; unit < MOVE_UNITS; unit++) {
        const sum = units[move * MOVE_UNITS + unit];
        const value = (units[move * MOVE_UNITS + unit] = (sum + Math.abs(sum)) / 2);
        pooled[unit] += value * SUM_SHARE;
        if (value <= pooled[MOVE_UNITS + unit]) continue;
        pooled[MOVE_UNITS + unit] = value;
        this.#largestAt[unit] = move;
      }
    }
  }

  #seeWhole(moves: number): void {
    const later = this.#later;
    const taste = this.#taste;
    for (let unit = 0; unit < MOVE_UNITS; unit++) taste[unit] = later[TASTE_BIAS + unit];
    for (let output = 0; output < OUTPUTS; output++) this.#outputs[output] = later[OUTPUT_BIAS + output];
    for (let whole = 0; whole < POSITION_UNITS; whole++) {
      let sum = later[POOLED_BIAS + whole];
      for (let i = 0; i < 2 * MOVE_UNITS; i++)
        sum += later[POOLED + whole * 2 * MOVE_UNITS + i] * this.#pooled[i];
      const value = (this.#whole[whole] = Math.max(0, sum));
      if (value === 0) continue;
      for (let unit = 0; unit < MOVE_UNITS; unit++)
        taste[unit] += later[TASTE + whole * MOVE_UNITS + unit] * value;
      for (let output = 0; output < OUTPUTS; output++)
        this.#outputs[output] += later[OUTPUT + whole * OUTPUTS + output] * value;
    }
    for (let move = 0; move < moves; move++) {
      let score = 0;
      for (let unit = 0; unit < MOVE_UNITS; unit++)
        score += taste[unit] * this.#units[move * MOVE_UNITS + unit];
      this.#scores[move] = score;
    }
  }

  /** Replaces the scores and the outputs with their errors. */
  #findErrors({ isWon, best, size }: Lesson, moves: number): void {
    const scores = this.#scores;
    const outputs = this.#outputs;
    let top = 0;
    let total = 0;
    for (let move = 1; move < moves; move++) if (scores[move] > scores[top]) top = move;
    const highest = scores[top];
    for (let move = 0; move < moves; move++)
      total += scores[move] = Math.exp((scores[move] - highest) * Math.LN2);
    const weight = best < 0 ? 0 : isWon ? 1 : RESISTANCE;
    for (let move = 0; move < moves; move++)
      scores[move] = weight * (scores[move] / total - Number(move === best));
    this.tally.lessons++;
    this.tally.wins += Number(isWon);
    this.tally.movesRight += Number(isWon && top === best);
    this.tally.resultsRight += Number(outputs[0] > 0 === isWon);
    outputs[0] = 1 / (1 + Math.exp(-outputs[0] * Math.LN2)) - Number(isWon);
    const sized = isWon ? 1 : 2;
    outputs[sized] = SIZE * Math.max(-3, Math.min(3, outputs[sized] - size));
    outputs[3 - sized] = 0;
  }

  #mendLater(moves: number, rate: number): void {
    const later = this.#later;
    const slope = this.#slope.fill(0);
    const pooledSlope = this.#pooledSlope.fill(0);
    const errors = this.#outputs;
    for (let move = 0; move < moves; move++) {
      const error = this.#scores[move];
      for (let unit = 0; unit < MOVE_UNITS; unit++)
        slope[unit] += error * this.#units[move * MOVE_UNITS + unit];
    }
    for (let unit = 0; unit < MOVE_UNITS; unit++) later[TASTE_BIAS + unit] -= rate * slope[unit];
    for (let output = 0; output < OUTPUTS; output++) later[OUTPUT_BIAS + output] -= rate * errors[output];
    for (let whole = 0; whole < POSITION_UNITS; whole++) {
      const value = this.#whole[whole];
      if (value === 0) continue;
      let back = 0;
      for (let unit = 0; unit < MOVE_UNITS; unit++) {
        back += later[TASTE + whole * MOVE_UNITS + unit] * slope[unit];
        later[TASTE + whole * MOVE_UNITS + unit] -= rate * slope[unit] * value;
      }
      for (let output = 0; output < OUTPUTS; output++) {
        back += later[OUTPUT + whole * OUTPUTS + output] * errors[output];
        later[OUTPUT + whole * OUTPUTS + output] -= rate * errors[output] * value;
      }
      later[POOLED_BIAS + whole] -= rate * back;
      for (let i = 0, at = POOLED + whole * 2 * MOVE_UNITS; i < 2 * MOVE_UNITS; i++, at++) {
        pooledSlope[i] += later[at] * back;
        later[at] -= rate * back * this.#pooled[i];
      }
    }
  }

  #mendFirst(rows: Int16Array, moves: number, rate: number): void {
    const first = this.#first;
    const pooledSlope = this.#pooledSlope;
    const baseSlope = this.#baseSlope.fill(0);
    for (let move = 0; move < moves; move++) {
      const at = ROWS_A_POSITION + move * ROWS_A_MOVE;
      for (let unit = 0; unit < MOVE_UNITS; unit++) {
        if (this.#units[move * MOVE_UNITS + unit] === 0) continue;
        let slope = this.#scores[move] * this.#taste[unit] + pooledSlope[unit] * SUM_SHARE;
        if (this.#largestAt[unit] === move) slope += pooledSlope[MOVE_UNITS + unit];
        slope *= rate;
        baseSlope[unit] += slope;
        for (let i = at; i < at + ROWS_A_MOVE; i++) first[rows[i] * MOVE_UNITS + unit] -= slope;
      }
    }
    for (let i = 0; i < ROWS_A_POSITION; i++)
      for (let unit = 0; unit < MOVE_UNITS; unit++) first[rows[i] * MOVE_UNITS + unit] -= baseSlope[unit];
    for (let i = 0; i < rows.length; i++) this.#meetings[rows[i]]++;
  }
}
