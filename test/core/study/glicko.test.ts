import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterGames, afterRest, expectedScore, MAX_DEVIATION } from '../../../core/study/glicko.ts';

const player = { value: 1500, deviation: 200, volatility: 0.06 };
const games = [
  { opponent: { value: 1400, deviation: 30 }, score: 1 },
  { opponent: { value: 1550, deviation: 100 }, score: 0 },
  { opponent: { value: 1700, deviation: 300 }, score: 0 },
];

test("agrees with Glickman's worked example", () => {
  expect(games.map(({ opponent }) => expectedScore(1500, opponent).toFixed(3))).toEqual([
    '0.639',
    '0.432',
    '0.303',
  ]);
  const after = afterGames(player, games);
  // He rounds as he goes, which moves the last digit of the rating.
  expect(Math.abs(after.value - 1464.06)).toBeLessThan(0.011);
  expect(after.deviation).toBeCloseTo(151.52, 2);
  expect(Math.floor(after.volatility * 1e5)).toBe(5999);
});

test('a period with no games only widens the deviation, up to that of a newcomer', () => {
  expect(afterGames(player, [])).toEqual({ ...player, deviation: expect.closeTo(200.27, 2) });
  expect(afterRest(player, 10_000).deviation).toBe(MAX_DEVIATION);
});

test('a win never lowers a rating and a loss never raises it, however great the upset', () => {
  const rating = fc.record({
    value: fc.integer({ min: 0, max: 3000 }),
    deviation: fc.integer({ min: 30, max: 350 }),
  });
  fc.assert(
    fc.property(rating, rating, (own, opponent) => {
      const after = (score: number) => afterGames({ ...own, volatility: 0.06 }, [{ opponent, score }]).value;
      expect(after(1)).toBeGreaterThan(own.value);
      expect(after(0)).toBeLessThan(own.value);
    }),
  );
});
