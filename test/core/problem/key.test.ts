import { expect, test } from 'vitest';
import { keyLines, keyPrompt } from '../../../core/problem/key.ts';
import { makeSgfPoint } from '../../../core/record/points.ts';
import { DEFAULT_SIZE } from '../../../core/record/replay.ts';

/** Each line as `+` or `-` and its points. */
const lines = (tree: string) =>
  keyLines(`(;AB[pp]AW[qq]PL[B]${tree})`).map(
    ({ moves, right }) =>
      (right ? '+' : '-') + moves.map((move) => makeSgfPoint(DEFAULT_SIZE, move) || '..').join(' '),
  );

test.each([
  'C[Well done. RIGHT]',
  'C[Correct!]',
  'TE[1]',
  'N[正解]',
  'C[正解图]',
  'C[정해]',
  'C[Right.]',
  'C[Well done!]',
  'N[Solution]',
  'C[恭喜答对]',
  'C[+]',
])('%s marks a line right, though it is not the first', (mark) =>
  expect(lines(`(;B[aa])(;B[bb]${mark})`)).toEqual(['-aa', '+bb']),
);

test.each([
  'BM[1]',
  'WV[]',
  'N[失败]',
  'C[失敗。正解は別の手]',
  'C[Incorrect.]',
  'C[不正解]',
  'C[Wrong]',
  'C[Try again]',
])('%s marks a line wrong, though it is the first', (mark) =>
  expect(lines(`(;B[aa]${mark})(;B[bb])`)).toEqual(['-aa', '+bb']),
);

test.each([
  ['the opponent’s success is no mark', '(;B[aa])(;B[bb]C[白成功])', ['+aa', '-bb']],
  ['prose is no mark', '(;B[aa])(;B[bb]C[Right side is big, but not correct])', ['+aa', '-bb']],
  [
    'unmarked, any defence is right',
    '(;B[aa](;W[bb];B[cc])(;W[cc](;B[bb])(;B[dd])))',
    ['+aa bb cc', '+aa cc bb', '-aa cc dd'],
  ],
  ['a later slip is wrong', ';B[aa]TE[1];W[bb](;B[cc])(;B[dd]C[RIGHT])', ['-aa bb cc', '+aa bb dd']],
  [
    'the defender’s good or bad move is not the solver’s',
    '(;B[aa];W[bb]TE[1])(;B[bb]TE[1];W[aa]BM[1])',
    ['-aa bb', '+bb aa'],
  ],
  ['a label may have a node of its own', '(;N[失败];B[aa])(;N[正解];B[bb])', ['-aa', '+bb']],
  ['a colour twice has a pass between', ';B[aa];B[bb]', ['+aa .. bb']],
  ['the opponent’s threat is no line', '(;W[aa];B[cc])(;W[bb])(;B[aa])', ['+aa']],
  ['a diagram ends a line', ';B[aa];AW[cc];W[dd]', ['+aa']],
])('%s', (_, tree, expected) => expect(lines(tree)).toEqual(expected));

test('the author’s words come without the markers', () => {
  const key = '(;AW[qq]C[Black to live.];B[aa]C[Two eyes. RIGHT])';
  expect([keyPrompt(key), keyLines(key)[0].comment]).toEqual(['Black to live.', 'Two eyes.']);
});
