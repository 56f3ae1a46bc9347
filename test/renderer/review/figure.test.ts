import { expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { PASS } from '../../../core/board/point.ts';
import { makeFigure } from '../../../renderer/review/figure.ts';
import { graphPaths, scaleOf } from '../../../renderer/review/graph.ts';

it('gives a footnote to a move that cannot be numbered on the board', () => {
  const moves = [1, 2, 1, 0, PASS].map((point, i) => ({ point, colour: i % 2 ? WHITE : BLACK }) as const);
  const { stones, footnotes } = makeFigure([WHITE, 0, 0], moves);
  expect(stones).toEqual(moves.slice(0, 2));
  expect(footnotes.map(({ number }) => number)).toEqual([3, 4, 5]);
});

it('draws the graph as far as it is known, with Black upward', () => {
  const leads = [0, 40, null, -10];
  expect(graphPaths(leads, scaleOf(leads)).curve).toBe('M0 0.000L1 -0.500');
  expect(graphPaths([null], 1).curve).toBe('');
});
