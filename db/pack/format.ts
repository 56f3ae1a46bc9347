import { BLACK, WHITE } from '../../core/board/colour.ts';
import { makeVertex, parseVertex, type Point } from '../../core/board/point.ts';
import { emptyPosition, stonesOf, withCells } from '../../core/board/position.ts';
import { goalOf, type Category } from '../../core/reader/question.ts';
import type { Level, SearchProblem } from '../../core/problem/problem.ts';

/** What `problems.json` holds. */
export interface PackFile {
  /** A digest of the rest, so it changes whenever a problem does. */
  readonly version: string;
  /** The ids of the problems of the paper's experiment. */
  readonly experiment: readonly string[];
  /** The ids of each category's course, in teaching order. */
  readonly courses: Readonly<Record<Category, readonly string[]>>;
  readonly problems: readonly string[];
}

const FIELD = '|';
const words = (field: string): string[] => (field === '' ? [] : field.split(' '));

/** Writes `id|category|level|tags|size|targets|answers|line|black|white`, for a square board with Black to play. */
export function makePackLine(problem: SearchProblem): string {
  const { id, category, level, tags, position, targets, answers, line } = problem;
  const lists = [targets, answers, line, stonesOf(position, BLACK), stonesOf(position, WHITE)];
  const vertices = lists.map((points) => points.map((point) => makeVertex(position, point)).join(' '));
  return [id, category, level, tags.join(' '), position.width, ...vertices].join(FIELD);
}

export function parsePackLine(text: string): SearchProblem {
  const [id, category, level, tags, side, ...lists] = text.split(FIELD);
  const empty = emptyPosition({ width: Number(side), height: Number(side) });
  const [targets, answers, line, black, white] = lists.map((field): Point[] =>
    words(field).flatMap((vertex) => parseVertex(empty, vertex) ?? []),
  );
  const question = {
    position: withCells(withCells(empty, black, BLACK), white, WHITE),
    toPlay: BLACK,
    targets,
  } as const;
  return {
    ...question,
    judge: 'search',
    key: null,
    id,
    goal: goalOf(question),
    category: category as Category,
    tags: words(tags),
    answers,
    line,
    level: Number(level) as Level,
  };
}
