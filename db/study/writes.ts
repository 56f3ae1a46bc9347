import type { Attempt } from '../../core/study/attempt.ts';
import type { LocalTime } from '../../core/study/day.ts';
import type { Start } from '../../core/study/start.ts';
import { statement, type Db } from '../connection.ts';
import { bookWrites } from './books.ts';
import { planDayAt, storeDate } from './days.ts';
import { appendAttempt, firstLineOf } from './log.ts';
import { quizWrites } from './quizzes.ts';
import { hasHistory, replayFrom } from './results.ts';

function noteDate(db: Db, now: LocalTime): void {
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

/** Null takes the answer back. It stands for good once a problem has been tried, since the ratings follow from it. */
function setStart(db: Db, { start, now }: { start: Start | null; now: LocalTime }): void {
  if (hasHistory(db)) return;
  statement(db, 'DELETE FROM study_start').run();
  if (start) statement(db, 'INSERT INTO study_start VALUES (?, ?)').run(start, planDayAt(db, now));
}

const rebuildStudy = (db: Db): void => replayFrom(db, 0);

export const studyWrites = {
  ...bookWrites,
  ...quizWrites,
  setStart,
  recordAttempt,
  suspendProblems,
  rebuildStudy,
  noteDate,
};
