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
   * one being about the work of a plain net. Ataris cost next to nothing, and 0 allows nothing else.
   */
  readonly allowance: number;
  /** Few attacks get as far as a ko, and a clean capture often lies just behind one. This far, it is looked for. */
  readonly koAllowance?: number;
  /** The moves that one question may play before its verdict is `unknown`. */
  readonly nodes: number;
}

/** An allowance of one, as a proof number. */
export const PROOF_PER_ALLOWANCE = 400;

export const LIMITS: Readonly<Record<Effort, Limits>> = {
  quick: { allowance: 6.2, koAllowance: 7.5, nodes: 20_000 },
  normal: { allowance: 10, koAllowance: 12, nodes: 200_000 },
  deep: { allowance: 11, koAllowance: 14, nodes: 2_000_000 },
};
