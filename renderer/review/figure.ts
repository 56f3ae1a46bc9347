import { distance, PASS, type Point } from '../../core/board/point.ts';
import type { Move } from '../../core/board/position.ts';
import type { Terrain } from '../../core/terrain/terrain.ts';
import type { Mark } from '../board/marks.ts';

/** A line of play as a book prints it: numbered stones, and a footnote for a move where one already stands. */
export interface Figure {
  readonly stones: readonly Move[];
  readonly numbers: ReadonlyMap<Point, number>;
  readonly footnotes: readonly { readonly number: number; readonly point: Point }[];
}

export function makeFigure(cells: readonly number[], moves: readonly Move[]): Figure {
  const figure = {
    stones: [] as Move[],
    numbers: new Map<Point, number>(),
    footnotes: [] as Figure['footnotes'][number][],
  };
  moves.forEach((move, i) => {
    const { point } = move;
    if (point === PASS || cells[point] || figure.numbers.has(point)) {
      figure.footnotes.push({ number: i + 1, point });
    } else {
      figure.stones.push(move);
      figure.numbers.set(point, i + 1);
    }
  });
  return figure;
}

/** A group's number, on its most central stone. */
export function tagOf(terrain: Terrain, group: number): Mark {
  const { stones } = terrain.groups[group];
  const spreads = stones.map((stone) =>
    stones.reduce((sum, other) => sum + distance(terrain, stone, other), 0),
  );
  return { point: stones[spreads.indexOf(Math.min(...spreads))], kind: 'tag', text: String(group + 1) };
}
