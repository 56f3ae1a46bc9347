import { describe, expect, test } from 'vitest';
import { BLACK, EMPTY, WHITE, type Colour } from '../../../core/board/colour.ts';
import { makeDiagram, parseDiagram } from '../../../core/board/diagram.ts';
import { PASS } from '../../../core/board/point.ts';
import { assess } from '../../../core/problem/assess.ts';
import {
  toggleTarget,
  withGoal,
  withSide,
  withSize,
  withStones,
  type Sketch,
} from '../../../core/problem/edit.ts';
import { figureOf } from '../../../core/problem/figure.ts';
import { targetsAt, targetStones } from '../../../core/problem/problem.ts';

function sketch(text: string, side?: number, toPlay: Colour = BLACK): Sketch {
  const { position, marked } = parseDiagram(
    text.replaceAll('/', '\n'),
    side ? { width: side, height: side } : undefined,
  );
  return { position, toPlay, targets: targetsAt(position, marked), goal: 'capture' };
}
const drawn = (each: Sketch) =>
  makeDiagram(each.position, { marked: targetStones(each) })
    .replaceAll(' ', '')
    .replaceAll('\n', '/');

describe('editing', () => {
  const start = sketch('@@@./X..O');

  test('what is left of a target stays one', () => {
    expect(drawn(withStones(start, [0], BLACK))).toBe('X@@./X..O');
    expect(withStones(start, [1], EMPTY).targets).toEqual([0, 2]);
    expect(withStones(start, [0, 1, 2], EMPTY).targets).toEqual([]);
  });

  test('targets are whole chains of one colour', () => {
    expect(drawn(toggleTarget(start, 2))).toBe('OOO./X..O');
    expect(drawn(toggleTarget(start, 7))).toBe('@@@./X..@');
    expect(toggleTarget(start, 4)).toMatchObject({ targets: [4], toPlay: WHITE, goal: 'capture' });
  });

  test('the side and the goal decide each other', () => {
    expect(withSide(start, WHITE).goal).toBe('escape');
    expect(withGoal(start, 'escape').toPlay).toBe(WHITE);
    expect(withSide(withSide(start, WHITE), BLACK)).toEqual(start);
  });

  test('stones keep their corner on another board', () => {
    expect(drawn(withSize(sketch('.../..X/..@'), { width: 4, height: 4 }))).toBe('..../..../...X/...@');
    expect(drawn(withSize(sketch('@X./X../..O'), { width: 2, height: 2 }))).toBe('@X/X.');
  });
});

test.each([
  ['works', '......./.XX@.OO/..OXX../..O....', BLACK],
  ['fails', '..../..../..@./....', BLACK],
  ['settled', '..../..../..@./....', WHITE],
  ['settled', '@.X/XXX', BLACK],
  ['ko', '.XO../X@.O./.XO..', BLACK],
  ['breathless', '@X/X.', BLACK],
] as const)('the reader says “%s” of %s', (state, text, toPlay) => {
  expect(assess(sketch(text, 9, toPlay)).state).toBe(state);
});

test('a figure numbers a line, and notes the moves that it cannot show', () => {
  const { position, labels, notes } = figureOf(sketch('.O./...'), [0, 3, 0, PASS, 1]);
  expect(makeDiagram(position)).toBe('X O .\nO . .');
  expect(Object.fromEntries(labels)).toEqual({ 0: 1, 3: 2, 1: 'a' });
  expect(notes).toEqual([
    { move: 3, at: 1 },
    { move: 4, at: null },
    { move: 5, at: 'a' },
  ]);
});
