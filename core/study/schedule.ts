import { fsrs, Rating, type Grade } from 'ts-fsrs';
import { HINTS } from '../problem/judge/report.ts';
import type { Attempt } from './attempt.ts';
import type { Day } from './day.ts';

/** What is known of the student's memory of one problem. Days are the plan's. */
export interface Card {
  readonly stability: number;
  readonly difficulty: number;
  readonly seen: Day;
  readonly due: Day;
  /** Whether the last showing was solved. */
  readonly solved: boolean;
  readonly everSolved: boolean;
}

/** Below the usual 0.9, since a problem that is forgotten can still be read out, and that is practice too. */
const RETENTION = 0.8;
const MAX_INTERVAL_DAYS = 365;
const scheduler = fsrs({
  request_retention: RETENTION,
  maximum_interval: MAX_INTERVAL_DAYS,
  enable_short_term: false,
});

/** This hint shows the move, so what follows it is not the student's own. */
const TELLING_HINT = HINTS.indexOf('move') + 1;
/** Par is the time to read a problem of this level and click its line in. */
const PAR_MS = { perLevel: 8000, perMove: 1000 };
/** Finding the fight on a whole board, or holding a line in the head, takes about as long again. */
const UNAIDED_PAR = 2;
const AT_A_GLANCE = 0.5;
const LABOURED = 3;

export type Graded = Pick<
  Attempt,
  'outcome' | 'hints' | 'durationMs' | 'level' | 'moves' | 'unmarked' | 'blind'
>;

export const isSolved = ({ outcome, hints }: Pick<Graded, 'outcome' | 'hints'>): boolean =>
  outcome === 'solved' && hints < TELLING_HINT;

export function gradeOf(attempt: Graded): Grade {
  if (!isSolved(attempt)) return Rating.Again;
  const { hints, durationMs, level, moves, unmarked, blind } = attempt;
  const par =
    (PAR_MS.perLevel * level + PAR_MS.perMove * moves.length) * (unmarked || blind ? UNAIDED_PAR : 1);
  if (hints > 0 || durationMs > par * LABOURED) return Rating.Hard;
  return durationMs <= par * AT_A_GLANCE ? Rating.Easy : Rating.Good;
}

/** A miss always comes back the next day, however well the problem was once known. */
export function reviewCard(card: Card | null, grade: Grade, day: Day): Card {
  const elapsed = card ? day - card.seen : 0;
  const { stability, difficulty } = scheduler.next_state(card, elapsed, grade);
  const solved = grade !== Rating.Again;
  const due = day + (solved ? scheduler.next_interval(stability, elapsed) : 1);
  return { stability, difficulty, seen: day, due, solved, everSolved: solved || (card?.everSolved ?? false) };
}

/** The chance that the problem is still remembered on this day. */
export const recallOf = (card: Card, day: Day): number =>
  scheduler.forgetting_curve(day - card.seen, card.stability);
