import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advanceClock, dateOf, localDay, streakOf } from '../../../core/study/day.ts';
import { FIRST_DAY, noon } from './attempts.ts';

const wallDate = (time: string, offset: number) =>
  dateOf(localDay({ at: Date.parse(time), offset }))
    .toISOString()
    .slice(0, 10);

function planDays(wallDays: number[]) {
  let clock = { day: 0, lead: 0 };
  return wallDays.map((day) => (clock = advanceClock(clock, noon(day))).day - FIRST_DAY);
}

test("the day turns at the student's own midnight", () => {
  expect(wallDate('2025-03-01T14:59:59Z', 540)).toBe('2025-03-01');
  expect(wallDate('2025-03-01T15:00:00Z', 540)).toBe('2025-03-02');
  expect(wallDate('2025-03-01T07:59:59Z', -480)).toBe('2025-02-28');
});

test.each([
  ['follows the wall', [0, 0, 1, 31], [0, 0, 1, 31]],
  ['waits out a flight across the date line', [5, 4, 5, 6], [5, 5, 5, 6]],
  ['goes on day by day under a clock set far back, and rejoins it', [5, -360, -359, 7, 8], [5, 5, 6, 7, 8]],
  [
    'goes on day by day after a clock that was far ahead is put right',
    [0, 365, 1, 2, 4],
    [0, 365, 365, 366, 368],
  ],
])("the plan's day %s", (_, wall, plan) => {
  expect(planDays(wall)).toEqual(plan);
});

test("the plan's day never goes back, nor moves while the date stands still", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -12, max: 12 })), (wall) => {
      const days = planDays(wall);
      expect(days).toEqual(days.toSorted((a, b) => a - b));
      expect(planDays(wall.flatMap((day) => [day, day]))).toEqual(days.flatMap((day) => [day, day]));
    }),
  );
});

test('a streak lasts until a whole day has been missed', () => {
  const practised = [1, 3, 4, 5].map((day) => ({ day }));
  expect([5, 6, 7].map((today) => streakOf(practised, today))).toEqual([3, 3, 0]);
});
