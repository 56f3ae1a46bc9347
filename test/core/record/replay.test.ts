import { describe, expect, test } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { makeDiagram } from '../../../core/board/diagram.ts';
import { PASS } from '../../../core/board/point.ts';
import { checkRecord } from '../../../core/record/check.ts';
import { handicapPoints } from '../../../core/record/handicap.ts';
import { isProblem } from '../../../core/record/kind.ts';
import { makeSgfPoints } from '../../../core/record/points.ts';
import { DEFAULT_SIZE, mainMoves, positionAt, setupNode } from '../../../core/record/replay.ts';
import { parseSgf } from '../../../core/record/sgf.ts';

const record = (sgf: string) => parseSgf(sgf).records[0];
const rows = (sgf: string, move?: number) =>
  makeDiagram(positionAt(record(sgf), move).position)
    .replaceAll(' ', '')
    .split('\n');

describe('a position', () => {
  test('has rectangles expanded, and setup that overwrites without capturing', () => {
    expect(rows('(;SZ[4:3]AB[ca:ab];AW[aa][da]AE[cb])')).toEqual(['OXXO', 'XX..', '....']);
  });

  test('is taken after a number of moves, setup nodes not counted', () => {
    const sgf = '(;SZ[3];AB[cc];W[aa];B[ba];;B[ab];W[bb])';
    expect(rows(sgf, 0)).toEqual(['...', '...', '..X']);
    expect(rows(sgf, 3)).toEqual(['.X.', 'X..', '..X']);
    expect(positionAt(record(sgf), 99).move).toBe(4);
  });

  test.each([
    ['(;AB[aa]PL[W];B[bb])', 0, WHITE],
    ['(;AB[aa]PL[2])', 0, WHITE],
    ['(;AB[aa];W[bb])', 0, WHITE],
    ['(;PL[B];B[aa];W[bb])', 1, WHITE],
    ['(;B[aa];B[bb])', 1, BLACK],
    ['(;B[aa])', 1, WHITE],
    ['(;HA[2]AB[aa][bb])', 0, WHITE],
  ])('of %s after %i has the side to play', (sgf, move, toPlay) => {
    expect(positionAt(record(sgf), move).toPlay).toBe(toPlay);
  });

  test('survives being made a setup', () => {
    const { position } = positionAt(record('(;SZ[5:7];B[ag];W[ea])'));
    expect(positionAt(setupNode(position, WHITE))).toMatchObject({ position, toPlay: WHITE });
  });
});

test('tt is a pass only where it is off the board', () => {
  const points = (size: number) => mainMoves(record(`(;SZ[${size}];B[tt];W[])`)).map(({ point }) => point);
  expect(points(19)).toEqual([PASS, PASS]);
  expect(points(20)).toEqual([399, PASS]);
});

test('handicap stones go where each server puts them', () => {
  const stones = (count: number, third: 'upper left' | 'lower right') =>
    makeSgfPoints(DEFAULT_SIZE, handicapPoints(DEFAULT_SIZE, count, third)).join(' ');
  expect(stones(3, 'upper left')).toBe('dp pd dd');
  expect(stones(3, 'lower right')).toBe('dp pd pp');
  expect(stones(7, 'upper left')).toBe('dp pd dd pp dj pj jj');
  expect(stones(8, 'upper left')).toBe('dp pd dd pp dj pj jd jp');
});

