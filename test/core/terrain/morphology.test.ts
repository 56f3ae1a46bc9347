import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allPoints, isOnBoard, lineOf, neighbours, xOf, yOf, type Size } from '../../../core/board/point.ts';
import {
  adsorb,
  close,
  closeToEdge,
  CROSS,
  dilate,
  parseElement,
  SQUARE,
  type Element,
} from '../../../core/terrain/morphology.ts';
import {
  countOf,
  difference,
  edgeBand,
  forEachBlock,
  fullRows,
  intersection,
  isEmpty,
  pointsOf,
  rowsOf,
  union,
  type Rows,
} from '../../../core/terrain/rows.ts';
import { sizes } from './boards.ts';

const offsets = (reach: number) => fc.integer({ min: -reach, max: reach });
const elements = (reach: number) =>
  fc.array(fc.tuple(offsets(reach), offsets(reach)), { minLength: 1, maxLength: 5 });
const cases = sizes.chain((size) => {
  const area = size.width * size.height;
  const sets = fc
    .array(fc.nat(area - 1), { maxLength: area, size: 'max' })
    .map((points) => rowsOf(size, points));
  return fc.record({
    size: fc.constant(size),
    a: sets,
    b: sets,
    element: fc.oneof(elements(2), elements(24)),
  });
});
const holds = (law: (each: { size: Size; a: Rows; b: Rows; element: Element }) => void) => () =>
  fc.assert(fc.property(cases, law));
const isWithin = (a: Rows, b: Rows) => isEmpty(difference(a, b));

// The definitions, on plain sets of points of an endless plane.
const key = (x: number, y: number) => (y + 500) * 1000 + x + 500;
const planeOf = (size: Size, rows: Rows) =>
  new Set(pointsOf(size, rows).map((p) => key(xOf(size, p), yOf(size, p))));
const onBoard = (size: Size, test: (x: number, y: number) => boolean) =>
  rowsOf(
    size,
    allPoints(size).filter((p) => test(xOf(size, p), yOf(size, p))),
  );
const dilated = (set: Set<number>, element: Element) =>
  new Set([...set].flatMap((p) => element.map(([dx, dy]) => p + dy * 1000 + dx)));
function eroded(set: Set<number>, element: Element) {
  const shifts = element.map(([dx, dy]) => dy * 1000 + dx);
  return new Set(
    [...set].map((p) => p - shifts[0]).filter((p) => shifts.every((shift) => set.has(p + shift))),
  );
}

describe('the operators, against their definitions', () => {
  it(
    'dilates',
    holds(({ size, a, element }) => {
      const set = dilated(planeOf(size, a), element);
      expect(dilate(size, a, element)).toEqual(onBoard(size, (x, y) => set.has(key(x, y))));
    }),
  );

  it(
    'adsorbs as erosion does if the outside is part of the set',
    holds(({ size, a, element }) => {
      const set = planeOf(size, a);
      const stays = (x: number, y: number) =>
        element.every(([dx, dy]) => set.has(key(x + dx, y + dy)) || !isOnBoard(size, x + dx, y + dy));
      expect(adsorb(size, a, element)).toEqual(onBoard(size, stays));
    }),
  );

  it.each([1, 3])('closes in %i steps as on an endless plane', (times) =>
    holds(({ size, a, element }) => {
      let set = planeOf(size, a);
      for (let i = 0; i < times; i++) set = dilated(set, element);
      for (let i = 0; i < times; i++) set = eroded(set, element);
      expect(close(size, a, element, times)).toEqual(onBoard(size, (x, y) => set.has(key(x, y))));
    })(),
  );
});

describe('the laws', () => {
  it(
    'dilation distributes over union',
    holds(({ size, a, b, element }) => {
      expect(dilate(size, union(a, b), element)).toEqual(
        union(dilate(size, a, element), dilate(size, b, element)),
      );
    }),
  );

  it(
    'adsorption distributes over intersection',
    holds(({ size, a, b, element }) => {
      const apart = intersection(adsorb(size, a, element), adsorb(size, b, element));
      expect(adsorb(size, intersection(a, b), element)).toEqual(apart);
    }),
  );

  it(
    'dilation and adsorption are adjoint',
    holds(({ size, a, b, element }) => {
      expect(isWithin(dilate(size, adsorb(size, b, element), element), b)).toBe(true);
      expect(isWithin(a, adsorb(size, dilate(size, a, element), element))).toBe(true);
    }),
  );

  it.each([close, closeToEdge])('%o is extensive, increasing and idempotent', (closing) =>
    holds(({ size, a, b, element }) => {
      const closed = closing(size, a, element, 2);
      expect(isWithin(a, closed)).toBe(true);
      expect(isWithin(closed, closing(size, union(a, b), element, 2))).toBe(true);
      expect(closing(size, closed, element, 2)).toEqual(closed);
    })(),
  );

  it(
    'the sea and the territory together hold the territory',
    holds(({ size, a }) => {
      expect(isWithin(close(size, a, CROSS, 5), closeToEdge(size, a, CROSS, 5))).toBe(true);
    }),
  );
});

describe('bit rows', () => {
  it(
    'splits a set into its connected blocks',
    holds(({ size, a }) => {
      const blocks: number[][] = [];
      forEachBlock(a, (block) => blocks.push(pointsOf(size, block)));
      expect(blocks.flat().sort((p, q) => p - q)).toEqual(pointsOf(size, a));
      const members = new Set(blocks.flat());
      for (const block of blocks) {
        const reached = new Set([block[0]]);
        for (const point of reached)
          for (const next of neighbours(size, point)) if (members.has(next)) reached.add(next);
        expect(reached.size).toBe(block.length);
      }
    }),
  );

  it(
    'finds the band along the edge',
    holds(({ size }) => {
      expect(pointsOf(size, edgeBand(size, 3))).toEqual(
        allPoints(size).filter((point) => lineOf(size, point) <= 3),
      );
      expect(countOf(fullRows(size))).toBe(size.width * size.height);
    }),
  );
});

describe('parseElement', () => {
  it('reads names and offsets', () => {
    expect(parseElement('square')).toBe(SQUARE);
    expect(parseElement(' 0,0; -1,2 0,0')).toEqual([
      [0, 0],
      [-1, 2],
    ]);
  });

  it.each(['', 'disc', '1', '1,x', '25,0', 'constructor'])('refuses %j', (text) => {
    expect(() => parseElement(text)).toThrow('is not an offset');
  });
});
