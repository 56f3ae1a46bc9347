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
    . X X X
    X @ @ .
    . X a .`,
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
    size: 9,
    at: [2, 5],
    diagram: `
    . X X
    X @ .
    . a .`,
  },
  {
    name: 'into the corner',
    size: 9,
    at: [5, 5],
    diagram: `
    . X X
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
    . . X . . . . . .
    . . . . . . . . .`,
  },
  {
    name: 'a breaker just off the path',
    size: 9,
    diagram: `
    . . . . . . . . .
    . . X X . . . . .
    . X @ . . . . . .
    . . a . . . . . .
    . . . . . . . . O
    . . . . . . . . .
    . . . . . . . . .
    . . . O . . . . .`,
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
    X @ @ X X
    X @ @ @ .
    . X X a .`,
  },
];
