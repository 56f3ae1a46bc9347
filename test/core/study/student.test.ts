import { expect, test } from 'vitest';
import { applyAttempt } from '../../../core/study/student.ts';
import { attempt, FIRST_DAY } from './attempts.ts';

const first = (changes = {}) => applyAttempt({}, null, attempt(changes), FIRST_DAY);

test.each([
  ['a second try', { tryNumber: 2 }],
  ['a try that is still open', { outcome: 'open' }],
  ['a try that the reader could not judge', { outcome: 'unjudged' }],
  ['a solve in Rush', { set: 'rush' }],
])('%s changes nothing', (_, changes) => {
  expect(first(changes)).toBeNull();
});

test('a first try moves the overall rating and that of its category alone', () => {
  expect(Object.keys(first()!.skills)).toEqual(['overall', 'geta']);
  expect(first()!.skills.overall!.value).toBeGreaterThan(1000);
  expect(first({ outcome: 'failed' })!.skills.overall!.value).toBeLessThan(1000);
});

test('each hint earns less, and the last as little as a miss', () => {
  const values = [0, 1, 2, 3].map((hints) => first({ hints })!.skills.overall!.value);
  expect(new Set(values).size).toBe(4);
  expect(values).toEqual(values.toSorted((a, b) => b - a));
  expect(values[3]).toBe(first({ outcome: 'failed' })!.skills.overall!.value);
});

test.each([
  ['a problem from a game', { mine: true }],
  ['a miss in Rush', { set: 'rush' }],
  ["a newcomer's first capture", { set: 'basics' }],
])('%s is scheduled but not rated', (_, changes) => {
  expect(first({ ...changes, outcome: 'failed' })).toMatchObject({ card: { due: FIRST_DAY + 1 } });
  expect(first({ ...changes, outcome: 'failed' })!.skills).toEqual({});
});

test('a problem with no category moves the overall rating alone', () => {
  const { skills } = first({ category: null })!;
  expect(Object.keys(skills)).toEqual(['overall']);
  expect(skills.overall!.value).toBeGreaterThan(1000);
});

test('a problem counts once a day, and is rated again only once it is forgotten', () => {
  const before = first()!;
  const again = (day: number) => applyAttempt(before.skills, before.card, attempt(), FIRST_DAY + day);
  expect(again(0)).toBeNull();
  expect(again(1)).toMatchObject({ reason: 'due', skills: before.skills });
  expect(again(60)!.skills.overall!.value).toBeGreaterThan(before.skills.overall!.value);
});
