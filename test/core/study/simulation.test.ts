import { describe, expect, test } from 'vitest';
import { weakestCategory } from '../../../core/study/skill.ts';
import type { Start } from '../../../core/study/start.ts';
import { weaknessesOf } from '../../../core/study/weakness.ts';
import { shareOf, simulate } from './simulate.ts';

const STRENGTHS = [1000, 1250, 1500, 1750, 2000];
const AMOUNT = 20;

describe('over 90 days', () => {
  const runs = STRENGTHS.map((strength, seed) => ({
    strength,
    ...simulate({ strength, seed, amount: AMOUNT }),
  }));

  test('ratings come out in the order of strength', () => {
    const ratings = runs.map(({ skills }) => skills.overall!.value);
    expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
  });

  // Of five honest ratings, one lies beyond two deviations about one time in five.
  test('ratings are as near the true strengths as their deviations claim', () => {
    const errors = runs.map(
      ({ strength, skills }) => (skills.overall!.value - strength) / skills.overall!.deviation,
    );
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(3);
    expect(Math.hypot(...errors) / Math.sqrt(errors.length)).toBeLessThan(1.5);
  });

  test.each(runs)('a student of $strength settles at solving 70% to 90%', ({ showings }) => {
    const share = shareOf(
      showings.filter(({ day }) => day >= 30),
      ({ solved }) => solved,
    );
    expect(share).toBeGreaterThan(0.7);
    expect(share).toBeLessThan(0.9);
  });

  test.each(runs)('a student of $strength has a bounded load', ({ showings, backlogs }) => {
    const loads = backlogs.map((_, day) => showings.filter((each) => each.day === day).length);
    expect(Math.max(...loads)).toBe(AMOUNT);
    expect(Math.max(...backlogs)).toBeLessThan(2.5 * AMOUNT);
  });
});

test('a strong newcomer reaches hard problems within ten, and a beginner does not', () => {
  const seeds = Array.from({ length: 50 }, (_, seed) => seed);
  const reaching = (strength: number) =>
    shareOf(seeds, (seed) =>
      simulate({ strength, seed, days: 1, amount: 10 }).showings.some(({ level }) => level >= 4),
    );
  // Even the strong may slip on an easy problem or two at the start.
  expect(reaching(2000)).toBeGreaterThan(0.95);
  expect(reaching(800)).toBe(0);
});

test('new problems lean on the weakest category, without giving it away', () => {
  const { showings, skills } = simulate({ strength: 1600, seed: 1, days: 45, weakness: 'geta' });
  const share = shareOf(
    showings.filter(({ reason }) => reason === 'new'),
    ({ category }) => category === 'geta',
  );
  expect(weakestCategory(skills)).toBe('geta');
  expect(share).toBeGreaterThan(0.25);
  expect(share).toBeLessThan(0.5);
});

test('after a month away the days are no longer, and new problems are back within ten days', () => {
  const { showings } = simulate({
    strength: 1500,
    seed: 1,
    days: 70,
    isAway: (day) => day >= 30 && day < 60,
  });
  const back = showings.filter(({ day }) => day >= 60);
  expect(back.length).toBe(10 * AMOUNT);
  expect(back.filter(({ day }) => day === 60).map(({ reason }) => reason)).toEqual(Array(AMOUNT).fill('due'));
  expect(back.some(({ reason }) => reason === 'new')).toBe(true);
});

test('new problems lean toward what costs most in games, if it is a habit', () => {
  const races = (count: number) => Array(count).fill({ cause: 'races', category: null, stake: 20 });
  const ladders = Array(5).fill({ cause: 'captures', category: 'shicho', stake: 4 });
  expect(weaknessesOf({}, [...races(3), ...ladders]).inGames).toBe('semeai');
  expect(weaknessesOf({}, [...races(2), ...ladders]).inGames).toBe('shicho');
  expect(weaknessesOf({}, races(2))).toEqual({ inGames: null, inDrills: null });
  const { showings } = simulate({ strength: 1600, seed: 2, days: 30, mistakes: races(3) });
  const fresh = showings.filter(({ reason }) => reason === 'new');
  expect(shareOf(fresh, ({ category }) => category === 'semeai')).toBeGreaterThan(0.22);
});

test('a newcomer begins with captures in one move, and a dan player at their own level', () => {
  const firsts = (start: Start, strength: number) =>
    simulate({ strength, start, seed: 1, days: 1, amount: 4 }).showings;
  expect(firsts('new', 700).filter(({ isOneMove }) => !isOneMove)).toEqual([]);
  expect(firsts('1d', 2050).filter(({ level }) => level < 4)).toEqual([]);
});
