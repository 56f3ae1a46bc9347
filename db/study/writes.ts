import type { Attempt } from '../../core/study/attempt.ts';
import type { Moment } from '../../core/study/day.ts';
import { statement, type Db } from '../connection.ts';
import { storeDate } from './days.ts';
import { appendAttempt, firstLineOf } from './log.ts';
import { replayFrom } from './results.ts';

function noteDate(db: Db, now: Moment): void {
  const redated = storeDate(db, now);
  if (redated !== null) replayFrom(db, redated);
}

/** A later line can overturn a showing's verdict, so all that followed from the showing is worked out again. */
function recordAttempt(db: Db, attempt: Attempt): void {
  noteDate(db, attempt);
  if (appendAttempt(db, attempt)) replayFrom(db, firstLineOf(db, attempt.showing));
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

export const studyWrites = { recordAttempt, suspendProblems, rebuildStudy, noteDate };
