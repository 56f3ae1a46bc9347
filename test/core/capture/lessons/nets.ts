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
    . X X X . . . .
    X @ @ . . . . .
    X @ X . . . . .
    . X . . . . . .`,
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
    name: 'three liberties in a row',
    size: 13,
    at: [2, 2],
    diagram: `
    . X X X . . . .
    X @ @ @ X . . .
    X . . . X . . .
    X . a . X . . .`,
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
    name: 'against the side',
    size: 9,
    diagram: `
    . . . . . . . . .
    . . . . a . O . .
    . . X @ . . . . .
    . O O X X . . . .`,
  },
  {
    name: 'on the second line',
    size: 13,
    diagram: `
    . . . . . . . . .
    . X X @ @ . a . .
    . . . X X X . . .`,
  },
  {
    name: 'a jump in front of two stones',
    size: 9,
    at: [1, 1],
    diagram: `
    . X X X . .
    X @ @ . a .
    . X X . . .
    . . . X . .`,
  },
  {
    name: 'a net that touches',
    size: 9,
    at: [1, 1],
    diagram: `
    . X X X . . .
    X @ @ . . . .
    X @ @ a . . .
    . X . . . . .
    . X . X . . .`,
  },
  {
    name: 'atari first, then the net',
    size: 13,
    at: [2, 2],
    diagram: `
    . X X . . . . .
    X @ . . . . . .
    . a . . . . . .
    . X . . . . . .
    . . . . . . . .
    . . . . . O . .`,
  },
];
