import type { Lesson } from './lesson.ts';

export const LADDERS: Lesson[] = [
  {
    name: 'one stone in the centre',
    size: 9,
    at: [1, 1],
    diagram: `
      . X X
      X @ .
      . a .`,
  },
  {
    name: 'across the whole board',
    size: 19,
    at: [2, 2],
    diagram: `
      O X X
      X @ .
      . a .`,
  },
  {
    name: 'a cutting stone',
    size: 13,
    at: [3, 3],
    diagram: `
      . O O . .
      . O X X .
      . X @ . .
      . . a . .`,
  },
  {
    name: 'two stones',
    size: 13,
    at: [2, 4],
    diagram: `
      . X X .
      X @ @ a
      . X . .`,
  },
  {
    name: 'already under way',
    size: 9,
    at: [1, 1],
    diagram: `
      . X X . .
      X @ @ X .
      . X @ @ a
      . . X . .`,
  },
  {
    name: 'down to the side from the third line',
    size: 13,
    at: [2, 9],
    diagram: `
      O X X
      X @ .
      . a .`,
  },
  {
    name: 'from the fourth line into the corner',
    size: 19,
    at: [14, 14],
    diagram: `
      O X X
      X @ .
      . a .`,
  },
  {
    name: 'the way that misses the breaker',
    size: 9,
    diagram: `
      . . . . . . . . .
      . . . . . . . O .
      . . . . . . . . .
      . . . X . . . . .
      . . X @ a . . . .
      . . X . . . . . .`,
  },
  {
    name: 'into a friendly stone',
    size: 13,
    at: [1, 1],
    diagram: `
      . X X . . . . . .
      X @ . . . . . . .
      . a . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . X . .
      . . . . . . . . .
      . . . . . . . O .`,
  },
  {
    name: 'a heavy clump',
    size: 13,
    at: [2, 2],
    diagram: `
      . X X . .
      X @ @ X .
      X @ @ @ a
      . X X . .`,
  },
  {
    name: 'past a stone that joins too late',
    size: 9,
    at: [1, 1],
    diagram: `
      . X X . . .
      X @ . . . .
      . a . . . .
      . . . . . .
      . . . . X .
      . . . X O X`,
  },
  {
    name: 'turning at a wall',
    size: 13,
    at: [2, 2],
    diagram: `
      . X X . . . .
      X @ . . . . X
      . a . . . . X
      . . . . . . X
      . . . . . . X
      . . . . . . X`,
  },
  {
    name: 'the atari that keeps the chasers safe',
    size: 13,
    at: [4, 4],
    diagram: `
      . O X . .
      O X @ a .
      . X . . .`,
  },
];
