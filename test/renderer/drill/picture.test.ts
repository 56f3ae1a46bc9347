import { expect, it } from 'vitest';
import { parseVertex } from '../../../core/board/point.ts';
import { pathUpTo } from '../../../renderer/drill/picture.ts';

const FULL = { width: 19, height: 19 };
const at = (vertices: string) => vertices.split(' ').map((vertex) => parseVertex(FULL, vertex)!);
const PATH = at('K9 K10 J10 J11 H11 H12 G12 G13 F13 E13');

it.each([
  ['ends beside a breaker that the chase goes past', 'H9', 5],
  ['is whole up to a breaker at its end', 'D13', 10],
  ['is still an arrow with the breaker at its start', 'L8', 2],
])('a ladder’s path %s', (_, breaker, length) => {
  expect(pathUpTo(FULL, PATH, at(breaker)[0])).toEqual(PATH.slice(0, length));
});
