import { localDay, planDays, TRAVEL_DAYS, type Day, type LocalTime } from '../../core/study/day.ts';
import { statement, type Db } from '../connection.ts';

interface StudyDay {
  readonly id: number;
  /** The first line of the log that it may hold. */
  readonly first: number;
  readonly date: Day;
  readonly day: Day;
}

/** An SQL expression for the plan's day of the attempt `a`. */
export const PLAN_DAY =
  '(SELECT day FROM study_days WHERE first <= a.id ORDER BY first DESC, id DESC LIMIT 1)';

/** The stored days, and what the plan makes of them now that the clock shows this date. */
function daysAt(db: Db, now: LocalTime): { stored: StudyDay[]; days: Day[]; isNew: boolean } {
  const stored = statement<StudyDay>(db, 'SELECT id, first, date, day FROM study_days ORDER BY id').all();
  const dates = stored.map(({ date }) => date);
  const isNew = dates.at(-1) !== localDay(now);
  return { stored, days: planDays(isNew ? [...dates, localDay(now)] : dates), isNew };
}

export function planDayAt(db: Db, now: LocalTime): Day {
  const { days } = daysAt(db, now);
  return days[days.length - 1];
}

/**
 * Whether this date shows that a clock is or was wrong, which must be stored before the plan is read. Otherwise
 * merely looking stores nothing, so a glance at the app under a date that is far ahead leaves no trace.
 */
export function hasClockJumped(db: Db, now: LocalTime): boolean {
  const { stored, days } = daysAt(db, now);
  const isSetBack = (stored.at(-1)?.date ?? -Infinity) - localDay(now) > TRAVEL_DAYS;
  return isSetBack || stored.some(({ day }, i) => day !== days[i]);
}

/** Stores the date, and corrects the earlier days by it. Returns the first line of the log whose day changed. */
export function storeDate(db: Db, now: LocalTime): number | null {
  const { stored, days, isNew } = daysAt(db, now);
  const changed = stored.flatMap((row, i) => (row.day === days[i] ? [] : { ...row, day: days[i] }));
  for (const { id, day } of changed) statement(db, 'UPDATE study_days SET day = ? WHERE id = ?').run(day, id);
  if (isNew) {
    statement(
      db,
      'INSERT INTO study_days (first, date, day) SELECT coalesce(max(id), 0) + 1, ?, ? FROM attempts',
    ).run(localDay(now), days.at(-1));
  }
  return changed.at(0)?.first ?? null;
}
