import type { Effort } from '../question.ts';

/** A chain with this many liberties has escaped. */
export const SAFE_LIBERTIES = 5;

/** More than any allowance: what an attack needs when nothing would make it work. */
export const NEVER = 1000;

/** The ko threats of the side that is taken to win the kos. With no limit, a double ko would never end. */
export const KO_THREATS = 2;

export interface Limits {
  /** What the attacker may spend along one line. Ataris are free, and `attacks.ts` prices the other moves. */
  readonly allowance: number;
  /** The positions that one question may visit before its verdict is `unknown`. */
  readonly nodes: number;
}

export const LIMITS: Readonly<Record<Effort, Limits>> = {
  quick: { allowance: 7, nodes: 10_000 },
  normal: { allowance: 10, nodes: 50_000 },
  deep: { allowance: 12, nodes: 1_000_000 },
};
