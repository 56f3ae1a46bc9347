import type { FaultData } from '../../core/fault.ts';
import type { Problem, ProblemEntry } from '../../core/problem/problem.ts';
import { warningsOf } from '../../core/problem/sgf/import.ts';
import { statement, type Db } from '../connection.ts';
import { importedWith, problemsWhere, rewriteProblem } from './store.ts';

const IS_UNCHECKED = `source = 'imported' AND NOT checked`;

/** Imported problems that the reader has yet to hear, in the order in which the student will meet them. */
export const uncheckedProblems = (db: Db, limit: number): ProblemEntry[] =>
  problemsWhere(db, `${IS_UNCHECKED} ORDER BY rank LIMIT ?`, limit);

export const countUnchecked = (db: Db): number =>
  statement<number>(db, `SELECT count(*) FROM problems WHERE ${IS_UNCHECKED}`).pluck().get() ?? 0;

export interface Check {
  /** The key that was heard. */
  readonly key: string | null;
  readonly problem: Problem;
}

/** A problem that has been deleted meanwhile, or has gained lines from a copy, is left alone. */
export function storeCheck(db: Db, { key, problem }: Check): void {
  const isWaiting = statement(db, `SELECT 1 FROM problems WHERE id = ? AND key IS ? AND ${IS_UNCHECKED}`);
  if (!isWaiting.get(problem.id, key)) return;
  rewriteProblem(db, problem.id, problem);
  statement(db, 'UPDATE problems SET checked = 1 WHERE id = ?').run(problem.id);
}

/** For each setup, what there is to warn of in the imported problems that have it. */
export const problemWarnings = (db: Db, setups: readonly string[]): FaultData[][] =>
  setups.map((setup) => importedWith(db, setup).flatMap(warningsOf));
