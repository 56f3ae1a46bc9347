import { haveSameStones } from '../../core/board/position.ts';
import type { SavedProblem } from '../../core/contract/problems.ts';
import type { NewProblem, Problem } from '../../core/problem/problem.ts';
import { digest, problemId } from '../../core/problem/id.ts';
import { statement, type Db } from '../connection.ts';
import { bundledProblems, PACK_VERSION } from '../pack/index.ts';
import { storeCheck } from './checks.ts';
import { storeCorrections, storeReread } from './reread.ts';
import { addProblems, getProblem, getProblems, removeProblems, rewriteProblem } from './store.ts';

export const packVersionIn = (db: Db): string | null =>
  statement<{ version: string }>(db, 'SELECT version FROM problem_pack').get()?.version ?? null;

/** Replaces the bundled problems. Ids come from the stones, so a problem that stays keeps its history. */
export function seedPack(db: Db, version: string, problems: readonly Problem[]): void {
  db.exec(`DELETE FROM problems WHERE source = 'pack'; DELETE FROM problem_pack`);
  addProblems(db, 'pack', problems);
  statement(db, 'INSERT INTO problem_pack VALUES (?)').run(version);
}

/** The version is read again under the lock, as another process may have been first. */
function takePack(db: Db): void {
  if (packVersionIn(db) !== PACK_VERSION) seedPack(db, PACK_VERSION, bundledProblems());
}

const deleteProblems = (db: Db, ids: readonly string[]): number =>
  removeProblems(db, 'own', ids) + removeProblems(db, 'imported', ids);

function retitle(db: Db, id: string, title: string | null): SavedProblem {
  statement(db, 'UPDATE problems SET title = ? WHERE id = ?').run(title, id);
  return { id, isStored: true };
}

/** The user gets a problem of their own even if the pack, a game or a book has the same, which stays as it is. */
function saveProblem(
  db: Db,
  { problem, replaces }: { problem: NewProblem; replaces: string | null },
): SavedProblem {
  const { title = null } = problem;
  const edited = replaces === null ? null : getProblem(db, replaces);
  const isUnchanged = edited?.judge === 'search' && problemId(edited) === problem.id;
  if (isUnchanged && edited.source === 'imported' && haveSameStones(edited.position, problem.position))
    return retitle(db, edited.id, title);

  const copyId = digest(`own:${problem.id}`);
  const same = getProblems(db, [problem.id, copyId]);
  const own = same.find(({ source }) => source === 'own');
  if (own && own.id !== replaces) return { id: own.id, isStored: false };
  if (own) {
    // The id is the same in every orientation and colour, but the user wants to see the one that they drew.
    rewriteProblem(db, own.id, problem);
    return retitle(db, own.id, title);
  }
  const id = same.length > 0 ? copyId : problem.id;
  addProblems(db, 'own', [{ ...problem, id }]);
  // An imported problem with answers has lines and comments that the edited copy lacks, so it stays.
  if (edited && (edited.source === 'own' || edited.answers.length === 0)) deleteProblems(db, [edited.id]);
  return { id, isStored: true };
}

export const problemsWrites = {
  deleteProblems,
  saveProblem,
  storeCheck,
  storeCorrections,
  storeReread,
  takePack,
};
