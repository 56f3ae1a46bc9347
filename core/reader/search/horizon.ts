import type { Effort } from '../question.ts';

/** A chain with this many liberties has escaped. */
export const SAFE_LIBERTIES = 5;

/** The defender's ko threats when he is taken to win the kos. With no limit, he could never die in a double ko. */
export const DEFENDERS_THREATS = 4;

/** Thrown through the search when a question has used its nodes, or the memory set aside for it. */
export const EXHAUSTED = new Error('The search ran out of nodes');

export interface Limits {
  /**
   * The horizon. The attack is given up when even its most promising line seems to need this much work,
   * one being about the work of a plain net. Ataris cost next to nothing.
   */
  readonly allowance: number;
  /** Few attacks get as far as a ko, and a clean capture often lies just behind one. This far, it is looked for. */
  readonly koAllowance?: number;
  /** The moves that one question may play before its verdict is `unknown`. */
  readonly nodes: number;
  /** The same with the defender to play, where it differs. */
  readonly defenceNodes?: number;
}

/** An allowance of one, as a proof number. */
export const PROOF_PER_ALLOWANCE = 400;

/** `normal` is the default, `quick` is for many questions at once, and `deep` for a second opinion. */
const BY_EFFORT: Readonly<Record<Effort, Limits>> = {
  quick: { allowance: 6.2, koAllowance: 7.5, nodes: 20_000 },
  normal: { allowance: 10, koAllowance: 12, nodes: 200_000 },
  deep: { allowance: 11, koAllowance: 14, nodes: 2_000_000 },
};

const { quick, normal, deep } = BY_EFFORT;

/** What the rest of the program reads for, where no effort suits. It names the purpose, and the cost is set here. */
export const CAPTURE_LIMITS = {
  ...BY_EFFORT,
  /** The terrain: a ladder across the board and the plainest nets. Reading further gains it no accuracy. */
  terrain: { allowance: 2, nodes: 250 },
  /** The same for a chain with three liberties, of which there are many. */
  'terrain-glance': { allowance: 2, nodes: 60 },
  /** How far a player reads in a game for one stone, for two, and for more. A defence takes longer to prove. */
  'scan-stone': { allowance: 3, nodes: 400, defenceNodes: 1200 },
  'scan-pair': { allowance: 4, nodes: 600, defenceNodes: 1800 },
  'scan-group': { allowance: 4.5, nodes: 1200, defenceNodes: 3600 },
  /** The drill's horizon, so that the two agree. What takes longer than this is too murky to blame anyone for. */
  blame: { ...normal, nodes: quick.nodes },
  /** An escape that takes longer than this to confirm leaves a person unsure that it is one. */
  'plain-escape': { ...quick, nodes: 1500 },
  /** A failure that takes longer than this is no plainer to a person, and keeps the student waiting. */
  'plain-failure': { ...deep, nodes: 80_000 },
  /** As far as the list of working attacks looks at `normal` effort. */
  'second-look': { allowance: 0.75 * normal.allowance, nodes: normal.nodes },
  /**
   * Before a student is failed: far enough ahead to take in a chase, along which the horizon would move. An escape
   * that breaks when it is played out tends to be a capture or `unknown` here; the judge's benchmark counts both kinds.
   */
  'whole-chase': { allowance: 32, nodes: 60_000 },
  /** The reply to a move that is known to fail. */
  refutation: { ...quick, nodes: normal.nodes },
} satisfies Record<string, Limits>;

/** An effort, or a purpose that has limits of its own. */
export type Purpose = keyof typeof CAPTURE_LIMITS;
