import type { Colour } from '../../core/board/colour.ts';
import type { Point } from '../../core/board/point.ts';

export type MarkTone = 'accent' | 'good' | 'bad';

export interface Mark {
  readonly point: Point;
  /** `target` is a filled triangle, and `ring` goes round a stone. The first four are SGF's. */
  readonly kind: 'triangle' | 'square' | 'circle' | 'cross' | 'target' | 'tick' | 'dot' | 'ring' | 'label';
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
