import type { Lesson } from './lesson.ts';

export const CONNECTIONS: Lesson[] = [
  {
    name: 'two gaps on the edge',
    size: 13,
    diagram: `
      . a @ @ . O O . O .
      . X X X O O X O O .
      . . . X X X X X O .`,
  },
  {
    name: 'a connection into a dead end',
    size: 9,
    diagram: `
      . a @ @ . O . X .
      . X X X O O X X .
      . . . X X X . . .`,
  },
  {
    name: 'round the corner',
    size: 9,
    diagram: `
      O . @ @ a . .
      O O X X X . .
      O X X . . . .
      . O X . . . .
      O O X . . . .
      . O O . . . .`,
  },
  {
    name: 'in the centre',
    size: 13,
    at: [2, 3],
    diagram: `
      . X X X X X . .
      a @ @ . O O X .
      . X X X X . O O
      . . . X X O O .`,
  },
  {
    name: 'a throw-in first',
    size: 9,
    tags: ['throw-in', 'squeeze'],
    diagram: `
      . . @ . a O . O .
      . X @ @ @ X O O .
      . X X X X X X O .
      . . . . . . . O .`,
  },
  {
    name: 'a throw-in in the corner',
    size: 13,
    tags: ['throw-in'],
    diagram: `
      O . O a . @ . .
      O O X @ @ @ X .
      . O X X X X X .
      . O . . . . . .`,
  },
  {
    name: "the crane's nest",
    size: 13,
    at: [3, 3],
    tags: ['cranes-nest', 'squeeze'],
    diagram: `
      . . O . .
      X . a . X
      X @ @ @ X
      O X X X O`,
  },
  {
    name: "the crane's nest near the side",
    size: 9,
    at: [2, 1],
    tags: ['cranes-nest'],
    diagram: `
      . . O . .
      X . a . X
      X @ @ @ X
      . X X X .`,
  },
  {
    name: 'a connection that is chased to the edge',
    size: 9,
    diagram: `
      . . . . . . . .
      . . X X . X . .
      . a @ @ . O X .
      . . X X X O X .
      . . . . . X . .`,
  },
  {
    name: 'three gaps',
    size: 19,
    at: [3, 0],
    diagram: `
      . a @ @ . O O O . O O
      . X X X O O X X O O .
      . . . X X X X X O . .`,
  },
];