describe('checking', () => {
  const SUICIDE = 'AW[ba][ab][bb];B[aa])';
  test.each([
    ['(;SZ[9];B[aa];W[aa];B[aa])', 'Move 2 is on an occupied point, A9; it is played as written.'],
    [
      '(;SZ[9]AB[ba][ab]AW[ca][bb];W[aa];B[ba])',
      'Move 2 retakes a ko at once, at B9; it is played as written.',
    ],
    [`(;SZ[9]${SUICIDE}`, 'Move 1, at A9, is a suicide; its stones come off.'],
    ['(;SZ[9](;B[aa])(;B[jj]))', 'The move B[jj] is not a point on the board, and is taken as a pass.'],
    ['(;SZ[9]AW[aa:zz])', 'The setup stone AW[aa:zz] is not a point on the board, and is left out.'],
    ['(;HA[4];W[aa])', 'The 4 handicap stones are missing; the star points are assumed.'],
    ['(;HA[13];W[aa])', 'The 13 handicap stones are missing, and have no usual places on this board.'],
    ['(;SZ[big])', 'The board size “big” is no number; 19 is assumed.'],
  ])('%s warns', (sgf, message) => {
    expect(checkRecord(record(sgf))).toMatchObject({ root: expect.any(Object), messages: [{ message }] });
  });

  test.each([`(;RU[NZ]${SUICIDE}`, `(;RU[Ing]${SUICIDE}`, '(;HA[1];W[aa])', '(;HA[2];B[dd];B[pp];W[aa])'])(
    '%s is silent',
    (sgf) => expect(checkRecord(record(sgf)).messages).toEqual([]),
  );

  test.each([
    ['(;GM[2])', 'record.notGo'],
    ['(;SZ[26])', 'record.badSize'],
    ['(;SZ[19:1])', 'record.badSize'],
    [`(;AB${'[aa:ss]'.repeat(6000)})`, 'record.tooManyValues'],
  ])('refusal %#', (sgf, code) =>
    expect(checkRecord(record(sgf))).toMatchObject({ root: null, messages: [{ code }] }),
  );
});

/** Each step is an atari from below, an extension, an atari from the right and another extension. */
function ladder(steps: number): string {
  const at = (x: number, y: number) => String.fromCharCode(97 + x, 97 + y);
  const step = (i: number) =>
    `;B[${at(i, i + 1)}];W[${at(i + 1, i)}];B[${at(i + 2, i)}];W[${at(i + 1, i + 1)}]`;
  return Array.from({ length: steps }, (_, i) => step(i + 1)).join('');
}

const passes = (count: number) => ';B[];W[]'.repeat(count / 2);

test.each([
  ['(;PB[Black]PW[White]AB[aa]AW[bb];B[cc])', true],
  ['(;;AB[aa]AW[bb])', true],
  ['(;AB[aa]AW[bb]RE[?];B[cc])', true],
  ['(;AB[ab][bb][ba];W[aa]C[RIGHT])', true],
  [`(;AB[aa]AW[bb]MA[bb]${passes(70)})`, true],
  [`(;AB[aa]AW[bb]${passes(70)})`, false],
  ['(;AB[aa]AW[bb]RE[B+R];B[cc])', false],
  ['(;AB[ab][bb][cb]AW[ac][bc][cc]PB[Mina]PW[Teo]RE[B+R];B[dc])', true],
  ['(;AB[ab][pp]AW[ac][dp][pd]RE[B+R];B[dc]C[Correct])', true],
  ['(;AB[ab][pp]AW[ac][dp][pd]RE[B+R];B[dc])', false],
  ['(;AB[jj][kk]AW[jk][kj]RE[B+R];B[ij])', false],
  ['(;AB[dd][pp]AW[dp][pd];W[cf];B[fc])', false],
  ['(;AB[cd][pp]AW[dp][pd]PB[Mina]PW[Teo];W[cf];B[fc])', false],
  ['(;AB[dd][pp]AW[dp][pd]C[White to play.];W[cf])', true],
  [`(;AW[bb]AB[ab][ba][ca]${ladder(14)})`, true],
  ['(;AB[dd][pp];W[cc])', false],
  ['(;HA[2]AB[cd][pq];W[cc])', false],
  ['(;B[aa];AW[bb])', false],
  ['(;)', false],
])('is %s a problem: %s', (sgf, expected) => expect(isProblem(record(sgf))).toBe(expected));
