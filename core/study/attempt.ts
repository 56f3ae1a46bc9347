import type { Point } from '../board/point.ts';
import type { Orientation } from '../board/symmetry.ts';
import type { Category } from '../capture/question.ts';
import type { Level } from '../problem/problem.ts';
import type { Moment } from './day.ts';

/** Where a problem was met. `one` is a problem opened by itself, and `misses` a second look at a set's. */
export const SETS = ['today', 'practice', 'mine', 'rush', 'one', 'misses'] as const;
export type SetName = (typeof SETS)[number];

/** `unknown` is a try that the reader could not judge, and `left` one that was broken off. Neither counts. */
export const OUTCOMES = ['solved', 'failed', 'unknown', 'left'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One try at a problem, as the page reports it. */
export interface Attempt extends Moment {
  /** Names one run through a set. */
  readonly sitting: string;
  readonly set: SetName;
  /** Names one appearance of a problem on the screen, however many tries it takes. */
  readonly showing: string;
  /** Counts a showing's tries from 1. A try that `failed` is reported again if playing on `solved` it. */
  readonly number: number;
  readonly problem: string;
  readonly orientation: Orientation;
  /** Shown on the whole board, with no target marked. */
  readonly unmarked: boolean;
  /** Entered as reading practice, with no new stones shown. */
  readonly blind: boolean;
  readonly outcome: Outcome;
  /** Both sides' moves, on the problem as it is stored rather than as it was turned. */
  readonly moves: readonly Point[];
  readonly hints: number;
  readonly ms: number;
}

/** What the log keeps of the problem, so that history outlives a problem that is deleted or graded anew. */
export interface Subject {
  readonly category: Category | null;
  readonly level: Level;
  /** It comes from one of the student's own games. */
  readonly mine: boolean;
}

export type LoggedAttempt = Attempt & Subject;
