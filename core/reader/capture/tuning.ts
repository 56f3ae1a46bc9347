import weights from './weights.json' with { type: 'json' };

/**
 * How the search spreads its effort. None of this bears on whether a capture is sound, only on how soon it is
 * found. A toll is added to the mover's own number for as long as a move is unsettled, and a guess stands for
 * the proof number of a position that has not been visited. Fractions are sixteenths.
 */
export const TUNING = {
  /** How far past the runner-up the best move is followed, which saves going back and forth. */
  patience: 3,
  /** The share that a node's other defences add to its hardest one. Their proofs overlap, so it is not all. */
  otherDefences: 7,
  /** A node's other attacks add this many times less to its disproof, since one defence answers most of them. */
  otherAttacksDivisor: 4,
  /** The disproof numbers of an attack, of the unlisted attacks, and of a defence, before any visit. */
  attackDisproof: 14,
  unlistedDisproof: 150,
  defenceDisproof: 18,

  atariGuess: 16,
  /** A quiet attack's toll: the least, and the rate for each bit of surprise that it should be the move. */
  quietToll: 6,
  tollPerSurprise: 44,
  /** Its guess: the least, and the rate for each bit of surprise that it should work. */
  quietGuess: 24,
  guessPerSurprise: 120,
  /** The models are too sure about what they have seldom seen, so surprise is capped. */
  maxSurprise: 260,
  /** The same rate and cap for the attacks off the liberties, before they are listed. */
  nearPerSurprise: 130,
  maxNearSurprise: 200,
  /** What the far attacks add to the near ones. */
  farGuess: 200,
  /** Not taking a target in atari, because of a ko. With no more toll than other moves, this goes on for ever. */
  delayToll: 500,
  /** Passing in a ko, which lifts the ban on retaking. */
  waitToll: 200,
  waitGuess: 100,

  /** The natural defences listed at first. The rest come from the zone of the pass. */
  breadth: 5,
  /** How fast a defence's share of promise falls with its score. */
  decay: 34,
  /** A defence's toll, at half the best one's share, and at most. */
  defenceToll: 18,
  maxDefenceToll: 1000,
  /** A defence's guess: the least, what the best one adds, and for a way out of atari. */
  defenceGuess: 13,
  bestDefenceGuess: 22,
  forcedGuess: 2,
  /** A defence that is tried only because it lies in the zone. */
  oddToll: 70,
  oddGuess: 10,
};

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
