import { localDay, type LocalTime } from '../../core/study/day.ts';
import { now } from '../app/now.ts';
import { live, type Live } from '../backend/live.svelte.ts';

/** How soon a screen that is left open notices midnight, a change of time zone or a clock that was set. */
const DATE_CHECK_MS = 10_000;

/** An answer about the student's day, which follows their history and the date. */
export function liveToday<Value>(load: (moment: LocalTime) => Promise<Value>): Live<Value> {
  let day = $state(localDay(now()));
  $effect(() => {
    const timer = setInterval(() => (day = localDay(now())), DATE_CHECK_MS);
    return () => clearInterval(timer);
  });
  return live(() => {
    void day;
    return load(now());
  }, ['attempts', 'books', 'problems', 'findings', 'games', 'settings']);
}
