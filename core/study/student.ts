import { resultOf, type Attempt } from './attempt.ts';
import type { Day } from './day.ts';
import { gradeOf, reviewCard, type Card } from './schedule.ts';
import { rateSkills, type Skills } from './skill.ts';

/** Why a problem is in the plan: it is a review, a fresh miss from the student's games, or new. */
export const REASONS = ['due', 'mine', 'new'] as const;
export type Reason = (typeof REASONS)[number];

/** What an attempt that counts does to the student. */
export interface AttemptEffect {
  readonly skills: Skills;
  readonly reason: Reason;
  readonly card: Card;
}

/** A problem seen more lately than this tests memory rather than reading, and is not rated. */
const FORGOTTEN_DAYS = 60;
/** Each hint takes this much from a rated win. */
const HINT_COST = 1 / 3;

const isFresh = (card: Card | null, day: Day): boolean => !card || day - card.seen >= FORGOTTEN_DAYS;

/**
 * Returns null for an attempt that changes nothing. Only a first try counts, and a problem counts once a day.
 * Rush is too hurried to rate, and would flood the schedule, so only its misses count, as reviews to come.
 * Nor is a problem from a game rated: its level takes no account of the crowded board around it.
 * A newcomer's first captures are lessons, and tell nothing of strength.
 */
export function applyAttempt(
  skills: Skills,
  card: Card | null,
  attempt: Attempt,
  day: Day,
): AttemptEffect | null {
  const { tryNumber, set, category, level, hints, mine } = attempt;
  const result = resultOf(attempt);
  if (tryNumber !== 1 || result === null) return null;
  const solved = result === 'solved';
  if (card?.seen === day || (set === 'rush' && solved)) return null;

  const rated = !mine && set !== 'rush' && set !== 'basics' && isFresh(card, day);
  const score = solved ? 1 - hints * HINT_COST : 0;
  return {
    skills: rated ? rateSkills(skills, category, level, score, day) : skills,
    reason: card ? 'due' : mine ? 'mine' : 'new',
    card: reviewCard(card, gradeOf(attempt), day),
  };
}
