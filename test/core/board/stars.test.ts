import { expect, it } from 'vitest';
import { makeVertex } from '../../../core/board/point.ts';
import { starPoints } from '../../../core/board/drawing.ts';

it.each([
  [19, 19, 'D16 K16 Q16 D10 K10 Q10 D4 K4 Q4'],
  [13, 13, 'D10 K10 G7 D4 K4'],
  [9, 9, 'C7 G7 E5 C3 G3'],
  [19, 9, 'D7 K7 Q7 K5 D3 K3 Q3'],
  [8, 8, 'C6 F6 C3 F3'],
  [5, 5, 'C3'],
  [2, 2, ''],
])('puts the star points of %i×%i', (width, height, stars) => {
  const size = { width, height };
  expect(
    starPoints(size)
      .map((point) => makeVertex(size, point))
      .join(' '),
  ).toBe(stars);
});
