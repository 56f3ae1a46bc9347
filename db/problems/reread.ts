import type { NewProblem, Problem, ProblemEntry } from '../../core/problem/problem.ts';
import { setupId } from '../../core/problem/id.ts';
import { statement, type Db } from '../connection.ts';
import { originalBytes } from '../library/records.ts';
import { addProblems, importedWith, problemsWhere, rewriteProblem } from './store.ts';

/** Imported problems that an earlier release stored, and that today's rules have yet to read. */
export const unreadProblems = (db: Db, limit: number): ProblemEntry[] =>
  problemsWhere(db, `source = 'imported' AND setup IS NULL LIMIT ?`, limit);

/** One that has been deleted or read meanwhile is left alone. */
export function storeReread(db: Db, problems: readonly Problem[]): void {
  const isUnread = statement(
    db,
    `SELECT 1 FROM problems WHERE id = ? AND source = 'imported' AND setup IS NULL`,
  );
  for (const problem of problems) if (isUnread.get(problem.id)) rewriteProblem(db, problem.id, problem);
}

export interface ProblemFile {
  readonly original: number;
  readonly name: string;
  readonly bytes: Uint8Array;
}

export function unreadFile(db: Db): ProblemFile | null {
  const file = statement<Omit<ProblemFile, 'bytes'>>(
    db,
    'SELECT original, name FROM unread_originals JOIN originals ON id = original LIMIT 1',
  ).get();
  return file ? { ...file, bytes: originalBytes(db, file.original) } : null;
}

/** A problem of a file that an earlier release read. */
export interface OldReading {
  readonly key: string;
  readonly title: string | null;
  readonly setup: string;
  /** The setup that came of taking its answer for the opponent's last move, if its `PL` is stale. */
  readonly misread: string | null;
}

/** Those that are stored otherwise than their file has them. One that is not stored at all has been deleted. */
export const misstored = (db: Db, suspects: readonly OldReading[]): OldReading[] =>
  suspects.filter(({ key, setup, misread }) => {
    const alike = importedWith(db, setup);
    if (alike.length > 0) return alike.every((each) => each.key !== key);
    return misread !== null && importedWith(db, misread).length > 0;
  });

export interface Correction {
  readonly problem: NewProblem;
  readonly misread: string | null;
}

/** A misread problem is put right in its place, and answers that were dropped as a duplicate's are added. */
export function storeCorrections(
  db: Db,
  { original, corrections }: { original: number; corrections: readonly Correction[] },
): void {
  for (const { problem, misread } of corrections) {
    const twin = importedWith(db, setupId(problem)).at(0);
    const wrong = misread === null ? undefined : importedWith(db, misread).at(0);
    if (twin) {
      const title = problem.title ?? twin.title;
      addProblems(db, 'imported', [{ ...problem, title, collection: twin.collection }]);
    } else if (wrong) rewriteProblem(db, wrong.id, problem);
  }
  statement(db, 'DELETE FROM unread_originals WHERE original = ?').run(original);
}
