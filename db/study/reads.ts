import { LEVELS, PROBLEM_CATEGORIES, type ProblemCategory } from '../../core/problem/problem.ts';
import { resultOf, type Result } from '../../core/study/attempt.ts';
import { chaptersOf } from '../../core/study/book.ts';
import {
  calendarDay,
  localDay,
  streakOf,
  WEEK_DAYS,
  type Day,
  type LocalTime,
} from '../../core/study/day.ts';
import { isInTopic, type Candidate, type Table } from '../../core/study/deal.ts';
import { missRates, type Losses } from '../../core/study/misses.ts';
import { chooseInBook, chooseNext, type Choice, type Run, type SetRequest } from '../../core/study/sets.ts';
import { SKILL_NAMES, type SkillName } from '../../core/study/skill.ts';
import { comingReviews, planToday, mixSize } from '../../core/study/today.ts';
import type {
  CourseProblem,
  Deal,
  Dealt,
  Overview,
  BookPlace,
  Progress,
  RatingPoint,
  SolvedCount,
} from '../../core/study/views.ts';
import { weaknessesOf } from '../../core/study/weakness.ts';
import { statement, type Db } from '../connection.ts';
import { findingOrigin, myScannedGames } from '../findings/reads.ts';
import { courseIds } from '../pack/index.ts';
import { getProblem } from '../problems/store.ts';
import { bookReads, bookRow, entriesOf, feedsOf } from './books.ts';
import { hasClockJumped, planDayAt } from './days.ts';
import { historyCsv } from './export.ts';
import {
  accuracyOf,
  calendarOf,
  doneOn,
  ratingHistory,
  ratingOf,
  recentMistakes,
  rushBests,
} from './history.ts';
import { courseTries, hintsTaken } from './log.ts';
import { quizReads, quizTallies } from './quizzes.ts';
import { candidatesOf, cardOf, hasHistory, isSuspended, skillsOf, startOf } from './results.ts';

interface PlanInput {
  readonly now: LocalTime;
  readonly amount: number;
}

const COMING_DAYS = 14;

function tableAt(db: Db, now: LocalTime, feeds = feedsOf(db)): Table {
  const skills = skillsOf(db);
  return {
    candidates: candidatesOf(db),
    skills,
    weaknesses: weaknessesOf(skills, recentMistakes(db)),
    feeds: feeds.map(({ ids }) => ids),
    day: planDayAt(db, now),
    random: Math.random,
  };
}

const tallyOf = (candidates: readonly Candidate[]): SolvedCount => ({
  total: candidates.length,
  solved: candidates.filter(({ card }) => card?.everSolved).length,
});

function courseResult(db: Db, id: string): Result | null {
  const card = cardOf(db, id);
  if (!card || !courseTries(db, id).some((each) => resultOf(each) !== null)) return null;
  return card.solved ? 'solved' : 'missed';
}

function studyOverview(db: Db, { now, amount }: PlanInput): Overview {
  const feeds = feedsOf(db);
  const table = tableAt(db, now, feeds);
  const done = doneOn(db, table.day);
  const left = planToday(table, done, amount);
  const today = calendarDay(localDay(now), table.day);
  const calendar = calendarOf(db);
  const week = Array.from({ length: WEEK_DAYS }, (_, i) => today + 1 - WEEK_DAYS + i);
  return {
    start: startOf(db)?.start ?? null,
    hasHistory: hasHistory(db),
    weaknesses: table.weaknesses,
    feeds: feeds.map(({ title }) => title),
    quizzes: quizTallies(db),
    left,
    done: mixSize(done),
    tomorrow: comingReviews(table, left, amount, 2)[1],
    categories: PROBLEM_CATEGORIES.map((category) => {
      const own = table.candidates.filter((each) => isInTopic(each, { category }));
      const levels = LEVELS.map((level) => ({
        level,
        ...tallyOf(own.filter((each) => each.level === level)),
      }));
      const ids = courseIds(category);
      const course = { total: ids.length, done: ids.filter((id) => courseResult(db, id) !== null).length };
      return { category, levels, course, ...tallyOf(own) };
    }),
    mine: tallyOf(table.candidates.filter(({ own }) => own)),
    others: table.candidates.filter(({ mine, own }) => mine && !own).length,
    rating: ratingOf(db),
    rush: rushBests(db, today),
    streak: streakOf(calendar, today),
    week: week.map((day) => calendar.find((each) => each.day === day) ?? { day, problems: 0 }),
  };
}

