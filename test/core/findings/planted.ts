import { BLACK, EMPTY, opposite, WHITE, type Colour } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { allPoints, PASS, pointAt, xOf, yOf, type Point, type Size } from '../../../core/board/point.ts';
import { withCells, type Position } from '../../../core/board/position.ts';
import { moveProperties, setupNode } from '../../../core/record/replay.ts';
import { addChild, type GameNode } from '../../../core/record/tree.ts';

export interface Setting {
  readonly side: number;
  /** What else is on the board: nothing, a stone of each side, or two of Black's. */
  readonly background: 'empty' | 'even' | 'handicap';
}

export const SETTINGS: readonly Setting[] = [
  { side: 9, background: 'handicap' },
  { side: 13, background: 'even' },
  { side: 19, background: 'empty' },
];

export function recordFrom(position: Position, first: Colour, moves: readonly Point[]): GameNode {
  const root = setupNode(position, first);
  root.properties.RE = ['W+R'];
  moves.reduce(
    (node, point, i) =>
      addChild(node, moveProperties(position, { colour: i % 2 === 0 ? first : opposite(first), point })),
    root,
  );
  return root;
}

/** The moves of a side that plays on in its own part of the lower edge, from the outside in, and fights nobody. */
function quietMoves(size: Size, colour: Colour): Point[] {
  const half = size.width >> 1;
  const fromSide = (point: Point) =>
    colour === BLACK ? xOf(size, point) : size.width - 1 - xOf(size, point);
  return allPoints(size)
    .filter((point) => fromSide(point) < half - 1 && yOf(size, point) >= size.height - 3)
    .sort((a, b) => fromSide(a) - fromSide(b) || b - a);
}

/**
 * A game with a diagram in the top left corner of its board. Each character of `moves` is a label of the diagram,
 * `*` for the open lower right corner, `.` for a quiet move, or `-` for a pass.
 */
export function plant(diagram: string, moves: string, first: Colour, { side, background }: Setting) {
  const size = { width: side, height: side };
  const { position: bare, labels, marked } = parseDiagram(diagram, size);
  const [near, far] = side > 9 ? [3, side - 4] : [2, side - 2];
  const stars = [pointAt(size, far, near + 2), pointAt(size, near, far)];
  const position = (background === 'empty' ? [] : stars).reduce(
    (now, star, i) => withCells(now, [star], background === 'even' && i === 1 ? WHITE : BLACK),
    bare,
  );
  const taken = new Set<Point>();
  const points = [...moves].map((sign, i) => {
    const quiet = quietMoves(size, i % 2 === 0 ? first : opposite(first));
    const point =
      sign === '.'
        ? quiet.find((each) => position.cells[each] === EMPTY && !taken.has(each))!
        : ({ '-': PASS, '*': pointAt(size, far, far + Number(side === 9)) }[sign] ?? labels[sign][0]);
    taken.add(point);
    return point;
  });
  return { root: recordFrom(position, first, points), position, labels, marked };
}
