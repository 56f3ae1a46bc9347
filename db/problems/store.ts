import type { NewProblem, ProblemEntry, Source } from '../../core/problem/entry.ts';
import { goalIn } from '../../core/problem/problem.ts';
import { statement, type Db } from '../connection.ts';
import { COLUMNS, makeBody, parseRow, type ProblemRow } from './rows.ts';

export interface Added {
  readonly added: number;
  readonly duplicates: number;
}

const INSERT = `
  INSERT INTO problems (id, source, rank, category, level, goal, answered, title, collection, body, key)
  VALUES (:id, :source, (SELECT coalesce(max(rank), 0) + 1 FROM problems WHERE source = :source),
    :category, :level, :goal, :answered, :title, :collection, :body, :key)
  ON CONFLICT (id) DO NOTHING`;

/** A copy with a fuller key replaces all but the names: its key is in its own orientation. */
const ENRICH = `
  UPDATE problems SET category = :category, level = :level, answered = :answered, body = :body, key = :key
  WHERE id = :id AND source = 'imported' AND length(:key) > coalesce(length(key), 0)`;

/** A problem is a duplicate if its id is there already, from any source. Call it within a transaction. */
export function addProblems(db: Db, source: Source, problems: readonly NewProblem[]): Added {
  let added = 0;
  for (const problem of problems) {
    const { id, category, level, title = null, collection = null, key } = problem;
    const answered = Number(problem.answers.length > 0);
    const row = {
      id,
      source,
      category,
      level,
      goal: goalIn(problem) ?? '',
      answered,
      title,
      collection,
      body: makeBody(problem),
      key,
    };
    if (statement(db, INSERT).run(row).changes > 0) added++;
    else if (key !== null) statement(db, ENRICH).run(row);
  }
  return { added, duplicates: problems.length - added };
}

export function getProblem(db: Db, id: string): ProblemEntry | null {
  const row = statement<ProblemRow>(db, `SELECT ${COLUMNS} FROM problems WHERE id = ?`).get(id);
  return row ? parseRow(row) : null;
}

/** In the order asked for. An id that is not there is left out. */
export const getProblems = (db: Db, ids: readonly string[]): ProblemEntry[] =>
  ids.flatMap((id) => getProblem(db, id) ?? []);

/** Removes only those of the given source, and returns how many. The student's history stays. */
export function removeProblems(db: Db, source: Source, ids: readonly string[]): number {
  const remove = statement(db, 'DELETE FROM problems WHERE id = ? AND source = ?');
  return ids.reduce((count, id) => count + remove.run(id, source).changes, 0);
}
