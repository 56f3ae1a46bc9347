import type { Point } from '../board/point.ts';
import type { Category, Goal, Question } from '../reader/question.ts';

export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

export interface Problem extends Question {
  /** Comes from the stones, the targets and the goal, whatever the orientation and colour. */
  readonly id: string;
  readonly goal: Goal;
  /** Null where there is no capture to name. */
  readonly category: Category | null;
  readonly tags: readonly string[];
  /** Every first move that works. */
  readonly answers: readonly Point[];
  /** The main line: `toPlay` first, then the colours in turn. */
  readonly line: readonly Point[];
  readonly level: Level;
  /**
   * The lines that an imported problem's file gives, as an SGF record with the position as its setup. They
   * are accepted beside the reader's answers, and alone judge a problem that has no `targets`.
   */
  readonly key?: string;
}
