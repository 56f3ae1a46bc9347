import { BLACK, WHITE, type Colour } from '../../core/board/colour.ts';
import type { Point } from '../../core/board/point.ts';
import { emptyPosition, stonesOf, withCells, type Move } from '../../core/board/position.ts';
import type { ProblemEntry } from '../../core/problem/entry.ts';
import type { Problem } from '../../core/problem/problem.ts';

/** The `body` column, as JSON. Stones are listed, since a problem's board is mostly empty. */
interface Body extends Pick<Problem, 'targets' | 'answers' | 'line' | 'tags'> {
  readonly width: number;
  readonly height: number;
  readonly black: readonly Point[];
  readonly white: readonly Point[];
  readonly ko: Move | null;
  readonly toPlay: Colour;
}

export const COLUMNS = 'id, source, category, level, goal, title, collection, body, key';

export interface ProblemRow extends Pick<
  ProblemEntry,
  'id' | 'source' | 'category' | 'level' | 'goal' | 'title' | 'collection'
> {
  readonly body: string;
  readonly key: string | null;
}

export function makeBody({ position, toPlay, targets, answers, line, tags }: Problem): string {
  const { width, height, ko } = position;
  const [black, white] = [stonesOf(position, BLACK), stonesOf(position, WHITE)];
  return JSON.stringify({
    width,
    height,
    black,
    white,
    ko,
    toPlay,
    targets,
    answers,
    line,
    tags,
  } satisfies Body);
}

export function parseRow({ body, key, ...columns }: ProblemRow): ProblemEntry {
  const { width, height, black, white, ko, ...rest } = JSON.parse(body) as Body;
  const stones = withCells(withCells(emptyPosition({ width, height }), black, BLACK), white, WHITE);
  return { ...columns, ...rest, position: { ...stones, ko }, ...(key === null ? {} : { key }) };
}
