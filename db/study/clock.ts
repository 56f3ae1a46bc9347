import { advanceClock, type Moment, type PlanClock } from '../../core/study/day.ts';
import { statement, type Db } from '../connection.ts';

const storedClock = (db: Db): PlanClock =>
  statement<PlanClock>(db, 'SELECT day, lead FROM plan_clock').all()[0];

/** Merely looking stores nothing, so a glance at the app under a wrong date does no harm. */
export const clockAt = (db: Db, now: Moment): PlanClock => advanceClock(storedClock(db), now);

/** Whether the date has just gone far back. That must be stored, or the plan's day would never turn again. */
export const isClockSetBack = (db: Db, now: Moment): boolean => clockAt(db, now).lead > storedClock(db).lead;

export function storeClock(db: Db, now: Moment): PlanClock {
  const clock = clockAt(db, now);
  statement(db, 'UPDATE plan_clock SET day = @day, lead = @lead').run(clock);
  return clock;
}
