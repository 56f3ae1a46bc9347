import type { Lesson } from './lesson.ts';

export const NETS: Lesson[] = [
  {
    name: 'one stone, with the ladder broken',
    size: 9,
    at: [1, 1],
    diagram: `
      O X X . . .
      X @ . . . .
      X . a . . .
      . . . . . .
      . . . . . .
      . . . . . O`,
  },
  {
    name: 'one stone, where either ladder would do as well',
    size: 13,
    at: [3, 3],
    diagram: `
      O X X
      X @ .
      X . a`,
  },
  {
    name: 'one stone, with the breaker far away',
    size: 19,
    at: [4, 4],
    diagram: `
      O X X . . . . . . . . .
      X @ . . . . . . . . . .
      X . a . . . . . . . . .
      . . . . . . . . . . . .
      . . . . . . . . . . . .
      . . . . . . . . . . . .
      . . . . . . . . . . . .
      . . . . . . . . . . . .
      . . . . . . . . . . . .
      . . . . . . . . . . . .
      . . . . . . . . . . . .
      . . . . . . . . . . . O`,
  },
  {
    name: 'two stones',
    size: 13,
    at: [2, 2],
    diagram: `
      . X X X . . . .
      X @ @ . . . . .
      O X . a . . . .
      O X . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . O .`,
  },
  {
    name: 'three stones',
    size: 19,
    at: [6, 6],
    diagram: `
      . . X X . . . .
      . X @ @ X X . .
      . X X @ . . . .
      . . X . a . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . O`,
  },
  {
    name: 'a bent three',
    size: 9,
    at: [1, 1],
    diagram: `
      . X X . . . .
      X @ @ X X . .
      . X @ . . . .
      . X . a . . .
      . . . . . . .
      . . . . . O .`,
  },
  {
    name: 'a square of four',
    size: 13,
    at: [2, 2],
    diagram: `
      . X X . . . . .
      X @ @ X X . . .
      X @ @ @ . . . .
      . X X . a . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . O`,
  },
  {
    name: 'three liberties in front',
    size: 13,
    at: [3, 3],
    diagram: `
      . X X X . .
      X @ @ . . .
      X . . a . .
      . X . . . .`,
  },
  {
    name: "a knight's move",
    size: 13,
    at: [2, 2],
    diagram: `
      . X X X . . . .
      X @ @ . . . . .
      X X . . . . . .
      . X . a . . . .
      . . . . . . . .
      . . . . . . O .`,
  },
  {
    name: 'towards the side',
    size: 9,
    diagram: `
      . . . . . . . . .
      . . . . . . O . .
      . . X . a . . . .
      . . X @ . . . . .
      . . O X X . . . .
      . . O O . . . . .`,
  },
  {
    name: 'towards the corner',
    size: 13,
    diagram: `
      . . . . . . .
      . O . . . . .
      . . . a . X .
      . . . . @ X .
      . . . X X O .
      . . . . . O .`,
  },
  {
    name: 'a loose net, where the close one is short of liberties',
    size: 9,
    diagram: `
      . . . . . . . . .
      . . X X X O . . .
      . X @ @ . . O . .
      . X X . . a . . .
      . O X . . . O . .
      . O . O O . . . .`,
  },
];
