import type { Orientation } from '../board/symmetry.ts';
import type { TryOutcome } from '../drill/try.ts';
import type { Level, ProblemCategory } from '../problem/problem.ts';
import type { LocalTime } from './day.ts';

/**
 * Where a problem was met. `one` is a problem opened by itself, `misses` a second look at a set's, `book` a book
 * or a named set, and `basics` a newcomer's first captures.
 */
export const SETS = [
  'today',
  'practice',
  'mine',
  'rush',
  'one',
  'misses',
  'course',
  'book',
  'basics',
] as const;
export type SetName = (typeof SETS)[number];

/** Hints come in this order, so a count says which were taken. */
export const HINTS = ['technique', 'area', 'move'] as const;

/** What the log keeps of the problem, so that history outlives a problem that is deleted or graded anew. */
export interface Subject {
  readonly category: ProblemCategory | null;
  readonly level: Level;
  /** It was found in one of the library's games. */
  readonly mine: boolean;
}

/**
 * A line of the log: a try as it stood after a judged move or a hint. The line with the highest `step` is the
 * truth: a `failed` try becomes `solved` if the student plays on and reaches the goal after all. `showing` and
 * `step` together name a line, so a repeat can be dropped.
 */
export interface Attempt extends Subject, LocalTime {
  /** Names one run through a set. */
  readonly sitting: string;
  readonly set: SetName;
  /** A random id, new each time a problem is put on the board. */
  readonly showing: string;
  readonly problem: string;
  /** Counts the showing's tries from 1. Starting again while a try is `open` does not begin a new one. */
  readonly tryNumber: number;
  /** Counts the showing's lines from 1, across its tries. */
  readonly step: number;
  readonly orientation: Orientation;
  /** Shown on the whole board, with no target marked. */
  readonly unmarked: boolean;
  /** The moves were entered as reading practice, on a board that showed no new stones. */
  readonly blind: boolean;
  /** Both sides' moves in turn, on the problem as it is stored. As vertices, they can be read without it. */
  readonly moves: readonly string[];
  /** How many of `HINTS` have been given. */
  readonly hints: number;
  /** The student's thinking time in this try: not the judge's, the animations' or a hidden window's. */
  readonly durationMs: number;
  readonly outcome: TryOutcome;
}

/** Where the student stands with a problem. `solved` and `missed` tell of the last showing that counted. */
export const PROBLEM_STATUSES = ['new', 'solved', 'missed', 'suspended'] as const;
export type ProblemStatus = (typeof PROBLEM_STATUSES)[number];

/** After the hint that shows the move, what follows is not the student's own. */
export const wasToldMove = (hints: number): boolean => hints > HINTS.indexOf('move');

export type Result = 'solved' | 'missed';

/** What a try counts as, in the log and on every screen. Null if it counts as nothing, or not yet. */
export function resultOf({ outcome, hints }: Pick<Attempt, 'outcome' | 'hints'>): Result | null {
  if (outcome === 'failed' || wasToldMove(hints)) return 'missed';
  return outcome === 'solved' ? 'solved' : null;
}
