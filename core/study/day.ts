/** An instant, with the time zone that the student was in. */
export interface Moment {
  /** Milliseconds since 1970 in UTC. */
  readonly at: number;
  /** Minutes east of UTC. */
  readonly offset: number;
}

/** A count of days since 1970. */
export type Day = number;

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;
export const WEEK_DAYS = 7;

/** The date on the student's wall. */
export const localDay = ({ at, offset }: Moment): Day => Math.floor((at + offset * MINUTE_MS) / DAY_MS);

/** The day's start in UTC, so it is to be formatted in UTC. */
export const dateOf = (day: Day): Date => new Date(day * DAY_MS);

/**
 * The day that the schedule runs on. It follows the date on the wall, but never goes back, so that a day's
 * plan is not dealt twice and no review is left waiting for a date that a wrong clock once showed.
 */
export interface PlanClock {
  readonly day: Day;
  /** How far `day` runs ahead of the wall, since a clock was set far back. */
  readonly lead: number;
}

/** Time zones span 26 hours, so travel takes the date back by this much at most. The plan waits that out. */
const TRAVEL_DAYS = 2;

export function advanceClock(clock: PlanClock, now: Moment): PlanClock {
  const wall = localDay(now);
  const lead = [0, clock.lead].find((each) => wall + each >= clock.day - TRAVEL_DAYS) ?? clock.day - wall;
  return { day: Math.max(clock.day, wall + lead), lead };
}

/** The days in a row with practice, up to today; or up to yesterday, since today is not over. */
export function streakOf(calendar: readonly { readonly day: Day }[], today: Day): number {
  const practised = new Set(calendar.map(({ day }) => day));
  const last = practised.has(today) ? today : today - 1;
  let length = 0;
  while (practised.has(last - length)) length++;
  return length;
}
