import type { Cell, Colour } from '../../core/board/colour.ts';
import type { Point } from '../../core/board/point.ts';

export type MarkTone = 'accent' | 'good' | 'bad';

export interface Mark {
  readonly point: Point;
  /** `target` is a filled triangle, `ring` goes round a stone, and `tag` is a small label at its shoulder. The first four are SGF's. */
  readonly kind:
    | 'triangle'
    | 'square'
    | 'circle'
    | 'cross'
    | 'target'
    | 'tick'
    | 'dot'
    | 'ring'
    | 'label'
    | 'tag'
    | 'last';
  /** A label's text. */
  readonly text?: string;
  /** Draws the mark on a coloured disc. */
  readonly tone?: MarkTone;
}

/** A line between two points, as in SGF's `LN` and `AR`. */
export interface Stroke {
  readonly from: Point;
  readonly to: Point;
  readonly arrow: boolean;
}

/** A stone that is not in the position, such as a move of a line that is being shown. */
export interface ExtraStone {
  readonly point: Point;
  readonly colour: Colour;
}

const isBeside = ({ kind }: Mark): boolean => kind === 'ring' || kind === 'tag';

/** A point shows one sign: a mark comes before a number, and either before the last move's dot. */
export function allMarks(
  cells: readonly Cell[],
  marks: readonly Mark[],
  numbers: ReadonlyMap<Point, number | string> | undefined,
  lastMove: Point | null,
): Mark[] {
  const signs = new Map<Point, Mark>();
  if (lastMove !== null && cells[lastMove]) signs.set(lastMove, { point: lastMove, kind: 'last' });
  for (const [point, number] of numbers ?? [])
    signs.set(point, { point, kind: 'label', text: String(number) });
  for (const mark of marks) if (!isBeside(mark)) signs.set(mark.point, mark);
  return [...signs.values(), ...marks.filter(isBeside)];
}
