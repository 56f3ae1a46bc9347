import type { Cause } from '../findings/finding.ts';
import type { Level, ProblemCategory } from '../problem/problem.ts';
import { weakestCategory, type Skills } from './skill.ts';

export interface Topic {
  readonly category?: ProblemCategory;
  readonly level?: Level;
}

/** The problems that train each cause of lost games. Nothing that can be read out trains the whole board. */
export const TOPIC_OF: Readonly<Record<Cause, Topic | null>> = {
  weakGroups: { category: 'life-and-death' },
  kills: { category: 'life-and-death' },
  races: { category: 'semeai' },
  ladders: { category: 'shicho' },
  captures: {},
  wholeBoard: null,
};

/** One of the student's own mistakes in a game. */
export interface Mistake {
  readonly cause: Cause;
  /** That of its problem, if it has one. */
  readonly category: ProblemCategory | null;
  readonly stake: number;
}

/** The categories that Today leans toward. */
export interface Weaknesses {
  /** What has cost the most points in recent games. */
  readonly inGames: ProblemCategory | null;
  /** What is missed most in drills, for its level. */
  readonly inDrills: ProblemCategory | null;
}

/** About twenty games' worth, so that a weakness that has been mended drops out. */
export const RECENT_MISTAKES = 60;
/** Fewer mistakes of one kind than this are an accident, not a habit. */
const HABIT = 3;

function costliestOf(mistakes: readonly Mistake[]): ProblemCategory | null {
  const stakes = new Map<ProblemCategory, number[]>();
  for (const { cause, category, stake } of mistakes) {
    const remedy = category ?? TOPIC_OF[cause]?.category;
    if (remedy) stakes.set(remedy, [...(stakes.get(remedy) ?? []), stake]);
  }
  const habits = [...stakes]
    .filter(([, each]) => each.length >= HABIT)
    .map(([category, each]) => ({ category, cost: each.reduce((sum, stake) => sum + stake) }));
  return habits.sort((a, b) => b.cost - a.cost).at(0)?.category ?? null;
}

export const weaknessesOf = (skills: Skills, mistakes: readonly Mistake[]): Weaknesses => ({
  inGames: costliestOf(mistakes),
  inDrills: weakestCategory(skills),
});
