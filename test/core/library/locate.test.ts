import { describe, expect, it } from 'vitest';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { ORIENTATIONS, orientPosition } from '../../../core/board/symmetry.ts';
import { areaOfStones, locatePattern } from '../../../core/library/locate.ts';
import { cutPattern, patternForms } from '../../../core/library/pattern.ts';

const FULL = { width: 19, height: 19 };
const board = (diagram: string) => parseDiagram(diagram, FULL).position;
const shifted = (right: number, down: number) =>
  board([...Array(down).fill('....'), 'XXO.', '.XO.'].map((row) => '.'.repeat(right) + row).join('\n'));

describe('the rectangle of a shape', () => {
  it('reaches the edges from the fourth line, and is one line round the stones elsewhere', () => {
    expect(areaOfStones(shifted(3, 3))).toEqual({ left: 0, top: 0, right: 6, bottom: 5 });
    expect(areaOfStones(shifted(4, 8))).toEqual({ left: 3, top: 7, right: 7, bottom: 10 });
    expect(areaOfStones(shifted(13, 14))).toEqual({ left: 12, top: 13, right: 18, bottom: 18 });
  });

  it('is none on an empty board', () => expect(areaOfStones(board('.'))).toBeNull());
});

describe('locating a pattern', () => {
  const shapeOf = (position: ReturnType<typeof board>) => cutPattern(position, areaOfStones(position)!);

  it.each(ORIENTATIONS)('finds it turned by %o', (orientation) => {
    const pattern = shapeOf(shifted(2, 3));
    const turned = orientPosition(shifted(2, 3), orientation);
    const area = locatePattern(turned, pattern)!;
    expect(area).toEqual(areaOfStones(turned));
    expect(patternForms(pattern).map(({ cells }) => cells)).toContainEqual(cutPattern(turned, area).cells);
  });

  it('lets a shape of the centre move, and ties one of the corner to its edges', () => {
    expect(locatePattern(shifted(9, 5), shapeOf(shifted(6, 6)))).toEqual(areaOfStones(shifted(9, 5)));
    expect(locatePattern(shifted(9, 5), shapeOf(shifted(2, 2)))).toBeNull();
  });
});
