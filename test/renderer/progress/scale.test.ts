import { expect, test } from 'vitest';
import { roundTicks, scale } from '../../../renderer/progress/scale.ts';

test.each([
  [870, 1530, [800, 1000, 1200, 1400, 1600]],
  [0, 0.7, [0, 0.2, 0.4, 0.6, 0.8]],
  [0, 0, [0, 0.5]],
])('ticks from %d to %d', (low, high, ticks) => {
  expect(roundTicks(low, high)).toEqual(ticks);
});

test('a lone point is drawn in the middle', () => {
  expect(scale(5, 5, 0, 100)(5)).toBe(50);
  expect(scale(0, 10, 100, 0)(2)).toBe(80);
});
