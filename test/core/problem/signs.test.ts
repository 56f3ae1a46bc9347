import { expect, test } from 'vitest';
import { BLACK } from '../../../core/board/colour.ts';
import { authorsSigns } from '../../../core/problem/key.ts';

const key = '(;SZ[9]AW[ba]TR[ba](;B[aa]LB[ca:x];W[da]LB[ea:A])(;B[fa]))';
const problem = { key, targets: [], toPlay: BLACK } as const;

test('an author’s marks show at the setup and at the end of a line, where his words are read', () => {
  expect(authorsSigns(problem)).toEqual([{ point: 1, kind: 'triangle' }]);
  expect(authorsSigns(problem, [0])).toEqual([]);
  expect(authorsSigns(problem, [0, 3])).toEqual([{ point: 4, kind: 'label', text: 'A' }]);
});

test('a problem with a target shows none', () => {
  expect(authorsSigns({ ...problem, judge: 'search', targets: [1] })).toEqual([]);
});
