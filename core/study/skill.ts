import { LEVELS, PROBLEM_CATEGORIES, type Level, type ProblemCategory } from '../problem/problem.ts';
import type { Day } from './day.ts';
import { afterGames, afterRest, MAX_DEVIATION, type RatedOpponent, type Rating } from './glicko.ts';

/** A rating, and the plan's day on which it last moved. */
export interface Skill extends Rating {
  readonly day: Day;
}

export const SKILL_NAMES = ['overall', ...PROBLEM_CATEGORIES] as const;
export type SkillName = (typeof SKILL_NAMES)[number];

/** A skill is absent until a problem has been rated in it. */
export type Skills = Readonly<Partial<Record<SkillName, Skill>>>;

const FIRST_LEVEL_RATING = 1000;
/** One level up turns four solved in five into one in two. */
const LEVEL_STEP = 250;
/** A level is only an estimate, good to about half a step. */
const LEVEL_DEVIATION = LEVEL_STEP / 2;
/** Someone who has not said their rank starts on level 1, so that a beginner's first problem is a kind one. */
export const NEWCOMER: Rating = { value: FIRST_LEVEL_RATING, deviation: MAX_DEVIATION, volatility: 0.06 };
/** Above this deviation, which lasts for about ten problems, a rating is still a guess. */
const PROVISIONAL_DEVIATION = 150;
/** Below this deviation a category's rating stands alone; above twice as much, the overall one stands for it. */
const TRUSTED_DEVIATION = 110;
/** While the rating is a guess, new problems are this far above it. */
const BENEFIT_OF_DOUBT = 150;
/** Daily practice holds the deviation below this. */
const SETTLED_DEVIATION = 100;
/** Once it has settled, new problems are this far below the student, who then solves about three in four. */
const COMFORT = 190;

/** A category is called weak once it is this far behind the overall rating. Less is the luck of a few problems. */
const WEAK_BY = 40;

export const levelRating = (level: Level): RatedOpponent => ({
  value: FIRST_LEVEL_RATING + (level - 1) * LEVEL_STEP,
  deviation: LEVEL_DEVIATION,
});

export const isProvisional = ({ deviation }: RatedOpponent): boolean => deviation > PROVISIONAL_DEVIATION;

const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/**
 * Each problem is a rating period, and so is each day away. A category starts from the overall rating. A problem
 * with no category moves only that, and by less, since no reader has borne its level out.
 */
export function rateSkills(
  skills: Skills,
  category: ProblemCategory | null,
  level: Level,
  score: number,
  day: Day,
): Skills {
  const first: Skill = { ...NEWCOMER, value: (skills.overall ?? NEWCOMER).value, day };
  const opponent = { ...levelRating(level), ...(!category && { deviation: LEVEL_STEP }) };
  const rate = (skill: Skill = first): Skill => ({
    ...afterGames(afterRest(skill, Math.max(0, day - skill.day)), [{ opponent, score }]),
    day,
  });
  return {
    ...skills,
    overall: rate(skills.overall),
    ...(category && { [category]: rate(skills[category]) }),
  };
}

/** The best guess at the student's strength in a category, which leans on the overall rating while unsure. */
function strengthIn(skills: Skills, category: ProblemCategory): number {
  const overall = (skills.overall ?? NEWCOMER).value;
  const own = skills[category];
  if (!own) return overall;
  return overall + (own.value - overall) * clamp(2 - own.deviation / TRUSTED_DEVIATION, 0, 1);
}

/** Null while no category is clearly behind. */
export function weakestCategory(skills: Skills): ProblemCategory | null {
  const [weakest] = PROBLEM_CATEGORIES.toSorted((a, b) => strengthIn(skills, a) - strengthIn(skills, b));
  return strengthIn(skills, weakest) < (skills.overall ?? NEWCOMER).value - WEAK_BY ? weakest : null;
}

/**
 * The level, with a fraction, at which to deal new problems. A provisional rating is given the benefit of
 * the doubt, which takes a strong newcomer quickly past the easy levels. Below 1 lie the captures in one move.
 */
export function levelFor(skills: Skills, category: ProblemCategory): number {
  const { overall } = skills;
  if (!overall) return 1;
  const doubt = (overall.deviation - SETTLED_DEVIATION) / (PROVISIONAL_DEVIATION - SETTLED_DEVIATION);
  const margin = clamp(doubt, 0, 1) * (BENEFIT_OF_DOUBT + COMFORT) - COMFORT;
  return clamp(
    1 + (strengthIn(skills, category) + margin - FIRST_LEVEL_RATING) / LEVEL_STEP,
    0,
    LEVELS.length,
  );
}
