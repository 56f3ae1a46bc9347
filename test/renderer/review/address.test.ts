import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { PASS } from '../../../core/board/point.ts';
import { cursorAt, goTo, tryMove, type Cursor } from '../../../core/record/cursor.ts';
import { parseSgf } from '../../../core/record/sgf.ts';
import { href, parseRoute } from '../../../renderer/app/route.ts';
import { cursorFrom, placeParams } from '../../../renderer/review/address.ts';

const [root] = parseSgf('(;SZ[9];B[aa](;W[bb];B[cc])(;W[dd](;B[ee])(;B[ff];W[gg])))').records;
const [first] = root.children;
const variation = cursorAt([root, first, first.children[1], first.children[1].children[1]]);
const reloaded = (cursor: Cursor) => cursorFrom(root, parseRoute(href('review', placeParams(cursor))).params);

describe('a place in the address', () => {
  it('keeps the line, even before its fork', () => {
    for (const index of [0, 1, 3, 4]) {
      const { line, index: found } = reloaded(goTo(variation, index));
      expect([found, line.nodes]).toEqual([index, variation.line.nodes]);
    }
  });

  it('keeps a trial, and the step in it', () => {
    const moves = [
      { colour: WHITE, point: 7 },
      { colour: BLACK, point: PASS },
    ] as const;
    const { trial, index } = reloaded(goTo(moves.reduce(tryMove, variation), 4));
    expect([index, trial?.line.steps.slice(4).map(({ move }) => move)]).toEqual([4, moves]);
  });

  it('is followed only as far as it makes sense', () => {
    const cursor = cursorFrom(root, { move: '2', line: '1.9-x', trial: 'BA9-?', tried: 'many' });
    expect([cursor.index, cursor.trial, cursor.line.nodes[2]]).toEqual([2, null, first.children[0]]);
  });
});
