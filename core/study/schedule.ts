import { fsrs, Rating, type FSRS, type Grade } from 'ts-fsrs';
import { resultOf, type Attempt } from './attempt.ts';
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

const MAX_INTERVAL_DAYS = 365;
const schedulerFor = (retention: number): FSRS =>
  fsrs({ request_retention: retention, maximum_interval: MAX_INTERVAL_DAYS, enable_short_term: false });

/** FSRS's usual retention, for a problem that has beaten the student and is still being learnt. */
const strict = schedulerFor(0.9);
/** Any other problem can be read out again once it is forgotten, and that is practice too. */
const relaxed = schedulerFor(0.8);
/** FSRS's difficulty, from 1 to 10, passes this with a miss and not with one slow solve. */
const BEATEN_DIFFICULTY = 6;
/** A memory that holds this long has been learnt. */
const LEARNT_DAYS = 14;

/** Par is the time to read a problem of this level and click its line in. */
const PAR_MS = { perLevel: 8000, perMove: 1000 };
/** Finding the fight on a whole board, or holding a line in the head, takes about as long again. */
const UNAIDED_PAR = 2;
/** In multiples of par: a solve this quick was seen and not read, and one this slow was nearly a miss. */
const AT_A_GLANCE = 0.5;
const LABOURED = 3;

export type Graded = Pick<
  Attempt,
  'outcome' | 'hints' | 'durationMs' | 'level' | 'moves' | 'unmarked' | 'blind'
>;

export function gradeOf(attempt: Graded): Grade {
  if (resultOf(attempt) !== 'solved') return Rating.Again;
  const { hints, durationMs, level, moves, unmarked, blind } = attempt;
  const par =
    (PAR_MS.perLevel * level + PAR_MS.perMove * moves.length) * (unmarked || blind ? UNAIDED_PAR : 1);
  if (hints > 0 || durationMs > par * LABOURED) return Rating.Hard;
  return durationMs <= par * AT_A_GLANCE ? Rating.Easy : Rating.Good;
}

/** A miss always comes back the next day, however well the problem was once known. */
export function reviewCard(card: Card | null, grade: Grade, day: Day): Card {
  const elapsed = card ? day - card.seen : 0;
  const { stability, difficulty } = strict.next_state(card, elapsed, grade);
  const solved = grade !== Rating.Again;
  const scheduler = difficulty > BEATEN_DIFFICULTY && stability < LEARNT_DAYS ? strict : relaxed;
  const due = day + (solved ? scheduler.next_interval(stability, elapsed) : 1);
  return { stability, difficulty, seen: day, due, solved, everSolved: solved || (card?.everSolved ?? false) };
}

/** The chance that the problem is still remembered on this day. */
export const recallOf = (card: Card, day: Day): number =>
  strict.forgetting_curve(day - card.seen, card.stability);
