import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { WHITE } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { allPoints, PASS, pointAt } from '../../../core/board/point.ts';
import { withCells } from '../../../core/board/position.ts';
import { cropAround, cropOf, cropWith, isInArea } from '../../../core/drill/crop.ts';
import { bundledProblems } from '../../../db/pack/index.ts';

const SIZE = { width: 19, height: 19 };
const { position, marked } = parseDiagram('. . . .\n. . X X\n. X @ .\n. X . .', SIZE);
const net = { position, targets: marked, answers: [60], line: [60, PASS], category: 'geta' } as const;
const CORNER = { left: 0, top: 0, right: 6, bottom: 6 };

describe('the crop', () => {
  it('is a corner for a fight in the corner, and the whole board for a ladder', () => {
    expect(cropOf(net)).toEqual(CORNER);
    expect(cropOf({ ...net, category: 'shicho' })).toBeNull();
  });

  it('keeps a diagram’s distant stone, but not the rest of a real game', () => {
    expect(cropOf({ ...net, position: withCells(position, [pointAt(SIZE, 11, 11)], WHITE) })).toMatchObject({
      right: 12,
    });
    expect(cropOf({ ...net, position: withCells(position, allPoints(SIZE).slice(-57), WHITE) })).toEqual(
      CORNER,
    );
  });

  it('grows only when play leaves it', () => {
    expect(cropWith(SIZE, CORNER, [PASS, 60])).toBe(CORNER);
    expect(cropWith(SIZE, CORNER, [360])).toEqual({ left: 0, top: 0, right: 18, bottom: 18 });
  });

  it('holds its points and stays on any board', () => {
    const side = fc.integer({ min: 2, max: 25 });
    const property = fc.property(side, side, fc.array(fc.nat()), (width, height, places) => {
      const points = places.map((place) => place % (width * height));
      const crop = cropAround({ width, height }, points);
      expect(points.every((point) => isInArea({ width, height }, crop, point))).toBe(true);
      expect(crop.left >= 0 && crop.top >= 0 && crop.right < width && crop.bottom < height).toBe(true);
    });
    fc.assert(property);
  });

  it('hides no stone of a problem in the pack', () => {
    const hiding = bundledProblems().filter((problem) => {
      const crop = cropOf(problem);
      return (
        crop && problem.position.cells.some((cell, point) => cell && !isInArea(problem.position, crop, point))
      );
    });
    expect(hiding.map(({ id }) => id)).toEqual([]);
  });
});
