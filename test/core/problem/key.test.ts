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
  'C[+Two eyes.]',
  'C[It diesRIGHT]',
  'C[CHOICERIGHT]',
  'C[Right, that kills.]',
  'C[Yes!]',
  'C[Also correct, but slack.]',
  'C[That is the right move.]',
  'GB[1]',
  'N[【正解图】]',
  'N[図1 正解]',
  'C[正解です。]',
  'N[別解]',
  'C[黑1是正解。]',
  'C[정답입니다]',
  'C[○]',
  'C[Richtig!]',
  'C[Правильно]',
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
  'C[Black fails.]',
  'C[No, White lives.]',
  'C[白活，黑失败。]',
  'C[黑1不是正解]',
  'C[これは失敗です]',
  'C[흑 실패]',
  'GW[1]',
  'C[×]',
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
  ['nor is the opponent’s failure', '(;B[aa]C[White fails.])(;B[bb]C[白失败])', ['+aa', '-bb']],
  ['nor is a side of the board', '(;B[aa])(;B[bb]C[THE UPPER RIGHT CORNER. COPYRIGHT])', ['+aa', '-bb']],
  ['nor is a score', '(;B[aa])(;B[bb]C[+2 points])', ['+aa', '-bb']],
  [
    'nor is a pointer to the answer',
    '(;B[aa])(;B[bb]C[Correct is A.])(;B[cc]C[正解はA])(;B[dd]C[参见正解图])',
    ['+aa', '-bb', '-cc', '-dd'],
  ],
  ['nor is what might have been', '(;B[aa]C[黑若在外面打吃则失败])(;B[bb])', ['+aa', '-bb']],
  ['nor is praise of the reply', '(;B[aa])(;B[bb];W[aa]C[This is the correct reply.])', ['+aa', '-bb aa']],
  ['a label outweighs later prose', '(;B[aa]N[正解];W[bb]C[黑不会失败])(;B[bb])', ['+aa bb', '-bb']],
  ['but not of another choice', ';B[aa]N[正解];W[bb](;B[cc])(;B[dd]C[黑3失败])', ['+aa bb cc', '-aa bb dd']],
  [
    'one failure in prose does not make the rest right',
    '(;B[aa])(;B[bb]C[Black fails])(;B[cc])',
    ['+aa', '-bb', '-cc'],
  ],
  ['a good position is second to an answer', '(;B[aa]GB[1])(;B[bb]C[RIGHT])', ['-aa', '+bb']],
  [
    'a variation is as right as its first move',
    '(;N[正解];B[aa];W[bb];B[cc])(;N[变化];B[aa];W[cc];B[bb])(;N[变化];B[dd];W[aa])',
    ['+aa bb cc', '+aa cc bb', '-dd aa'],
  ],
  ['a verdict may lie beyond skipped moves', '(;B[bb])(;B[aa];AW[cc];B[dd]C[Correct])', ['-bb', '+aa']],
  ['and may be wrong', '(;B[aa];AW[cc];W[dd]C[Wrong])(;B[bb])', ['-aa', '+bb']],
  ['a diagram ends a line', ';B[aa];AW[cc];W[dd]', ['+aa']],
])('%s', (_, tree, expected) => expect(lines(tree)).toEqual(expected));

test('the author’s words come without the markers', () => {
  const key = '(;AW[qq]C[Black to live.];B[aa]C[Two eyes. RIGHT])';
  expect([keyPrompt(key), keyLines(key)[0].comment]).toEqual(['Black to live.', 'Two eyes.']);
});
