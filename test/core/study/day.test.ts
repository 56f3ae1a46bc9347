import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateOf, localDay, planDays, streakOf } from '../../../core/study/day.ts';

const wallDate = (time: string, offset: number) =>
  dateOf(localDay({ at: Date.parse(time), offset }))
    .toISOString()
    .slice(0, 10);

test("the day turns at the student's own midnight", () => {
  expect(wallDate('2025-03-01T14:59:59Z', 540)).toBe('2025-03-01');
  expect(wallDate('2025-03-01T15:00:00Z', 540)).toBe('2025-03-02');
  expect(wallDate('2025-03-01T07:59:59Z', -480)).toBe('2025-02-28');
});

test.each([
  ['follows the wall', [0, 0, 1, 31], [0, 0, 1, 31]],
  ['waits out a flight across the date line', [5, 4, 5, 6], [5, 5, 5, 6]],
  ['goes on day by day under a clock set far back', [4, 5, 6, -360, -359], [4, 5, 6, 6, 7]],
  ['rejoins a clock that was behind', [5, -360, -359, 7, 8], [5, 5, 6, 7, 8]],
  ['takes back a year that the clock was ahead', [0, 365, 1, 2, 4], [0, 1, 1, 2, 4]],
  ['keeps the days that passed under that clock', [0, 366, 367, 369, 5], [0, 2, 3, 5, 5]],
  ['takes back two wrong dates in a row', [0, 365, 730, 1], [0, 0, 1, 1]],
  ['takes back a first day that was wrong', [365, 0, 1], [0, 0, 1]],
  [
    'does not take a holiday for the cause of a later fault',
    [0, 60, 61, 62, 32, 64],
    [0, 60, 61, 62, 62, 64],
  ],
])("the plan's day %s", (_, dates, plan) => {
  expect(planDays(dates)).toEqual(plan);
});

test("the plan's day never goes back", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -12, max: 12 })), (dates) => {
      const days = planDays(dates);
      expect(days).toEqual(days.toSorted((a, b) => a - b));
    }),
  );
});

test('a spell of a wrong clock, ahead or behind, moves no day outside it', () => {
  const gaps = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 3, maxLength: 12 });
  fc.assert(
    fc.property(gaps, fc.nat(), fc.nat(), fc.constantFrom(365, -365, 3650, -9000), (steps, a, b, error) => {
      const truth = steps.map((_, i) => steps.slice(0, i + 1).reduce((sum, step) => sum + step));
      const [first, last] = [a, b].map((each) => 1 + (each % (truth.length - 2))).sort((x, y) => x - y);
      const isRight = (_: number, i: number) => i < first || i > last;
      const days = planDays(truth.map((day, i) => (isRight(day, i) ? day : day + error)));
      expect(days.filter(isRight)).toEqual(truth.filter(isRight));
    }),
  );
});

test('a streak lasts until a whole day has been missed', () => {
  const practised = [1, 3, 4, 5].map((day) => ({ day }));
  expect([5, 6, 7].map((today) => streakOf(practised, today))).toEqual([3, 3, 0]);
});
