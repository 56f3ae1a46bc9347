import { CATEGORIES, type Category } from '../../../core/reader/question.ts';
import { LEVELS } from '../../../core/problem/problem.ts';
import { seededRandom } from '../../../core/random.ts';
import { isDue, type Candidate } from '../../../core/study/deal.ts';
import { levelRating, type Skills } from '../../../core/study/skill.ts';
import { applyAttempt } from '../../../core/study/student.ts';
import { dealToday, EMPTY_MIX, planToday } from '../../../core/study/today.ts';
import { attempt, FIRST_DAY } from './attempts.ts';

export interface Pupil {
  strength: number;
  seed: number;
  days?: number;
  amount?: number;
  /** A category in which the pupil is 300 points weaker. */
  weakness?: Category;
  isAway?: (day: number) => boolean;
}

const PER_LEVEL = [60, 60, 50, 30, 20];

/**
 * The pupil is not the planner's own model: problems are up to 150 points off their level, and a problem
 * once seen is either recalled, by a memory that fades exponentially, or read out afresh.
 */
export function simulate({ strength, seed, days = 90, amount = 20, weakness, isAway }: Pupil) {
  const random = seededRandom(seed);
  const candidates: Candidate[] = CATEGORIES.flatMap((category) =>
    LEVELS.flatMap((level) =>
      Array.from({ length: PER_LEVEL[level - 1] }, (_, i) => ({
        id: `${category}-${level}-${i}`,
        category,
        level,
        mine: false,
        own: false,
        card: null,
      })),
    ),
  );
  const hardness = candidates.map(({ level }) => levelRating(level).value + (random() - 0.5) * 300);
  const sightings = candidates.map(() => 0);
  const showings = [];
  const backlogs = [];
  let skills: Skills = {};

  for (let day = 0; day < days; day++) {
    let done = EMPTY_MIX;
    while (!isAway?.(day)) {
      const table = { candidates, skills, day: FIRST_DAY + day, random };
      const dealt = dealToday(table, done, planToday(table, done, amount));
      if (!dealt) break;
      const { id, category, level, card } = dealt;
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
      showings.push({ day, category, level, solved, reason: result.reason });
    }
    backlogs.push(candidates.filter((each) => isDue(each, FIRST_DAY + day)).length);
  }
  return { skills, showings, backlogs };
}

export const shareOf = <T>(items: T[], test: (item: T) => boolean) =>
  items.filter(test).length / items.length;
