import { expect, test } from 'vitest';
import { heightsOf, scaleOf, spread } from '../../../renderer/review/graph.ts';

test('the scale holds every lead, and is ruled at round numbers through level', () => {
  expect(scaleOf([]).rules).toEqual([10, 0, -10]);
  const { top, bottom, rules } = scaleOf([12, -138]);
  expect(rules).toEqual([0, -50, -100]);
  expect([top > 12, bottom < -138]).toEqual([true, true]);
});

test('the curve runs straight over what is not known, and ends with what is', () => {
  expect(heightsOf([0, null, 8, null])).toEqual([0, 2, 8]);
});

test('labels keep their places unless they would overlap or stick out', () => {
  expect(spread([100, 200], 40, 300)).toEqual([100, 200]);
  expect(spread([0, 10, 295, 300], 40, 300)).toEqual([20, 60, 240, 280]);
});
