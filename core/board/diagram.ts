import { BLACK, EMPTY, WHITE, type Cell } from './colour.ts';
import { COLUMN_LETTERS, pointAt, type Point, type Size } from './point.ts';
import { emptyPosition, type Position } from './position.ts';

/** A position drawn as text: `X` and `O` are stones, `#` and `@` marked ones, and `.` is an empty point. */
export interface Diagram {
  readonly position: Position;
  /** The marked stones: `#` is Black's and `@` White's. */
  readonly marked: readonly Point[];
  /** Any other character labels an empty point. Each label's points are in reading order. */
  readonly labels: Readonly<Record<string, readonly Point[]>>;
}

const STONES: Readonly<Record<string, Cell>> = { X: BLACK, '#': BLACK, O: WHITE, '@': WHITE };

/** Spaces are ignored. Given a larger `size`, the diagram is the top left corner of that board. */
export function parseDiagram(text: string, size?: Size): Diagram {
  const rows = text
    .split('\n')
    .map((row) => [...row.replace(/\s/g, '')])
    .filter((row) => row.length > 0);
  if (rows.some((row) => row.length !== rows[0].length)) throw new Error('The rows differ in length');
  const board = emptyPosition(size ?? { width: rows[0].length, height: rows.length });
  if (rows.length > board.height || rows[0].length > board.width) throw new Error('The board is too small');

  const cells = [...board.cells];
  const marked: Point[] = [];
  const labels: Record<string, Point[]> = {};
  rows.forEach((row, y) => {
    row.forEach((sign, x) => {
      const point = pointAt(board, x, y);
      cells[point] = STONES[sign] ?? EMPTY;
      if (sign === '#' || sign === '@') marked.push(point);
      else if (sign !== '.' && cells[point] === EMPTY) (labels[sign] ??= []).push(point);
    });
  });
  return { position: { ...board, cells }, marked, labels };
}

export interface DiagramOptions {
  readonly marked?: readonly Point[];
  /** Text to draw in place of what is on a point. */
  readonly labels?: ReadonlyMap<Point, string>;
  readonly coordinates?: boolean;
}

export function makeDiagram(position: Position, options: DiagramOptions = {}): string {
  const { marked = [], labels = new Map<Point, string>(), coordinates = false } = options;
  const signs = position.cells.map((cell, point) => {
    const stones = marked.includes(point) ? '#@' : 'XO';
    return labels.get(point) ?? (cell === EMPTY ? '.' : stones[cell === BLACK ? 0 : 1]);
  });
  const columnWidth = Math.max(...signs.map((sign) => sign.length));
  const joined = (row: string[]): string => row.map((sign) => sign.padStart(columnWidth)).join(' ');
  const rows = Array.from({ length: position.height }, (_, y) =>
    joined(signs.slice(y * position.width, (y + 1) * position.width)),
  );
  if (!coordinates) return rows.join('\n');
  const letters = `   ${joined([...COLUMN_LETTERS.slice(0, position.width)])}`;
  return [letters, ...rows.map((row, y) => `${String(position.height - y).padStart(2)} ${row}`)].join('\n');
}
