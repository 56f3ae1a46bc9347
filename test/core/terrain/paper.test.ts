import { describe, expect, it } from 'vitest';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { ORIENTATIONS, orientPosition } from '../../../core/board/symmetry.ts';
import { gridOf } from '../../../core/terrain/grid.ts';
import { findGroups } from '../../../core/terrain/groups.ts';
import { KIND_FACTS, TERRAIN_KINDS } from '../../../core/terrain/kind.ts';
import { CROSS, SQUARE } from '../../../core/terrain/morphology.ts';
import { correct, race } from '../../../core/terrain/paper.ts';
import { stoneRows } from '../../../core/terrain/partition.ts';
import { intersection, isEmpty, pointsOf } from '../../../core/terrain/rows.ts';
import { mapOf, positions, rows } from './boards.ts';
import fc from 'fast-check';

describe('groups', () => {
  it.each([
    ['a diagonal with one enemy stone beside it', 'X O \n . X', 2],
    ['a diagonal that is cut', 'X O \n O X', 4],
    ['a three-space extension', 'X . . . X \n . . . . .', 1],
    ['a four-space extension', 'X . . . . X \n . . . . . .', 2],
    ['a jump that is peeped at', '. O . \n X . X \n . . .', 2],
    ['a jump between two enemy stones', '. O . \n X . X \n . O .', 4],
    ['a two-space extension with a stone on top', '. O . . \n X . . X', 3],
  ])('%s', (_, diagram, count) => {
    for (const orientation of ORIENTATIONS) {
      const position = orientPosition(parseDiagram(diagram).position, orientation);
      expect(findGroups(gridOf(position), position.cells)).toHaveLength(count);
    }
  });
});

describe('the race', () => {
  function run(diagram: string, steps: number) {
    const { position, labels } = parseDiagram(diagram);
    const stones = stoneRows(gridOf(position), position.cells);
    const [black, white] = race(position, stones, stones, CROSS, steps).map((side) =>
      pointsOf(position, side),
    );
    return { labels, black, white };
  }

  it('gives a contested block to the side with more stones beside it', () => {
    const { labels, black } = run('. X . \n X a O \n . X .', 1);
    expect(black).toContain(labels.a[0]);
  });

  it('gives a tie to neither, then or later', () => {
    const { labels, black, white } = run('X . a . O \n X . a . O', 5);
    expect([...black, ...white].filter((point) => labels.a.includes(point))).toEqual([]);
    expect(black).toHaveLength(4);
  });

  it('never overlaps', () =>
    fc.assert(
      fc.property(positions, fc.constantFrom(CROSS, SQUARE), (position, element) => {
        const stones = stoneRows(gridOf(position), position.cells);
        expect(isEmpty(intersection(...race(position, stones, stones, element, 5)))).toBe(true);
      }),
    ));
});

describe('the paper preset', () => {
  const CORNER = `
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . X . X . . . . . . . .
    . . . . . . . . . . . . .
    . . X . X . . . . . . . .
    ${'. . . . . . . . . . . . .\n'.repeat(8)}`;

  it('finds territory inside a group, sea below it, airspace around it, and leaves the rest public', () => {
    expect(mapOf(CORNER, { preset: 'paper' })).toEqual(
      rows(`
        SSSAAAAAqqqqq
        SSSSAAAAAqqqq
        SSXSXAAAAAqqq
        ASSTAAAAApqqq
        AAXAXAAAAAqqq
        AAAAAAAAApqqq
        AAAAAAAAppqqq
        AAAAAAApppqqq
        qAAAAAppppqqq
        qqApApppppqqq
        qqqqqqqqqqqqq
        qqqqqqqqqqqqq
        qqqqqqqqqqqqq`),
    );
  });

  it('takes another structuring element', () => {
    const alongRows = mapOf(CORNER, {
      preset: 'paper',
      element: [
        [-1, 0],
        [0, 0],
        [1, 0],
      ],
    });
    expect(alongRows.slice(1, 4)).toEqual(['qqqqqqqqqqqqq', 'SSXTXAAAAAqqq', 'qqqpppppppqqq']);
  });

  it('shortens the airspace after the opening', () => {
    const wall = (length: number) => `${'X'.repeat(length)}${'.'.repeat(13 - length)}\n`;
    const depth = (diagram: string) =>
      mapOf(diagram, { preset: 'paper' }).filter((row) => row[0] === 'A').length;
    expect(depth(wall(13) + wall(0).repeat(12))).toBe(5);
    expect(depth(wall(13).repeat(2) + wall(0).repeat(11))).toBe(3);
  });

  it('calls a public piece of fewer than three points undecided', () => {
    expect(mapOf('X . O \n X . O', { preset: 'paper' })).toEqual(['X.O', 'X.O']);
    expect(mapOf('X . O \n X . O \n X . O', { preset: 'paper' })).toEqual(['XqO', 'XqO', 'XqO']);
  });
});

describe('corrections', () => {
  function corrected(text: string) {
    const map = rows(text);
    const kinds = [...map.join('')].map(
      (letter) => TERRAIN_KINDS.find((kind) => KIND_FACTS[kind].letter === letter) ?? null,
    );
    const grid = gridOf({ width: map[0].length, height: map.length });
    return correct(grid, kinds)
      .map((kind) => (kind ? KIND_FACTS[kind].letter : 'X'))
      .join('');
  }

  it('joins an undecided point to the region beside it, unless two have an equal claim', () => {
    expect(corrected('A.X \n XXX')).toBe('AAXXXX');
    expect(corrected('A.a \n XXX')).toBe('A.aXXX');
  });

  it('fills a dent', () => {
    expect(corrected('AAq \n Aqq \n AAq')).toBe('AAqAAqAAq');
  });
});
