import { BLACK, WHITE, type Colour } from '../../core/board/colour.ts';
import type { Point } from '../../core/board/point.ts';
import { emptyPosition, stonesOf, withCells, type Move } from '../../core/board/position.ts';
import type { ProblemEntry } from '../../core/problem/entry.ts';
import { targetsOf, type Problem } from '../../core/problem/problem.ts';
import { goalOf } from '../../core/reader/question.ts';

/** The `body` column, as JSON. Stones are listed, since a problem's board is mostly empty. */
interface Body extends Pick<Problem, 'answers' | 'line' | 'tags'> {
  /** None where the file judges. */
  readonly targets: readonly Point[];
  readonly width: number;
  readonly height: number;
  readonly black: readonly Point[];
  readonly white: readonly Point[];
  readonly ko: Move | null;
  readonly toPlay: Colour;
}

export const COLUMNS = 'id, source, category, level, title, collection, body, key';

export interface ProblemRow extends Pick<
  ProblemEntry,
  'id' | 'source' | 'category' | 'level' | 'title' | 'collection'
> {
  readonly body: string;
  readonly key: string | null;
}

export function makeBody(problem: Problem): string {
  const { position, toPlay, answers, line, tags } = problem;
  const { width, height, ko } = position;
  const [black, white] = [stonesOf(position, BLACK), stonesOf(position, WHITE)];
  return JSON.stringify({
    width,
    height,
    black,
    white,
    ko,
    toPlay,
    targets: targetsOf(problem),
    answers,
    line,
    tags,
  } satisfies Body);
}

export function parseRow({ body, key, ...columns }: ProblemRow): ProblemEntry {
  const { width, height, black, white, ko, targets, ...rest } = JSON.parse(body) as Body;
  const stones = withCells(withCells(emptyPosition({ width, height }), black, BLACK), white, WHITE);
  const common = { ...columns, ...rest, position: { ...stones, ko } };
  return targets.length === 0
    ? { ...common, judge: 'file', key: key ?? '' }
    : { ...common, judge: 'search', key, targets, goal: goalOf({ ...common, targets }) };
}
