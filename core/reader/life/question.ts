import type { Point } from '../../board/point.ts';
import { goalOf, type Goal, type Question } from '../question.ts';

/**
 * The bounds of a fight for life, and what is taken for granted beyond them. It is plain data, so that a problem
 * can store it and hold its question fixed while the stones change. Stones outside the area are safe.
 */
export interface Enclosure {
  /** The points that either side may play on, with the stones whose fate is open. */
  readonly area: readonly Point[];
  /** The empty points beside the area that are the attacker's. His stones are safe once they touch one. */
  readonly attackersGround: readonly Point[];
  /** The same for the defender: his ways out. A point of the open board is in both lists. */
  readonly defendersGround: readonly Point[];
  /** A stone of each attacking chain whose capture saves the group: a weak part of the wall, or its rival in a race. */
  readonly cutters: readonly Point[];
  /** One of the cutters is shut in too, so that this is a capturing race. */
  readonly isRace: boolean;
  /** How many of the target stones must live. The others may be given up. */
  readonly need: number;
}

/** Whether a group lives. The targets are one stone of each of its chains that matter. */
export interface LifeQuestion extends Question {
  readonly enclosure: Enclosure;
}

export const isLifeQuestion = (question: Question): question is LifeQuestion =>
  'enclosure' in question && question.enclosure !== undefined;

/** Under `kill` the attacker moves first, and under `live` the group's owner does. */
export const LIFE_GOALS = ['kill', 'live'] as const;
export type LifeGoalName = (typeof LIFE_GOALS)[number];

export const LIFE_CATEGORIES = ['life-and-death', 'semeai'] as const;
export type LifeCategory = (typeof LIFE_CATEGORIES)[number];

/** What the side to play is asked to do, in any kind of question. To win a race is to capture. */
export function aimOf(question: Question): Goal | LifeGoalName {
  const goal = goalOf(question);
  if (!isLifeQuestion(question)) return goal;
  return goal === 'escape' ? 'live' : question.enclosure.isRace ? 'capture' : 'kill';
}

/** A group's fate with best play. It is `ko` only where neither side has a clean result. */
export const STATUSES = ['alive', 'dead', 'seki', 'ko'] as const;
export type Status = (typeof STATUSES)[number];

/** The search keeps a set of points in four words, so the area and the points beside it may be no more. */
export const MAX_POINTS = 128;
