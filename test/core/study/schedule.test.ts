import { Rating } from 'ts-fsrs';
import { expect, test } from 'vitest';
import { gradeOf, recallOf, reviewCard } from '../../../core/study/schedule.ts';
import { attempt } from './attempts.ts';

test.each([
  ['a miss', { outcome: 'failed' }, Rating.Again],
  ['a solve after being shown the move', { hints: 3 }, Rating.Again],
  ['a quick solve with a hint', { hints: 1, durationMs: 1000 }, Rating.Hard],
  ['a laboured solve', { durationMs: 60_000 }, Rating.Hard],
  ['the same time on a hard problem', { durationMs: 60_000, level: 5 }, Rating.Good],
  ['an ordinary solve', {}, Rating.Good],
  ['the same time on the whole board', { unmarked: true }, Rating.Easy],
  ['the same time as reading practice', { blind: true }, Rating.Easy],
  ['a solve at a glance', { durationMs: 4000 }, Rating.Easy],
] as const)('grades %s', (_, changes, grade) => {
  expect(gradeOf(attempt(changes))).toBe(grade);
});

test('a better grade waits longer', () => {
  const grades = [Rating.Again, Rating.Hard, Rating.Good, Rating.Easy] as const;
  expect(grades.map((grade) => reviewCard(null, grade, 100).due - 100)).toEqual([1, 4, 8, 28]);
});

test('intervals grow to a year at most, and a miss comes back the next day', () => {
  let card = reviewCard(null, Rating.Good, 0);
  for (let i = 0; i < 6; i++) card = reviewCard(card, Rating.Good, card.due);
  expect(card.due - card.seen).toBe(365);
  expect(reviewCard(card, Rating.Again, 5000)).toMatchObject({ due: 5001, solved: false, everSolved: true });
});

test('a problem that was missed is asked for again while it is better remembered', () => {
  const known = reviewCard(null, Rating.Good, 0);
  const relearnt = reviewCard(reviewCard(null, Rating.Again, 0), Rating.Good, 1);
  expect(recallOf(known, known.due)).toBeCloseTo(0.8, 1);
  expect(recallOf(relearnt, relearnt.due)).toBeCloseTo(0.9, 1);
});
