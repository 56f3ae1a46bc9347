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
    name: 'three stones bent round the throw-in',
    size: 9,
    at: [1, 1],
    diagram: `
    . . O X . .
    X @ a . X .
    X @ @ @ X .
    . X X X . .`,
  },
  {
    name: 'on the second line',
    size: 9,
    diagram: `
    . . X . @ X . . .
    . O O a @ X . . .
    . . O O X X . . .`,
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
    . O O X . X . . .
    . O X @ @ X . . .
    . . X X a . . . .
    . . . . . . . . .`,
  },
  {
    name: 'two stones given',
    size: 9,
    diagram: `
    . O O a X . X . .
    . O X @ @ @ X . .
    . . X X X X . . .`,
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
    name: 'after a hane',
    size: 13,
    diagram: `
    . . . O a . X . .
    . . O X @ @ X . .
    . . . X X X . . .`,
  },
];
