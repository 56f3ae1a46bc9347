import { EMPTY, opposite } from '../board/colour.ts';
import { PASS, type Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import type { Question } from '../reader/question.ts';

/** A line as a book prints it: captured stones stay, and a move on a point that shows a stone is a note. */
export interface Figure {
  readonly position: Position;
  /** A move's number, or the letter of a stone of the setup that a note refers to. */
  readonly labels: ReadonlyMap<Point, number | string>;
  /** `at` is a label, or null for a pass. */
  readonly notes: readonly { readonly move: number; readonly at: number | string | null }[];
  /** The labels of the other first moves that work: a capital, unless the point has a move's number. */
  readonly others: readonly (number | string)[];
}

const FIRST_LETTER = 0x61;
const FIRST_CAPITAL = 0x41;

export function figureOf(
  { position, toPlay }: Omit<Question, 'targets'>,
  line: readonly Point[],
  otherMoves: readonly Point[] = [],
): Figure {
  const cells = [...position.cells];
  const labels = new Map<Point, number | string>();
  const notes: Figure['notes'][number][] = [];
  let letters = 0;
  line.forEach((point, index) => {
    const move = index + 1;
    if (point === PASS) notes.push({ move, at: null });
    else if (cells[point] === EMPTY) {
      cells[point] = index % 2 === 0 ? toPlay : opposite(toPlay);
      labels.set(point, move);
    } else {
      const at = labels.get(point) ?? String.fromCharCode(FIRST_LETTER + letters++);
      labels.set(point, at);
      notes.push({ move, at });
    }
  });
  let capitals = 0;
  const others = otherMoves.map((point) => {
    const label = labels.get(point) ?? String.fromCharCode(FIRST_CAPITAL + capitals++);
    labels.set(point, label);
    return label;
  });
  return { position: { ...position, cells, ko: null }, labels, notes, others };
}
