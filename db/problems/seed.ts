import type { Problem } from '../../core/problem/problem.ts';
import { statement, type Db } from '../connection.ts';
import { addProblems } from './store.ts';

export const packVersionIn = (db: Db): string | null =>
  statement<{ version: string }>(db, 'SELECT version FROM problem_pack').get()?.version ?? null;

/** Replaces the bundled problems. Ids come from the stones, so a problem that stays keeps its history. */
export function seedPack(db: Db, version: string, problems: readonly Problem[]): void {
  db.exec(`DELETE FROM problems WHERE source = 'pack'; DELETE FROM problem_pack`);
  addProblems(db, 'pack', problems);
  statement(db, 'INSERT INTO problem_pack VALUES (?)').run(version);
}
