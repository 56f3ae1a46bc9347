import { CHOICE, DEFENCE, HOPE } from '../../core/reader/capture/tuning.ts';
import { shuffled, type Random } from '../../core/random.ts';
import type { AttackSample, DefenceSample } from './harvest.ts';

const EPOCHS = 3;
const LEARNING_RATE = 0.15;
/** The reader's weights are sixteenths of a bit, and the fit works in natural logarithms. */
const UNIT = Math.LN2 / 16;

/** A linear model that is fitted by AdaGrad, starting from the reader's weights. */
class Model {
  readonly #source: Int16Array;
  readonly #weights: Float64Array;
  readonly #squares: Float64Array;

  constructor(source: Int16Array) {
    this.#source = source;
    this.#weights = Float64Array.from(source, (weight) => weight * UNIT);
    this.#squares = new Float64Array(source.length).fill(1);
  }

  sum(features: Int16Array): number {
    let total = 0;
    for (const feature of features) total += this.#weights[feature];
    return total;
  }

  nudge(features: Int16Array, error: number): void {
    for (const feature of features) {
      this.#squares[feature] += error * error;
      this.#weights[feature] += (LEARNING_RATE * error) / Math.sqrt(this.#squares[feature]);
    }
  }

  /** One step of logistic regression, on features that come in parts. */
  learn(isTrue: boolean, ...parts: Int16Array[]): void {
    const odds = parts.reduce((total, part) => total + this.sum(part), 0);
    for (const part of parts) this.nudge(part, Number(isTrue) - 1 / (1 + Math.exp(-odds)));
  }

  writeBack(): void {
    this.#source.set(this.#weights.map((weight) => Math.round(weight / UNIT)));
  }
}

/** Fits the three models, and puts them in place of the reader's. */
export function fit(
  attacks: readonly AttackSample[],
  defences: readonly DefenceSample[],
  random: Random,
): void {
  const [choice, hope, defence] = [CHOICE, HOPE, DEFENCE].map((weights) => new Model(weights));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { fight, moves, winner, isOffLiberties } of shuffled(attacks, random)) {
      moves.forEach((move, i) => {
        if (winner >= 0) choice.learn(i === winner, move);
        hope.learn(i === winner, move, fight);
      });
      if (isOffLiberties !== null) choice.learn(isOffLiberties, fight);
    }
    for (const { moves, merits } of shuffled(defences, random)) {
      const odds = moves.map((move) => Math.exp(defence.sum(move)));
      const total = odds.reduce((sum, each) => sum + each);
      moves.forEach((move, i) => defence.nudge(move, merits[i] - odds[i] / total));
    }
  }
  for (const model of [choice, hope, defence]) model.writeBack();
}
