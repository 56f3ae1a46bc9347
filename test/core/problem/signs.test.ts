import { expect, test } from 'vitest';
import { PASS } from '../../../core/board/point.ts';
import { chooseOrientation } from '../../../core/drill/task.ts';
import { authorsComments, authorsSigns } from '../../../core/problem/key.ts';
import { uncheckedProblem } from '../../../core/problem/sgf/import.ts';
import { setupsOf } from '../../../core/problem/sgf/setups.ts';
import { parseSgf } from '../../../core/record/sgf.ts';

const problemOf = (tree: string) =>
  uncheckedProblem(setupsOf(parseSgf(`(;SZ[9]AW[ii]TR[ii]${tree})`).records[0])[0]);
const problem = problemOf(
  '(;B[aa]C[First]LB[ca:x];W[da]C[Second];C[More];B[ee]C[RIGHT];B[fe]C[Twice])(;B[fa])',
);

test('an author’s marks show where he put them, but not on a target', () => {
  expect(authorsSigns(problem)).toEqual([{ point: 80, kind: 'triangle' }]);
  expect(authorsSigns(problem, [0])).toEqual([{ point: 2, kind: 'label', text: 'x' }]);
  expect(authorsSigns(problem, [0, 3])).toEqual([]);
  expect(authorsSigns({ ...problem, judge: 'search', goal: 'capture', targets: [80] })).toEqual([]);
});

test('his comments come with the moves that they are on', () => {
  expect(authorsComments(problem, [0])).toEqual(['First']);
  expect(authorsComments(problem, [0, 3], 2)).toEqual(['First', 'Second', 'More']);
  expect(authorsComments(problem, [0, 3, 40])).toEqual([]);
  expect(authorsComments(problem, [0, 3, 40, PASS, 41])).toEqual(['Twice']);
  expect(authorsComments(problem, [1, 3])).toEqual([]);
});

test('the board is not turned under words that name a place on it', () => {
  const symmetryOf = (words: string) =>
    chooseOrientation(problemOf(`;B[aa]C[${words}];W[bb]`), false, () => 0.4).symmetry;
  expect(['Better than T4', 'Now the left side dies', '右辺'].map(symmetryOf)).toEqual([0, 0, 0]);
  expect(symmetryOf('A and B are miai')).not.toBe(0);
});
