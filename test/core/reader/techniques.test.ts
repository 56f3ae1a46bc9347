import { expect, it } from 'vitest';
import { lineFor } from '../../../core/reader/line.ts';
import { read, readMove } from '../../../core/reader/reader.ts';
import { solve, type Solution } from '../../../core/reader/solve.ts';
import { stepsOf } from '../../../core/reader/steps.ts';
import { nameLine } from '../../../core/reader/technique.ts';
import { everyWay, type Scene } from './lessons/lesson.ts';

/** `a` captures, and `b` and `c` are near misses. */
const CASES: (Scene & { name: string; expected: Partial<Solution> })[] = [
  {
    name: 'a ladder with no breaker',
    size: 9,
    expected: { verdict: 'captures', category: 'shicho', tags: [] },
    diagram: `
      . . . . . . . . .
      . . X X . . . . .
      . X @ b . . . . .
      . . a . . . . . .`,
  },
  {
    name: 'a ladder with a breaker',
    size: 13,
    at: [4, 4],
    expected: { verdict: 'escapes', category: null },
    diagram: `
      . X X . .
      X @ b . .
      . c . . .
      . . . . .
      . . . . O`,
  },
  {
    name: 'a ladder with a stone just off its path',
    size: 9,
    expected: { verdict: 'captures', category: 'shicho' },
    diagram: `
      . . . . . . . . .
      . . X X . . . . .
      . X @ b . . . . .
      . . a . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . O . . . . .`,
  },
  {
    name: 'a ladder whose chasing stone can be taken',
    size: 9,
    expected: { verdict: 'escapes', category: null },
    diagram: `
      . . . . . . . . .
      . . X X . . . . .
      O X @ b . . . . .
      . O a . . . . . .`,
  },
  {
    name: 'a loose ladder, which the edge allows where the tight one is broken',
    size: 9,
    expected: { verdict: 'captures', category: 'shicho', tags: ['loose-ladder'] },
    diagram: `
      . . . . . . .
      . . X X . . .
      . X @ . . . .
      . . a . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . O`,
  },
  {
    name: 'a net where both ladders are broken',
    size: 9,
    expected: { verdict: 'captures', category: 'geta', tags: [] },
    diagram: `
      . . . . . . . . .
      . . O . . . . . .
      . O O X X . . . .
      . . X @ b . O . .
      . . X c a . . . .
      . . . . . . . . .
      . . . O . . O . .`,
  },
  {
    name: "a knight's-move net where the close one fails",
    size: 9,
    expected: { verdict: 'captures', category: 'geta' },
    diagram: `
      . . . . . . . . .
      . . X X X O . . .
      . X @ @ . . O . .
      . X X . b a . . .
      . O X . . . O . .
      . O . O O . . . .`,
  },
  {
    name: 'a net that a push and an atari break',
    size: 9,
    expected: { verdict: 'escapes', category: null },
    diagram: `
      . . . . . . . . .
      . . . O O O . . .
      . O O X X . . . .
      . . X @ . . . . .
      . . X . b . . . .
      . . . . . . . . .
      . . . . . . O . .`,
  },
  {
    name: 'a snapback in the corner',
    size: 9,
    expected: { verdict: 'captures', category: 'utte-gaeshi', tags: ['throw-in'] },
    diagram: `
      b a O O .
      @ @ X O .
      X X X O .`,
  },
  {
    name: 'a snapback on the edge',
    size: 9,
    expected: { verdict: 'captures', category: 'utte-gaeshi', tags: ['throw-in'] },
    diagram: `
      O O O a b X
      . O X @ @ X
      . O X X X X
      . O . . . .`,
  },
  {
    name: 'a snapback in the centre',
    size: 9,
    expected: { verdict: 'captures', category: 'utte-gaeshi', tags: ['throw-in'] },
    diagram: `
      . . . . . . .
      . . . . . . .
      . . O O X . .
      . . O a b X .
      . . X @ @ X .
      . . X X X . .`,
  },
  {
    name: 'a throw-in that is no snapback, since the capture gains a liberty',
    size: 9,
    expected: { verdict: 'escapes', category: null },
    diagram: `
      . . . . . . .
      . . . . . . .
      . . O O . . .
      . . O b . X .
      . . X @ @ X .
      . . X X X . .`,
  },
  {
    name: 'a throw-in, and then the connection fails',
    size: 9,
    expected: { verdict: 'captures', category: 'oi-otoshi', tags: ['throw-in', 'squeeze'] },
    diagram: `
      . b @ . a O . O .
      . X @ @ @ X O O .
      . X X X X X X O .
      . . . . . . . O .`,
  },
  {
    name: 'a connection that holds',
    size: 9,
    expected: { verdict: 'escapes', category: null },
    diagram: `
      . b @ @ . O O . .
      . X X X O O . . .`,
  },
  {
    name: "the crane's nest",
    size: 9,
    expected: { verdict: 'captures', category: 'oi-otoshi', tags: ['squeeze', 'cranes-nest'] },
    diagram: `
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . O . .
      . . X b a c X
      . . X @ @ @ X
      . . O X X X O`,
  },
  {
    name: "a crane's nest with a wing missing",
    size: 9,
    expected: { verdict: 'escapes', category: null },
    diagram: `
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . O . .
      . . X . b . .
      . . X @ @ @ X
      . . O X X X O`,
  },
  {
    name: 'a double atari',
    size: 9,
    expected: { verdict: 'captures', category: 'basic', tags: ['double-atari'] },
    diagram: `
      . . . . . . . .
      . . . . . . . .
      . . O X . X O .
      . . X @ a @ X .
      . . . b . . . .
      . . O . . . O .`,
  },
  {
    name: 'a capturing race that the first to play wins',
    size: 9,
    expected: { verdict: 'captures', category: 'basic', tags: ['capturing-race'] },
    diagram: `
      . O . . a . X .
      . O X X @ @ X .
      . O O O X X X .`,
  },
  {
    name: 'a capturing race that an eye wins',
    size: 9,
    expected: { verdict: 'escapes', category: null },
    diagram: `
      . @ b X . O .
      @ @ @ X X O .
      X X X O O O .
      . X . . . . .`,
  },
  {
    name: 'the same race with no eye',
    size: 9,
    expected: { verdict: 'captures', category: 'basic', tags: ['capturing-race'] },
    diagram: `
      @ @ @ . X . O
      a @ @ X X X O
      X X X O O O O
      . X . . . . .`,
  },
  {
    name: 'a ko',
    size: 9,
    expected: { verdict: 'ko', category: null },
    diagram: `
      . . . . . . .
      . . . X O . .
      . . X @ a O .
      . . . X O . .`,
  },
  {
    name: 'a seki',
    size: 9,
    expected: { verdict: 'escapes', category: null },
    diagram: `
      . X @ b X O .
      . X @ c X O .
      . X @ X X O .
      . X X O O O .`,
  },
];

it.each(CASES)('$name, in every orientation and colour', ({ expected, ...scene }) => {
  const ways = everyWay(scene);
  const solution = solve(ways[0].question);
  expect(solution).toMatchObject(expected);
  for (const { question, at } of ways) {
    expect(read(question).verdict).toBe(expected.verdict);
    if (scene.diagram.includes('a')) expect(readMove(question, at('a')).verdict).toBe(expected.verdict);
    for (const miss of scene.diagram.match(/[bc]/g) ?? [])
      expect(readMove(question, at(miss)).verdict).not.toBe('captures');
    const line = lineFor(question, solution.verdict, 'normal');
    const steps = stepsOf(question, line);
    expect(steps).toHaveLength(line.length);
    if (expected.verdict === 'captures') {
      expect(line).toHaveLength(solution.line.length);
      expect(steps.at(-1)?.outcome).toBeNull();
      expect(nameLine(question, line)).toEqual({ category: solution.category, tags: solution.tags });
    }
  }
});
