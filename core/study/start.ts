import type { Day } from './day.ts';
import { NEWCOMER, type Skills } from './skill.ts';

/** What the first start asks. */
export const RANKS = ['new', '20k', '15k', '10k', '5k', '1k', '1d', '3d'] as const;
export type Rank = (typeof RANKS)[number];

/** The student's answer. */
export const STARTS = [...RANKS, 'skipped'] as const;
export type Start = (typeof STARTS)[number];

/** Level 5 is meant to be hard for a 1 dan, who then solves a little over half of it. */
const FIRST_DAN_RATING = 2050;
/** This puts a 20 kyu at seven solved in ten on level 1. */
const RANK_STEP = 45;
const STONES_BELOW_DAN: Readonly<Record<Rank, number>> = {
  new: 30,
  '20k': 20,
  '15k': 15,
  '10k': 10,
  '5k': 5,
  '1k': 1,
  '1d': 0,
  '3d': -2,
};
/** Ranks differ by about three stones from one club or server to the next. */
const RANK_DEVIATION = 3 * RANK_STEP;

export const rankRating = (stonesBelowDan: number): number => FIRST_DAN_RATING - stonesBelowDan * RANK_STEP;

/** How the student is rated before the first problem. */
export function startingSkills(start: Start, day: Day): Skills {
  if (start === 'skipped') return {};
  return {
    overall: { ...NEWCOMER, value: rankRating(STONES_BELOW_DAN[start]), deviation: RANK_DEVIATION, day },
  };
}
