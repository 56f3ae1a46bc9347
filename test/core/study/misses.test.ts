import { expect, test } from 'vitest';
import { missRates, per100Moves } from '../../../core/study/misses.ts';

test('dated games go by date, and undated ones by the order of import', () => {
  const dates = ['2024-05-01', null, '2023', null, '2024-01-09'];
  const rates = missRates(dates.map((date, misses) => ({ date, moves: 100, misses: 10 * misses })));
  expect(rates.map(per100Moves)).toEqual([20, 10, 40, 30, 0]);
});

test('many games are pooled, each once, and weighed by their length', () => {
  const games = Array.from({ length: 24 }, (_, i) => ({ date: null, moves: i % 2 ? 180 : 20, misses: 1 }));
  const rates = missRates(games);
  expect(rates.map(per100Moves)).toEqual(Array(4).fill(1));
  expect(rates.at(-1)).toMatchObject({ first: 19, last: 24, from: null, to: null });
});

test('a game with no moves has no rate', () => {
  expect(missRates([{ date: null, moves: 0, misses: 0 }])).toEqual([]);
});
