import { PROBLEM_CATEGORIES } from '../../core/problem/problem.ts';
import { DAY_MS, MINUTE_MS, TRAVEL_DAYS, WEEK_DAYS, type Day } from '../../core/study/day.ts';
import type { RatedOpponent } from '../../core/study/glicko.ts';
import { NEWCOMER, type SkillName } from '../../core/study/skill.ts';
import { EMPTY_MIX, type Mix } from '../../core/study/today.ts';
import {
  RECENT_SHOWINGS,
  type Accuracy,
  type Practice,
  type RatingPoint,
  type RushBests,
} from '../../core/study/views.ts';
import { RECENT_MISTAKES, type Mistake } from '../../core/study/weakness.ts';
import { statement, type Db } from '../connection.ts';
import { PLAN_DAY } from './days.ts';
import { firstSkills, skillsOf } from './results.ts';

/** `localDay` of the attempt `a`. */
const LOCAL_DAY = `(a.at + a.utc_offset * ${MINUTE_MS}) / ${DAY_MS}`;
/** `calendarDay` of the attempt `a`. */
const DATE = `iif(abs(${PLAN_DAY} - ${LOCAL_DAY}) <= ${TRAVEL_DAYS}, ${LOCAL_DAY}, ${PLAN_DAY})`;
const COUNTED = 'study_results r JOIN attempts a ON a.id = r.attempt';
const IS_RUSH_SOLVE = "a.set_name = 'rush' AND a.outcome = 'solved'";

/** With fewer days of practice than this, a point a day would hardly make a line. */
const FEW_DAYS = 4;

/** What has been done of the plan for this day. */
export function doneOn(db: Db, day: Day): Mix {
  const rows = statement<{ reason: string; count: number }>(
    db,
    `SELECT reason, count(*) AS count FROM ${COUNTED} WHERE r.day = ? AND a.set_name = 'today' GROUP BY reason`,
  ).all(day);
  return { ...EMPTY_MIX, ...Object.fromEntries(rows.map(({ reason, count }) => [reason, count])) };
}

export const calendarOf = (db: Db): Practice[] =>
  statement<Practice>(
    db,
    `SELECT day, count(*) AS problems FROM (
       SELECT ${DATE} AS day FROM ${COUNTED}
       UNION ALL
       SELECT ${DATE} FROM attempts a WHERE ${IS_RUSH_SOLVE})
     GROUP BY day ORDER BY day`,
  ).all();

/** A Rush that runs past midnight belongs to the day on which it ended. */
export function rushBests(db: Db, today: Day): RushBests {
  const runs = statement<{ day: Day; score: number }>(
    db,
    `SELECT max(${DATE}) AS day, count(DISTINCT showing) AS score
     FROM attempts a WHERE ${IS_RUSH_SOLVE} GROUP BY sitting`,
  ).all();
  const bestOf = (some: typeof runs): number => some.reduce((best, { score }) => Math.max(best, score), 0);
  const within = (days: number): typeof runs => runs.filter(({ day }) => day <= today && day > today - days);
  return { today: bestOf(within(1)), week: bestOf(within(WEEK_DAYS)), ever: bestOf(runs) };
}

/** Null until a problem has been rated: the rank that the student gave is no rating yet. */
export const ratingOf = (db: Db): RatedOpponent | null =>
  statement(db, 'SELECT 1 FROM study_ratings').get() ? (skillsOf(db).overall ?? null) : null;

/** The student's own mistakes in the latest games. */
export const recentMistakes = (db: Db): Mistake[] =>
  statement<Mistake>(
    db,
    `SELECT cause, stake, posed ->> 'category' AS category FROM findings WHERE id IN (
       SELECT f.id FROM my_games mine JOIN findings f USING (game, colour) JOIN games g ON g.id = f.game
       WHERE f.problem NOT IN dismissals ORDER BY g.date DESC, g.id DESC LIMIT ${RECENT_MISTAKES})`,
  ).all();

export function ratingHistory(db: Db, skill: SkillName): RatingPoint[] {
  const points = statement<RatingPoint>(
    db,
    `SELECT ${DATE} AS day, s.value, s.deviation
     FROM study_ratings s JOIN attempts a ON a.id = s.attempt WHERE s.skill = ? ORDER BY s.attempt`,
  ).all(skill);
  // After a flight west, the order of the log is the true one: no point is dated after a later one.
  for (let i = points.length - 2; i >= 0; i--) {
    if (points[i].day > points[i + 1].day) points[i] = { ...points[i], day: points[i + 1].day };
  }
  const daily = points.filter(({ day }, i) => day !== points.at(i + 1)?.day);
  if (daily.length >= FEW_DAYS) return daily;
  const { value, deviation } = firstSkills(db).overall ?? NEWCOMER;
  return skill === 'overall' && points.length > 0
    ? [{ day: points[0].day, value, deviation }, ...points]
    : points;
}

/** Rush is left out, since only its misses count, and so is what the student said was not a mistake. */
export function accuracyOf(db: Db): Accuracy[] {
  const recent = statement<{ solved: number; ms: number }>(
    db,
    `SELECT r.solved, a.duration_ms AS ms FROM ${COUNTED}
     WHERE a.category = ? AND a.set_name <> 'rush' AND a.problem NOT IN dismissals
     ORDER BY r.attempt DESC LIMIT ${RECENT_SHOWINGS}`,
  );
  return PROBLEM_CATEGORIES.map((category) => {
    const showings = recent.all(category);
    const times = showings.flatMap(({ solved, ms }) => (solved ? ms : [])).sort((a, b) => a - b);
    const medianMs = times.at(Math.floor(times.length / 2)) ?? null;
    return { category, showings: showings.length, solved: times.length, medianMs };
  });
}
