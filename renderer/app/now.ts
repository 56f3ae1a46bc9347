import type { LocalTime } from '../../core/study/day.ts';

export function now(): LocalTime {
  const date = new Date();
  return { at: date.getTime(), offset: 0 - date.getTimezoneOffset() };
}
