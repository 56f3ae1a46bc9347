import { BLACK, WHITE } from '../../core/board/colour.ts';
import { makeVertex, parseVertex, type Point } from '../../core/board/point.ts';
import { emptyPosition, stonesOf, withCells } from '../../core/board/position.ts';
import { aimOf } from '../../core/reader/life/question.ts';
import type { Level, ProblemCategory, SearchProblem } from '../../core/problem/problem.ts';

/** What `problems.json` holds. */
export interface PackFile {
  /** A digest of the rest, so it changes whenever a problem does. */
  readonly version: string;
  /** The ids of the problems of the paper's experiment. */
  readonly experiment: readonly string[];
  /** The ids of each category's course, in teaching order. */
  readonly courses: Readonly<Partial<Record<ProblemCategory, readonly string[]>>>;
  readonly problems: readonly string[];
}

const FIELD = '|';
const words = (field: string): string[] => (field === '' ? [] : field.split(' '));

/**
 * Writes `id|category|level|tags|size|targets|answers|line|black|white`, for a square board with Black to play.
 * A problem with an enclosure goes on with `|area|attacker's ground|defender's ground|cutters|need`.
 */
export function makePackLine(problem: SearchProblem): string {
  const { id, category, level, tags, position, targets, answers, line, enclosure } = problem;
  const lists = [targets, answers, line, stonesOf(position, BLACK), stonesOf(position, WHITE)];
  const vertices = (points: readonly Point[]): string =>
    points.map((point) => makeVertex(position, point)).join(' ');
  const fields = [id, category, level, tags.join(' '), position.width, ...lists.map(vertices)];
  if (!enclosure) return fields.join(FIELD);
  const { area, attackersGround, defendersGround, cutters, need } = enclosure;
  return [...fields, ...[area, attackersGround, defendersGround, cutters].map(vertices), need].join(FIELD);
}

export function parsePackLine(text: string): SearchProblem {
  const [id, category, level, tags, side, ...lists] = text.split(FIELD);
  const empty = emptyPosition({ width: Number(side), height: Number(side) });
  const [targets, answers, line, black, white, ...bounds] = lists.map((field): Point[] =>
    words(field).flatMap((vertex) => parseVertex(empty, vertex) ?? []),
  );
  const [area, attackersGround, defendersGround, cutters] = bounds;
  const [need, isRace] = [Number(lists.at(-1)), category === 'semeai'];
  const question = {
    position: withCells(withCells(empty, black, BLACK), white, WHITE),
    toPlay: BLACK,
    targets,
    ...(bounds.length > 0 && {
      enclosure: { area, attackersGround, defendersGround, cutters, isRace, need },
    }),
  } as const;
  return {
    ...question,
    judge: 'search',
    key: null,
    id,
    goal: aimOf(question),
    category: category as ProblemCategory,
    tags: words(tags),
    answers,
    line,
    level: Number(level) as Level,
  };
}
