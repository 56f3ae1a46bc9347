import type { Attempt } from '../../core/study/attempt.ts';
import { statement, type Db } from '../connection.ts';
import { storeClock } from './clock.ts';
import { appendAttempt, firstLineOf } from './log.ts';
import { replayFrom } from './results.ts';

/** A later line can overturn a showing's verdict, so all that followed from the showing is worked out again. */
function recordAttempt(db: Db, attempt: Attempt): void {
  const planDay = storeClock(db, attempt).day;
  if (appendAttempt(db, { ...attempt, planDay })) replayFrom(db, firstLineOf(db, attempt.showing));
}

function suspendProblems(
  db: Db,
  { problems, suspended }: { problems: readonly string[]; suspended: boolean },
): void {
  const sql = suspended
    ? 'INSERT OR IGNORE INTO suspensions VALUES (?)'
    : 'DELETE FROM suspensions WHERE problem = ?';
  for (const problem of problems) statement(db, sql).run(problem);
}

const rebuildStudy = (db: Db): void => replayFrom(db, 0);

export const studyWrites = { recordAttempt, suspendProblems, rebuildStudy, storeClock };
