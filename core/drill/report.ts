import type { Point } from '../board/point.ts';
import type { Orientation } from '../board/symmetry.ts';

/**
 * `open`: nothing is decided yet. `failed`: a move was refuted, or the student asked for the solution.
 * `unjudged`: the reader could not tell, which must cost the student nothing.
 */
export const TRY_OUTCOMES = ['open', 'solved', 'failed', 'unjudged'] as const;
export type TryOutcome = (typeof TRY_OUTCOMES)[number];

/** Hints come in this order, so a count says which were taken. */
export const HINTS = ['technique', 'area', 'move'] as const;

/**
 * One try at a problem, as it stands. It is reported anew after every judged move and every hint, and the
 * report with the highest `step` is the truth: a `failed` try becomes `solved` if the student plays on and
 * reaches the goal after all. `showing` and `step` together name a report, so a repeat can be dropped.
 */
export interface TryReport {
  /** A random id, new each time a problem is put on the board. */
  readonly showing: string;
  readonly problem: string;
  /** Counts the showing's tries from 1. Starting again while a try is `open` does not begin a new one. */
  readonly tryNumber: number;
  /** Counts the showing's reports from 1, across its tries. */
  readonly step: number;
  readonly orientation: Orientation;
  /** Both sides' moves in turn, the student's first, in the stored problem's own orientation. */
  readonly moves: readonly Point[];
  /** How many of `HINTS` the showing has given so far. */
  readonly hints: number;
  /** The student's thinking time in this try: not the judge's, the animations' or a hidden window's. */
  readonly durationMs: number;
  /** The line was entered as reading practice, on a board that showed no new stones. */
  readonly blind: boolean;
  readonly outcome: TryOutcome;
}
