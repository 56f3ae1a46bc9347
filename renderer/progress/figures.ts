import { dateOf, type Day } from '../../core/study/day.ts';
import type { RatedOpponent } from '../../core/study/glicko.ts';
import { isProvisional } from '../../core/study/skill.ts';
import { formatNumber, formatTime } from '../i18n/format.ts';

/** Tenths of a second are worth showing below this. */
const QUICK_MS = 10_000;

export const formatPoints = (value: number): string =>
  formatNumber(value, { maximumFractionDigits: 0, useGrouping: false });

/** A rating that is still a guess has a question mark, as on a Go server. */
export const formatRating = (rating: RatedOpponent): string =>
  formatPoints(rating.value) + (isProvisional(rating) ? '?' : '');

export const formatSeconds = (ms: number): string =>
  formatNumber(ms / 1000, { style: 'unit', unit: 'second', maximumFractionDigits: ms < QUICK_MS ? 1 : 0 });

export const formatDate = (day: Day, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string =>
  formatTime(dateOf(day), { ...options, timeZone: 'UTC' });
