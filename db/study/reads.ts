import { CATEGORIES } from '../../core/reader/question.ts';
import type { SetRequest } from '../../core/contract/study.ts';
import { LEVELS } from '../../core/problem/problem.ts';
import { localDay, streakOf, WEEK_DAYS, type Moment } from '../../core/study/day.ts';
import { isInTopic, type Candidate, type Table } from '../../core/study/deal.ts';
import { missRates } from '../../core/study/misses.ts';
import { chooseNext, type Run } from '../../core/study/sets.ts';
import { SKILL_NAMES, weakestCategory, type SkillName } from '../../core/study/skill.ts';
import { comingReviews, planToday, sizeOf } from '../../core/study/today.ts';
import type { Deal, Dealt, Overview, Progress, RatingPoint, Tally } from '../../core/study/views.ts';
import type { Db } from '../connection.ts';
import { findingOrigin, myScannedGames } from '../findings/reads.ts';
import { getProblem } from '../problems/store.ts';
import { candidatesOf } from './candidates.ts';
import { clockAt, isClockSetBack } from './clock.ts';
import { historyCsv } from './export.ts';
import { accuracyOf, calendarOf, doneOn, ratingHistory, rushBests } from './history.ts';
import { cardOf, skillsOf } from './results.ts';
import { isSuspended } from './status.ts';

interface PlanInput {
  readonly now: Moment;
  readonly amount: number;
}

const COMING_DAYS = 14;

function tableAt(db: Db, now: Moment): Table {
  return {
    candidates: candidatesOf(db),
    skills: skillsOf(db),
    day: clockAt(db, now).day,
    random: Math.random,
  };
}

const tallyOf = (candidates: readonly Candidate[]): Tally => ({
  total: candidates.length,
  solved: candidates.filter(({ card }) => card?.everSolved).length,
});

function studyOverview(db: Db, { now, amount }: PlanInput): Overview {
  const table = tableAt(db, now);
  const done = doneOn(db, table.day);
  const left = planToday(table, done, amount);
  const today = localDay(now);
  const calendar = calendarOf(db);
  const week = Array.from({ length: WEEK_DAYS }, (_, i) => today + 1 - WEEK_DAYS + i);
  return {
    left,
    done: sizeOf(done),
    tomorrow: comingReviews(table, left, amount, 2)[1],
    categories: CATEGORIES.map((category) => {
      const own = table.candidates.filter((each) => isInTopic(each, { category }));
      const levels = LEVELS.map((level) => ({
        level,
        ...tallyOf(own.filter((each) => each.level === level)),
      }));
      return { category, levels, ...tallyOf(own) };
    }),
    mine: tallyOf(table.candidates.filter(({ own }) => own)),
    others: table.candidates.filter(({ mine, own }) => mine && !own).length,
    rating: table.skills.overall ?? null,
    rush: rushBests(db, today),
    streak: streakOf(calendar, today),
    week: week.map((day) => calendar.find((each) => each.day === day) ?? { day, problems: 0 }),
  };
}

function dealtOf(db: Db, id: string): Dealt | null {
  const problem = getProblem(db, id);
  if (!problem) return null;
  const mine = problem.source === 'mine';
  const unmarked = mine && (cardOf(db, id)?.everSolved ?? false);
  const found = mine ? findingOrigin(db, { problem: id }) : null;
  const origin = found?.game ? { game: found.game, move: found.move - 1 } : null;
  return { problem, mine, theirs: found?.isOwn === false, unmarked, origin, suspended: isSuspended(db, id) };
}

function dealProblem(db: Db, input: PlanInput & Omit<Run, 'doneToday'> & { request: SetRequest }): Deal {
  const { now, request } = input;
  const table = tableAt(db, now);
  const doneToday = doneOn(db, table.day);
  const { chosen, left } =
    request.set === 'one'
      ? { chosen: { id: request.problem }, left: 1 }
      : chooseNext(table, request, { ...input, doneToday });
  return {
    dealt: chosen && dealtOf(db, chosen.id),
    left,
    doneToday: sizeOf(doneToday),
    rushBest: rushBests(db, localDay(now)).ever,
    rating: table.skills.overall ?? null,
  };
}

function studyProgress(db: Db, { now, amount }: PlanInput): Progress {
  const table = tableAt(db, now);
  const today = localDay(now);
  const calendar = calendarOf(db);
  const ratings = Object.fromEntries(SKILL_NAMES.map((name) => [name, ratingHistory(db, name)]));
  return {
    today,
    ratings: ratings as Record<SkillName, RatingPoint[]>,
    weakest: weakestCategory(table.skills),
    accuracy: accuracyOf(db),
    calendar,
    streak: streakOf(calendar, today),
    coming: comingReviews(table, planToday(table, doneOn(db, table.day), amount), amount, COMING_DAYS),
    misses: missRates(myScannedGames(db)),
    missed: CATEGORIES.map((category) => ({
      category,
      ...tallyOf(table.candidates.filter((each) => each.own && each.category === category)),
    })),
  };
}

export const studyReads = { studyOverview, dealProblem, studyProgress, historyCsv, isClockSetBack };
