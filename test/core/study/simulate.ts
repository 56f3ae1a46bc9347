import { LEVELS, PROBLEM_CATEGORIES, type ProblemCategory } from '../../../core/problem/problem.ts';
import { seededRandom } from '../../../core/random.ts';
import { isDue, type Candidate } from '../../../core/study/deal.ts';
import { levelRating, type Skills } from '../../../core/study/skill.ts';
import { startingSkills, type Start } from '../../../core/study/start.ts';
import { applyAttempt } from '../../../core/study/student.ts';
import { dealToday, EMPTY_MIX, planToday } from '../../../core/study/today.ts';
import { weaknessesOf, type Mistake } from '../../../core/study/weakness.ts';
import { attempt, FIRST_DAY } from './attempts.ts';

export interface Pupil {
  strength: number;
  seed: number;
  days?: number;
  amount?: number;
  /** A category in which the pupil is 300 points weaker. */
  weakness?: ProblemCategory;
  /** The pupil's answer at the first start. */
  start?: Start;
  mistakes?: Mistake[];
  stock?: Stocked[];
  isAway?: (day: number) => boolean;
}

type Stocked = Pick<Candidate, 'id' | 'category' | 'level' | 'isOneMove'>;

const PER_LEVEL = [60, 60, 50, 30, 20];
const EVEN_STOCK: Stocked[] = PROBLEM_CATEGORIES.flatMap((category) =>
  LEVELS.flatMap((level) =>
    Array.from({ length: PER_LEVEL[level - 1] }, (_, i) => ({
      id: `${category}-${level}-${i}`,
      category,
      level,
      isOneMove: category === 'basic' && level === 1 && i < 20,
    })),
  ),
);
/** How much easier than level 1 a capture in one move is taken to be. */
const ONE_MOVE_EASE = 400;

/**
 * The pupil is not the planner's own model: problems are up to 150 points off their level, and a problem
 * once seen is either recalled, by a memory that fades exponentially, or read out afresh.
 */
export function simulate(pupil: Pupil) {
  const { strength, seed, days = 90, amount = 20, weakness, isAway } = pupil;
  const { start = 'skipped', mistakes = [], stock = EVEN_STOCK } = pupil;
  const random = seededRandom(seed);
  const candidates: Candidate[] = stock.map((each) => ({
    ...each,
    mine: false,
    own: false,
    imported: false,
    card: null,
  }));
  const hardness = candidates.map(
    ({ level, isOneMove }) =>
      levelRating(level).value - (isOneMove ? ONE_MOVE_EASE : 0) + (random() - 0.5) * 300,
  );
  const sightings = candidates.map(() => 0);
  const showings = [];
  const backlogs = [];
  let skills: Skills = startingSkills(start, FIRST_DAY);

  for (let day = 0; day < days; day++) {
    let done = EMPTY_MIX;
    while (!isAway?.(day)) {
      const table = {
        candidates,
        skills,
        weaknesses: weaknessesOf(skills, mistakes),
        feeds: [],
        day: FIRST_DAY + day,
        random,
      };
      const dealt = dealToday(table, done, planToday(table, done, amount));
      if (!dealt) break;
      const { id, category, level, isOneMove, card } = dealt;
      const i = candidates.indexOf(dealt);
      const edge = strength - (category === weakness ? 300 : 0) - hardness[i];
      const reads = 1 / (1 + 10 ** (-edge / 400));
      const recalls = card ? 0.8 * Math.exp((card.seen - table.day) / (3 * 2 ** sightings[i])) : 0;
      const solved = random() < recalls + (1 - recalls) * reads;
      const durationMs = level * 16_000 * (1.2 - Math.max(reads, recalls)) * (0.5 + random());
      const outcome = solved ? 'solved' : 'failed';
      const result = applyAttempt(
        skills,
        card,
        attempt({ problem: id, category, level, outcome, durationMs }),
        table.day,
      )!;
      skills = result.skills;
      candidates[i] = { ...dealt, card: result.card };
      sightings[i]++;
      done = { ...done, [result.reason]: done[result.reason] + 1 };
      showings.push({ day, category, level, isOneMove, solved, reason: result.reason });
    }
    backlogs.push(candidates.filter((each) => isDue(each, FIRST_DAY + day)).length);
  }
  return { skills, showings, backlogs };
}

export const shareOf = <T>(items: T[], test: (item: T) => boolean) =>
  items.filter(test).length / items.length;