function dealtOf(db: Db, id: string, day: Day, isUnscored: boolean): Dealt | null {
  const problem = getProblem(db, id);
  if (!problem) return null;
  const mine = problem.source === 'mine';
  const card = cardOf(db, id);
  const unmarked = mine && (card?.everSolved ?? false);
  const hints = isUnscored || card?.seen === day ? 0 : hintsTaken(db, id, day);
  const found = mine ? findingOrigin(db, { problem: id }) : null;
  const origin = found?.game ? { game: found.game, move: found.move - 1 } : null;
  return {
    problem,
    mine,
    theirs: found?.isOwn === false,
    unmarked,
    origin,
    hints,
    suspended: isSuspended(db, id),
  };
}

function dealInBook(
  db: Db,
  { book, from }: Extract<SetRequest, { set: 'book' }>,
  run: Pick<Run, 'seen' | 'interrupted'>,
): Choice & { place?: BookPlace } {
  const row = bookRow(db, book);
  const entries = entriesOf(db, book);
  const choice = chooseInBook({ entries, last: row?.last ?? null }, from, run);
  const index = entries.findIndex(({ id }) => id === choice.chosen?.id);
  if (!row || index < 0) return choice;
  const chapters = row.kind === 'book' ? chaptersOf(entries) : [];
  const chapter = chapters.findLast((each) => each.from <= index)?.name ?? null;
  return { ...choice, place: { title: row.title, chapter, number: index + 1, total: entries.length } };
}

function dealProblem(db: Db, input: PlanInput & Omit<Run, 'doneToday'> & { request: SetRequest }): Deal {
  const { now, request } = input;
  const table = tableAt(db, now);
  const doneToday = doneOn(db, table.day);
  const { chosen, left, place }: Choice & { place?: BookPlace } =
    request.set === 'one'
      ? { chosen: { id: request.problem }, left: 1 }
      : request.set === 'book'
        ? dealInBook(db, request, input)
        : chooseNext(table, request, { ...input, doneToday });
  return {
    dealt: chosen && dealtOf(db, chosen.id, table.day, input.guest || request.set === 'rush'),
    left,
    place: place ?? null,
    doneToday: mixSize(doneToday),
    rushBest: rushBests(db, calendarDay(localDay(now), table.day)).ever,
    rating: ratingOf(db),
  };
}

function studyCourse(
  db: Db,
  input: { now: LocalTime; category: ProblemCategory; guest: boolean },
): CourseProblem[] {
  const { now, category, guest } = input;
  const day = planDayAt(db, now);
  return courseIds(category).flatMap((id) => {
    const dealt = dealtOf(db, id, day, guest);
    return dealt ? { dealt, result: guest ? null : courseResult(db, id) } : [];
  });
}

const lossesByCause = (db: Db): Losses['causes'] =>
  statement<Losses['causes'][number]>(
    db,
    `SELECT cause, sum(stake) AS points, count(*) AS mistakes FROM my_games JOIN mistakes USING (game, colour)
     GROUP BY cause HAVING points > 0 ORDER BY points DESC, cause`,
  ).all();

function studyProgress(db: Db, { now, amount }: PlanInput): Progress {
  const table = tableAt(db, now);
  const today = calendarDay(localDay(now), table.day);
  const calendar = calendarOf(db);
  const games = myScannedGames(db);
  const ratings = Object.fromEntries(SKILL_NAMES.map((name) => [name, ratingHistory(db, name)]));
  return {
    today,
    ratings: ratings as Record<SkillName, RatingPoint[]>,
    weakest: table.weaknesses.inDrills,
    accuracy: accuracyOf(db),
    calendar,
    streak: streakOf(calendar, today),
    coming: comingReviews(table, planToday(table, doneOn(db, table.day), amount), amount, COMING_DAYS),
    losses: { games: games.length, causes: lossesByCause(db) },
    misses: missRates(games),
    missed: PROBLEM_CATEGORIES.map((category) => ({
      category,
      ...tallyOf(table.candidates.filter((each) => each.own && each.category === category)),
    })),
  };
}

export const studyReads = {
  ...bookReads,
  ...quizReads,
  studyOverview,
  dealProblem,
  studyCourse,
  studyProgress,
  historyCsv,
  hasClockJumped,
};
