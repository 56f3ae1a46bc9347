import type { Moment } from '../../core/study/day.ts';

export function now(): Moment {
  const date = new Date();
  return { at: date.getTime(), offset: 0 - date.getTimezoneOffset() };
}
