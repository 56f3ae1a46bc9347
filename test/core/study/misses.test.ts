import { expect, test } from 'vitest';
import { missRates, per100Moves } from '../../../core/study/misses.ts';

test('games go by date, and those without one are left out', () => {
  const dates = ['2024-05-01', null, '2023', null, '2024-01-09'];
  const rates = missRates(dates.map((date, misses) => ({ date, moves: 100, misses: 10 * misses })));
  expect(rates.map(per100Moves)).toEqual([20, 40, 0]);
});

test('many games are pooled, each once, and weighed by their length', () => {
  const games = Array.from({ length: 24 }, (_, i) => ({
    date: `${2000 + i}`,
    moves: i % 2 ? 180 : 20,
    misses: 1,
  }));
  const rates = missRates(games);
  expect(rates.map(per100Moves)).toEqual(Array(4).fill(1));
  expect(rates.at(-1)).toMatchObject({ last: 24, from: '2018', to: '2023' });
});

test('there is no trend without two dates on games that have moves', () => {
  const game = { date: '2024', moves: 100, misses: 1 };
  expect(missRates([game, game, { ...game, date: null }, { ...game, date: '2025', moves: 0 }])).toEqual([]);
});
