/** An instant, with the time zone that the student was in. */
export interface LocalTime {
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
export const localDay = ({ at, offset }: LocalTime): Day => Math.floor((at + offset * MINUTE_MS) / DAY_MS);

/** The day's start in UTC, so it is to be formatted in UTC. */
export const dateOf = (day: Day): Date => new Date(day * DAY_MS);

/** Time zones span 26 hours, so travel takes the date back by this much at most. The plan waits that out. */
export const TRAVEL_DAYS = 2;

/** A clock that is never seen to be right is as unlikely as this many dates that fit nowhere. */
const NEVER_RIGHT = 3;

/** One way to explain a date that went back: the dates from `start` up to `end` were wrong by `error` days. */
interface WrongClock {
  readonly start: number;
  readonly end: number;
  readonly error: number;
}

function corrected(days: readonly Day[], { start, end, error }: WrongClock): { days: Day[]; doubt: number } {
  const [low, high] =
    error > 0 ? [days[start - 1] ?? -Infinity, Infinity] : [-Infinity, days[end] ?? Infinity];
  const moved = days.slice(start, end).map((day) => day - error);
  const fitted = moved.map((day) => Math.min(high, Math.max(low, day)));
  const misfits = fitted.filter((day, i) => day !== moved[i]).length;
  const doubt = misfits + (start === 0 || end === days.length ? NEVER_RIGHT : 0) + moved.length / days.length;
  return { days: days.toSpliced(start, moved.length, ...fitted), doubt };
}

/**
 * The days that the schedule runs on, for the dates that the clock showed, in the order in which it showed them.
 * They never go back. Where a date goes far back, either the clock had been ahead or it then fell behind. The
 * dates that fit better between their neighbours are moved there, so a wrong clock leaves no gap behind it.
 */
export function planDays(dates: readonly Day[]): Day[] {
  let days = [...dates];
  for (let i = 1; i < days.length; i++) {
    const [before, after] = [days[i - 1], days[i]];
    const error = before - after;
    if (error <= TRAVEL_DAYS) {
      days[i] = Math.max(before, after);
      continue;
    }
    const start = days.findIndex((day) => day > after);
    const rejoined = days.findIndex((day, later) => later > i && day >= before);
    const ahead = corrected(days, { start, end: i, error });
    const behind = corrected(days, { start: i, end: rejoined < 0 ? days.length : rejoined, error: -error });
    ({ days } = ahead.doubt <= behind.doubt ? ahead : behind);
  }
  return days;
}

/** The date on the calendar: the clock's own, unless the plan has had to correct it. */
export const calendarDay = (date: Day, planDay: Day): Day =>
  Math.abs(planDay - date) <= TRAVEL_DAYS ? date : planDay;

/** The days in a row with practice, up to today; or up to yesterday, since today is not over. */
export function streakOf(calendar: readonly { readonly day: Day }[], today: Day): number {
  const practised = new Set(calendar.map(({ day }) => day));
  const last = practised.has(today) ? today : today - 1;
  let length = 0;
  while (practised.has(last - length)) length++;
  return length;
}
