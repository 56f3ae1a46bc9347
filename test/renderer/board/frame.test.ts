import { describe, expect, it } from 'vitest';
import { BLACK, EMPTY } from '../../../core/board/colour.ts';
import { areaBetween, makeFrame, nearestPoint, pointUnder } from '../../../core/board/frame.ts';
import { allMarks } from '../../../renderer/board/marks.ts';
import { gridPaths } from '../../../core/board/drawing.ts';

const size = { width: 9, height: 9 };
const corner = makeFrame(size, { left: 6, top: 0, right: 8, bottom: 1 }, true);

describe('a cropped frame', () => {
  it('has coordinates on its true edges, or on two sides if it has none', () => {
    expect(corner.labelled).toEqual({ left: false, top: true, right: true, bottom: false });
    const middle = makeFrame(size, { left: 2, top: 2, right: 5, bottom: 5 }, true);
    expect(middle.labelled).toEqual({ left: true, top: false, right: false, bottom: true });
  });

  it('draws an edge only where the board has one, and runs its lines past a cut', () => {
    expect(gridPaths(corner).outer).toBe('M8 0V1.55M5.45 0H8');
  });

  it('finds no point in the margin or beyond the cut', () => {
    expect([pointUnder(corner, 6.4, 0.6), pointUnder(corner, 5.4, 0), pointUnder(corner, 8, -0.6)]).toEqual([
      15,
      null,
      null,
    ]);
    expect(nearestPoint(corner, -3, 30)).toBe(15);
  });
});

it('makes the same rectangle from either pair of corners', () => {
  expect(areaBetween(size, 20, 4)).toEqual(areaBetween(size, 2, 22));
});

it('shows one sign on a point, and no last move on a stone that is not drawn', () => {
  const numbers = new Map([[0, 7]]);
  expect(allMarks([BLACK], [{ point: 0, kind: 'target' }], numbers, 0)).toEqual([
    { point: 0, kind: 'target' },
  ]);
  expect(allMarks([BLACK], [], numbers, 0)).toEqual([{ point: 0, kind: 'label', text: '7' }]);
  expect(allMarks([EMPTY], [], undefined, 0)).toEqual([]);
});
