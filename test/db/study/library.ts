import { onTestFinished } from 'vitest';
import { BLACK } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { CATEGORIES } from '../../../core/reader/question.ts';
import type { SetRequest } from '../../../core/study/sets.ts';
import { LEVELS, type NewProblem } from '../../../core/problem/problem.ts';
import type { Attempt } from '../../../core/study/attempt.ts';
import type { LocalTime } from '../../../core/study/day.ts';
import { connect, type Db } from '../../../db/connection.ts';
import { migrate, MIGRATIONS } from '../../../db/migrations.ts';
import { addProblems } from '../../../db/problems/store.ts';
import { studyReads } from '../../../db/study/reads.ts';
import { studyWrites } from '../../../db/study/writes.ts';
import { attempt } from '../../core/study/attempts.ts';

export const AMOUNT = 10;
const { position, marked } = parseDiagram('@X\n..');

export const problem = (id: string, changes: Partial<NewProblem> = {}): NewProblem => ({
  id,
  position,
  toPlay: BLACK,
  targets: marked,
  goal: 'capture',
  category: 'geta',
  tags: [],
  answers: [2],
  line: [2],
  level: 2,
  ...changes,
});

/** A library in memory, with this many problems for each category and level. */
export function stockedLibrary(each: number) {
  const db = connect(':memory:');
  migrate(db, MIGRATIONS);
  const problems = CATEGORIES.flatMap((category) =>
    LEVELS.flatMap((level) =>
      Array.from({ length: each }, (_, i) => problem(`${category}-${level}-${i}`, { category, level })),
    ),
  );
  addProblems(db, 'pack', problems);
  return db;
}

export function openLibrary() {
  const db = stockedLibrary(4);
  onTestFinished(() => void db.close());
  return db;
}

export const record = (db: Db, changes: Partial<Attempt>) => studyWrites.recordAttempt(db, attempt(changes));
export const overview = (db: Db, now: LocalTime) => studyReads.studyOverview(db, { now, amount: AMOUNT });
export const progress = (db: Db, now: LocalTime) => studyReads.studyProgress(db, { now, amount: AMOUNT });

export const deal = (db: Db, now: LocalTime, request: SetRequest = { set: 'today' }, run = {}) =>
  studyReads.dealProblem(db, { now, request, amount: AMOUNT, guest: false, seen: [], solved: 0, ...run });

/** Plays what is left of Today, and returns the problems' ids. */
export function playToday(db: Db, now: LocalTime, outcome: Attempt['outcome'] = 'solved') {
  const ids = [];
  if (studyReads.hasClockJumped(db, now)) studyWrites.noteDate(db, now);
  for (let dealt; (dealt = deal(db, now).dealt);) {
    const { id, category, level } = dealt.problem;
    record(db, { ...now, problem: id, category, level, mine: dealt.mine, outcome });
    ids.push(id);
  }
  return ids;
}
