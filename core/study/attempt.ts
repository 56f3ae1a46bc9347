import type { Category } from '../reader/question.ts';
import type { TryReport } from '../drill/report.ts';
import type { Level } from '../problem/problem.ts';
import type { Moment } from './day.ts';

/** Where a problem was met. `one` is a problem opened by itself, and `misses` a second look at a set's. */
export const SETS = ['today', 'practice', 'mine', 'rush', 'one', 'misses', 'course'] as const;
export type SetName = (typeof SETS)[number];

/** What the log keeps of the problem, so that history outlives a problem that is deleted or graded anew. */
export interface Subject {
  readonly category: Category | null;
  readonly level: Level;
  /** It was found in one of the library's games. */
  readonly mine: boolean;
}

/** A line of the log: a try as it stood at one moment. */
export interface Attempt extends Omit<TryReport, 'moves'>, Subject, Moment {
  /** Names one run through a set. */
  readonly sitting: string;
  readonly set: SetName;
  /** Shown on the whole board, with no target marked. */
  readonly unmarked: boolean;
  readonly blind: boolean;
  /** As vertices, which can be read without the problem. */
  readonly moves: readonly string[];
}
