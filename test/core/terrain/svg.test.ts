import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { allPoints, xOf, yOf } from '../../../core/board/point.ts';
import { outline, terrainLayers } from '../../../core/terrain/outline.ts';
import { makeTerrainSvg } from '../../../core/terrain/svg.ts';
import { mapTerrain } from '../../../core/terrain/terrain.ts';
import { FINISHED, positions } from './boards.ts';

/** The winding number of a path about a point, taking each curve through its middle. */
function winding(path: string, x: number, y: number) {
  let turns = 0;
  for (const loop of path.split('Z').slice(0, -1)) {
    const [startX, startY, ...rest] = loop.match(/-?[\d.]+/g)!.map(Number);
    const corners = [[startX, startY]];
    for (let i = 0; i < rest.length; i += 4) {
      const [fromX, fromY] = corners.at(-1)!;
      corners.push(
        [(fromX + 2 * rest[i] + rest[i + 2]) / 4, (fromY + 2 * rest[i + 1] + rest[i + 3]) / 4],
        rest.slice(i + 2, i + 4),
      );
    }
    corners.slice(1).forEach(([bx, by], i) => {
      const [ax, ay] = corners[i];
      if (ay > y !== by > y && ax + ((y - ay) * (bx - ax)) / (by - ay) > x) turns += by > ay ? 1 : -1;
    });
  }
  return turns;
}

describe('outline', () => {
  it('encloses the members and no other point, holes included', () =>
    fc.assert(
      fc.property(positions, (position) => {
        const path = outline(position, (point) => position.cells[point] === 0);
        const inside = allPoints(position).map((point) =>
          winding(path, xOf(position, point), yOf(position, point)),
        );
        expect(inside).toEqual(position.cells.map((cell) => Number(cell === 0)));
      }),
      { numRuns: 12 },
    ));
});

const { position } = parseDiagram(FINISHED);
const terrain = mapTerrain(position);

describe('terrainLayers', () => {
  const kindsOf = (options: Parameters<typeof terrainLayers>[1]) =>
    terrainLayers(terrain, options).map(({ kind }) => kind);

  it('leaves out a hidden kind', () => {
    expect(kindsOf({})).toContain('blackSea');
    expect(kindsOf({ hidden: ['blackSea'] })).toEqual(kindsOf({}).filter((kind) => kind !== 'blackSea'));
  });

  it("draws one group's terrain, with no hole under the dead stone in it", () => {
    const layers = terrainLayers(terrain, { group: terrain.holderOf[0] });
    expect(layers.filter(({ kind }) => !kind.startsWith('black'))).toEqual([]);
    expect(layers.some(({ path }) => winding(path, 1, 2) === 1)).toBe(true);
  });
});

describe('makeTerrainSvg', () => {
  it('draws every stone, and fades the dead', () => {
    const svg = makeTerrainSvg(position, terrain);
    expect(svg.match(/fill="url\(#stone-(slate|shell)\)"/g)).toHaveLength(
      position.cells.filter(Boolean).length,
    );
    expect(svg.match(/<g fill-opacity="0.58"/g)).toHaveLength(2);
    expect(svg).not.toMatch(/NaN|undefined|style=/);
  });

  it("keeps a record's words as text", () => {
    const svg = makeTerrainSvg(position, terrain, { title: '</title><script>\u0000&' });
    expect(svg).toContain('<title>&#60;/title&#62;&#60;script&#62; &#38;</title>');
  });
});
