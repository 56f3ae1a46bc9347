import fc from 'fast-check';
import { Board } from '../../../core/board/board.ts';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { makeMap, mapTerrain, type TerrainOptions } from '../../../core/terrain/terrain.ts';

export const sizes = fc.record({
  width: fc.integer({ min: 2, max: 25 }),
  height: fc.integer({ min: 2, max: 25 }),
});

/** What random moves leave on a board of any size, from empty to crowded. */
export const positions = sizes.chain((size) => {
  const area = size.width * size.height;
  return fc.array(fc.nat(area - 1), { maxLength: area, size: 'max' }).map((points) => {
    const board = new Board(size);
    points.forEach((point, i) => board.cells[point] || board.play(i % 2 ? WHITE : BLACK, point));
    return board.toPosition();
  });
});

export const mapOf = (diagram: string, options?: TerrainOptions) =>
  makeMap(mapTerrain(parseDiagram(diagram).position, options));

export const rows = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((row) => row.replace(/\s/g, ''));

/** A finished game: a dead stone in each side's terrain, and one dame. */
export const FINISHED = `
  . . . X O . . . .
  . . . X O . . . .
  . @ . X O . . . .
  . . . X O O . . .
  . . . X d O . # .
  . . . X X O . . .
  . . . . X O . . .
  . . . . X O . . .
  . . . . X O . . .`;
