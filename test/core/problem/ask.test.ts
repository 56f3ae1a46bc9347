import { describe, expect, it } from 'vitest';
import { makeColour } from '../../../core/board/colour.ts';
import { makeVertex } from '../../../core/board/point.ts';
import { askRecord, type AskOptions } from '../../../core/problem/ask.ts';
import { parseSgf } from '../../../core/record/sgf.ts';

/** White's A8 and B8 can be taken in a snapback, and White's J1 is in atari. */
const STONES = 'SZ[9]AB[cb][ac][bc][cc][hi]AW[ab][bb][ca][da][db][dc][ii]';

function asked(sgf: string, request?: AskOptions) {
  const { position, toPlay, targets } = askRecord(parseSgf(`(;${sgf})`).records[0], request);
  return `${makeColour(toPlay)} ${targets.map((target) => makeVertex(position, target)).join(' ')}`;
}

describe('the question that a record asks', () => {
  it.each<[string, string, AskOptions, string]>([
    ['the likeliest chain, not the one in atari', `${STONES}PL[B]`, {}, 'B A8'],
    ['the marked stones', `${STONES}PL[B]TR[ii]`, {}, 'B J1'],
    ['one stone for each marked chain', `${STONES}PL[B]MA[ab][bb][ii]`, {}, 'B A8 J1'],
    ['a named stone, before the marks', `${STONES}TR[ii]`, { targets: ['b8'] }, 'B A8'],
    ['an escape, when asked', `${STONES}PL[B]TR[ab]`, { goal: 'escape' }, 'W A8'],
    ["an escape, when the mover's own stones are marked", `${STONES}PL[W]TR[ab]`, {}, 'W A8'],
    ['a capture, when no side is to play', `${STONES}TR[cc]`, {}, 'W C8'],
    ['a double atari', 'SZ[9]PL[B]AB[dc][fc][cd][gd]AW[dd][fd][bb:cc][gb:hc][bf:cg][gf:hg]', {}, 'B D6 F6'],
    ['the side that the answer gives, not a stale PL', `${STONES}PL[W]TR[ii];B[ih]`, {}, 'B J1'],
    ['the same at move 0', `${STONES}PL[W]TR[ii];B[ih]`, { move: 0 }, 'B J1'],
    ['a game after some moves', 'SZ[9];B[ba];W[aa];B[ee];W[ff]', { move: 2 }, 'B A9'],
  ])('is about %s', (_, sgf, request, expected) => expect(asked(sgf, request)).toBe(expected));

  it.each<[string, AskOptions, RegExp]>([
    [STONES, { targets: ['E5'] }, /E5 is an empty point/],
    [STONES, { targets: ['T19'] }, /T19 is off the board, whose size is 9/],
    [STONES, { targets: ['pass'] }, /"pass" is not a point/],
    ['SZ[9]AB[ba][ab]AW[aa]', {}, /A9 has no liberty/],
    ['SZ[9]', {}, /no stones/],
  ])('refuses %s with %j', (sgf, request, message) => expect(() => asked(sgf, request)).toThrow(message));
});
