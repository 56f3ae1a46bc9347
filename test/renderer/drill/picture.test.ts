import { expect, it } from 'vitest';
import { parseVertex } from '../../../core/board/point.ts';
import { pathUpTo } from '../../../renderer/drill/picture.ts';

const FULL = { width: 19, height: 19 };
const at = (vertices: string) => vertices.split(' ').map((vertex) => parseVertex(FULL, vertex)!);
const PATH = at('K9 K10 J10 J11 H11 H12 G12 G13 F13 E13');

it('a ladder’s path does not leap back to a late move beside the breaker', () => {
  const run = at('L10 K10 K9 J9 J8 H8 H7 G7 G6 K8 L7');
  expect(pathUpTo(FULL, run, at('L8')[0])).toEqual(run.slice(0, 5));
});

it.each([
  ['ends beside a breaker that the chase goes past', 'H9', 5],
  ['is whole up to a breaker at its end', 'D13', 10],
  ['is still an arrow with the breaker at its start', 'L8', 2],
])('a ladder’s path %s', (_, breaker, length) => {
  expect(pathUpTo(FULL, PATH, at(breaker)[0])).toEqual(PATH.slice(0, length));
});
