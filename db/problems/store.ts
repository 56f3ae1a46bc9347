import { BLACK, WHITE, type Colour } from '../../core/board/colour.ts';
import type { Point } from '../../core/board/point.ts';
import { emptyPosition, stonesOf, withCells, type Move } from '../../core/board/position.ts';
import {
  goalIn,
  targetsOf,
  type Disagreement,
  type Filing,
  type NewProblem,
  type Problem,
  type ProblemEntry,
  type Source,
} from '../../core/problem/problem.ts';
import { setupId } from '../../core/problem/id.ts';
import { areDifferent, joinCopies, secondId } from '../../core/problem/sgf/copies.ts';
import { aimOf, type Enclosure } from '../../core/reader/life/question.ts';
import { statement, type Db } from '../connection.ts';
import { shelve } from '../study/books.ts';

/** The `body` column, as JSON. Stones are listed, since a problem's board is mostly empty. */
interface Body extends Pick<Problem, 'answers' | 'line' | 'tags'> {
  readonly width: number;
  readonly height: number;
  readonly black: readonly Point[];
  readonly white: readonly Point[];
  readonly ko: Move | null;
  readonly toPlay: Colour;
  /** None where the file judges. */
  readonly targets: readonly Point[];
  readonly enclosure?: Enclosure;
  readonly disagreement?: Disagreement;
}

interface Row extends Filing, Pick<Problem, 'id' | 'category' | 'level'> {
  readonly body: string;
  readonly key: string | null;
}

/** The columns that say what a problem is, as against where it is filed. */
function contentOf(problem: Problem): Record<string, string | number | null> {
  const { position, toPlay, answers, line, tags, category, level, key } = problem;
  const { width, height, ko } = position;
  const [black, white] = [stonesOf(position, BLACK), stonesOf(position, WHITE)];
  const targets = targetsOf(problem);
  const more =
    problem.judge === 'search' ? { enclosure: problem.enclosure } : { disagreement: problem.disagreement };
  const body: Body = { width, height, black, white, ko, toPlay, targets, ...more, answers, line, tags };
  const answered = Number(answers.length > 0);
  return { category, level, goal: goalIn(problem) ?? '', answered, body: JSON.stringify(body), key };
}

function parseRow({ body, key, ...columns }: Row): ProblemEntry {
  const { width, height, black, white, ko, targets, ...rest } = JSON.parse(body) as Body;
  const stones = withCells(withCells(emptyPosition({ width, height }), black, BLACK), white, WHITE);
  const common = { ...columns, ...rest, position: { ...stones, ko } };
  return targets.length === 0
    ? { ...common, judge: 'file', key: key ?? '' }
    : { ...common, judge: 'search', key, targets, goal: aimOf({ ...common, targets }) };
}

/** `condition` is SQL, with a `?` for each value. */
export const problemsWhere = (db: Db, condition: string, ...values: (string | number)[]): ProblemEntry[] =>
  statement<Row>(
    db,
    `SELECT id, source, category, level, title, collection, body, key FROM problems WHERE ${condition}`,
  )
    .all(...values)
    .map(parseRow);

export const getProblem = (db: Db, id: string): ProblemEntry | null =>
  problemsWhere(db, 'id = ?', id).at(0) ?? null;

/** In the order asked for. An id that is not there is left out. */
export const getProblems = (db: Db, ids: readonly string[]): ProblemEntry[] =>
  ids.flatMap((id) => getProblem(db, id) ?? []);

/** Puts a problem under a stored one's id, which keeps its place, its names and its history. */
export function rewriteProblem(db: Db, id: string, problem: Problem): void {
  statement(
    db,
    `UPDATE problems SET category = :category, level = :level, goal = :goal, answered = :answered, body = :body,
       key = :key, checked = 0, setup = iif(source = 'imported', :setup, NULL) WHERE id = :id`,
  ).run({ ...contentOf(problem), id, setup: setupId(problem) });
}

function insert(db: Db, source: Source, problem: NewProblem, setup: string | null): boolean {
  const { id, title = null, collection = null } = problem;
  const { changes } = statement(
    db,
    `INSERT INTO problems (id, source, rank, category, level, goal, answered, title, collection, body, key, setup)
     VALUES (:id, :source, (SELECT coalesce(max(rank), 0) + 1 FROM problems WHERE source = :source),
       :category, :level, :goal, :answered, :title, :collection, :body, :key, :setup)
     ON CONFLICT (id) DO NOTHING`,
  ).run({ ...contentOf(problem), id, source, title, collection, setup });
  return changes > 0;
}

export const importedWith = (db: Db, setup: string): ProblemEntry[] =>
  problemsWhere(db, `source = 'imported' AND setup = ? ORDER BY rank`, setup);

/** A copy of a stored problem adds its answers to it. Another question on the same stones is another problem. */
function addImported(db: Db, problem: NewProblem): boolean {
  const setup = setupId(problem);
  const alike = importedWith(db, setup);
  const kept = alike.find((each) => !areDifferent(each, problem));
  if (!kept) {
    const id = alike.some((each) => each.id === problem.id) ? secondId(problem) : problem.id;
    shelve(db, id, problem);
    return insert(db, 'imported', { ...problem, id }, setup);
  }
  shelve(db, kept.id, problem);
  const joined = joinCopies(kept, problem);
  if (joined !== kept) rewriteProblem(db, kept.id, joined);
  return false;
}

export interface Added {
  readonly added: number;
  readonly duplicates: number;
}

/** A problem is a duplicate if the library has it already, from any source. Call it within a transaction. */
export function addProblems(db: Db, source: Source, problems: readonly NewProblem[]): Added {
  const added = problems.filter((problem) =>
    source === 'imported' ? addImported(db, problem) : insert(db, source, problem, null),
  ).length;
  return { added, duplicates: problems.length - added };
}

/** Removes only those of the given source, and returns how many. The student's history stays. */
export function removeProblems(db: Db, source: Source, ids: readonly string[]): number {
  const remove = statement(db, 'DELETE FROM problems WHERE id = ? AND source = ?');
  return ids.reduce((count, id) => count + remove.run(id, source).changes, 0);
}
