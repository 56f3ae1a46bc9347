import type { Saved } from '../../core/contract/problems.ts';
import type { NewProblem } from '../../core/problem/entry.ts';
import { statement, type Db } from '../connection.ts';
import { bundledProblems, PACK_VERSION } from '../pack/index.ts';
import { packVersionIn, seedPack } from './seed.ts';
import { addProblems, getProblem, removeProblems } from './store.ts';

/** The version is read again under the lock, as another process may have been first. */
function takePack(db: Db): void {
  if (packVersionIn(db) !== PACK_VERSION) seedPack(db, PACK_VERSION, bundledProblems());
}

const deleteProblems = (db: Db, ids: readonly string[]): number =>
  removeProblems(db, 'own', ids) + removeProblems(db, 'imported', ids);

function saveProblem(db: Db, { problem, replaces }: { problem: NewProblem; replaces: string | null }): Saved {
  const { id, title = null } = problem;
  const edited = replaces === null ? null : getProblem(db, replaces);
  if (
    edited?.id === id &&
    (edited.source === 'own' || edited.source === 'imported') &&
    edited.answers.length > 0
  ) {
    statement(db, 'UPDATE problems SET title = ? WHERE id = ?').run(title, id);
    return { id, isNew: true };
  }
  const isNew = addProblems(db, 'own', [problem]).added > 0;
  // An imported problem with answers has lines and comments that the edited copy lacks, so it stays.
  if (isNew && edited && (edited.source === 'own' || edited.answers.length === 0))
    deleteProblems(db, [edited.id]);
  return { id, isNew };
}

export const problemsWrites = { deleteProblems, saveProblem, takePack };
