import { expect, test } from 'vitest';
import { BLACK } from '../../../core/board/colour.ts';
import { emptyPosition } from '../../../core/board/position.ts';
import { figureOf } from '../../../core/problem/figure.ts';

test('another first move has a capital, or the number of the move that covers its point', () => {
  const question = { position: emptyPosition({ width: 9, height: 9 }), toPlay: BLACK } as const;
  const { others, labels, position } = figureOf(question, [0, 1, 2], [5, 2, 6]);
  expect(others).toEqual(['A', 3, 'B']);
  expect([labels.get(5), position.cells[5]]).toEqual(['A', 0]);
});
