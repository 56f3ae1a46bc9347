import weights from './weights.json' with { type: 'json' };

// Three linear models over the features of `features.ts`, fitted by `build/reader/train.ts` to the reader's own
// searches. A sum of weights is log-odds, in sixteenths of a bit.

/** That a move is the one, given that the attack works. For a whole fight: that a move off the liberties works. */
export const CHOICE = Int16Array.from(weights.choice);
/** That an attacking move works. */
export const HOPE = Int16Array.from(weights.hope);
/** That a defence is the best one. For a whole fight: that the pass is. */
export const DEFENCE = Int16Array.from(weights.defence);

const RANGE = 512;
const SURPRISES = Int16Array.from({ length: 2 * RANGE }, (_, i) =>
  Math.round(16 * Math.log2(1 + 2 ** ((RANGE - i) / 16))),
);

/** Minus the logarithm of the chance that these odds stand for, in the same unit. */
export const surprise = (odds: number): number =>
  SURPRISES[Math.max(0, Math.min(2 * RANGE - 1, odds + RANGE))];
