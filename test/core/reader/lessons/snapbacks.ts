import type { Lesson } from './lesson.ts';

export const SNAPBACKS: Lesson[] = [
  {
    name: 'in the corner',
    size: 9,
    tags: ['throw-in'],
    diagram: `
      . a O O .
      @ @ X O .
      X X X O .`,
  },
  {
    name: 'on the edge',
    size: 13,
    at: [3, 0],
    tags: ['throw-in'],
    diagram: `
      O O a . X
      O X @ @ X
      . X X X .`,
  },
  {
    name: 'in the centre',
    size: 19,
    at: [7, 7],
    tags: ['throw-in'],
    diagram: `
      . O O X .
      . O a . X
      . X @ @ X
      . X X X .`,
  },
  {
    name: 'four stones bent round the throw-in',
    size: 9,
    at: [1, 1],
    diagram: `
      . . X O O .
      . X . a O .
      . X @ @ X .
      . X @ @ X .
      . . X X . .`,
  },
  {
    name: 'five stones',
    size: 13,
    at: [2, 0],
    diagram: `
      . X @ . a O .
      . X @ @ @ X O
      . X X @ X X O
      . . . X . . .`,
  },
  {
    name: 'an atari with a stone already in the jaws',
    size: 9,
    diagram: `
      . O O X . X .
      . O X @ @ X .
      . . X X a . .`,
  },
  {
    name: 'two stones given',
    size: 9,
    diagram: `
      . O O a X . X .
      . O X @ @ @ X .
      . O X X X X X .
      . O . . . . . .`,
  },
  {
    name: 'a large clump in the corner',
    size: 19,
    diagram: `
      @ . a O . .
      @ @ @ X O .
      @ @ X X O .
      X X . . . .`,
  },
  {
    name: 'beside the corner point',
    size: 9,
    diagram: `
      X . a O O .
      X @ @ X O .
      X X X X O .`,
  },
  {
    name: 'two chains at once',
    size: 13,
    at: [3, 3],
    diagram: `
      . X X . .
      X @ @ X .
      X . a O .
      . X O O .`,
  },
];
