import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATEGORIES } from '../../../core/reader/question.ts';
import { TRY_OUTCOMES } from '../../../core/drill/try.ts';
import { SETS } from '../../../core/study/attempt.ts';
import type { Db } from '../../../db/connection.ts';
import { addProblems, removeProblems } from '../../../db/problems/store.ts';
import { historyCsv } from '../../../db/study/export.ts';
import { triesFrom } from '../../../db/study/log.ts';
import { cardOf, skillsOf } from '../../../db/study/results.ts';
import { statusSql } from '../../../db/study/results.ts';
import { studyWrites } from '../../../db/study/writes.ts';
import { attempt, FIRST_DAY, noon } from '../../core/study/attempts.ts';
import { deal, openLibrary, overview, problem, record } from './library.ts';

const derived = (db: Db) =>
  ['study_results', 'study_ratings'].map((table) => db.prepare(`SELECT * FROM ${table}`).all());

test('a line comes back as it was written, and can be neither changed nor deleted', () => {
  const db = openLibrary();
  const line = attempt({
    offset: -480,
    orientation: { symmetry: 5, swapColours: true },
    blind: true,
    hints: 2,
  });
  studyWrites.recordAttempt(db, line);
  expect(triesFrom(db, 0)).toEqual([{ ...line, id: 1, planDay: FIRST_DAY }]);
  expect(() => db.exec("UPDATE attempts SET outcome = 'failed'")).toThrow('append-only');
  expect(() => db.exec('DELETE FROM attempts')).toThrow('append-only');
});

test('a line sent twice, or the same problem in a second window, counts once', () => {
  const db = openLibrary();
  record(db, { showing: 'a' });
  const once = derived(db);
  record(db, { showing: 'a' });
  record(db, { showing: 'second window', outcome: 'failed' });
  expect(derived(db)).toEqual(once);
  expect(triesFrom(db, 0).map(({ showing }) => showing)).toEqual(['a', 'second window']);
  expect(overview(db, noon(0)).done).toBe(1);
});

test('a drill that was broken off keeps its moves and costs nothing', () => {
  const db = openLibrary();
  record(db, { showing: 'a', step: 1, outcome: 'open', moves: [] });
  record(db, { showing: 'a', step: 2, outcome: 'open', moves: ['A1', 'B1'] });
  expect(triesFrom(db, 0)).toMatchObject([{ moves: ['A1', 'B1'] }]);
  expect(derived(db)).toEqual([[], []]);
});

test('the hint that shows the move is a miss at once, even if the drill is then broken off', () => {
  const db = openLibrary();
  record(db, { outcome: 'open', hints: 3 });
  expect(cardOf(db, 'p')).toMatchObject({ solved: false });
});

test('hints stay with a problem that is dealt again that day, until it is decided', () => {
  const db = openLibrary();
  const hintsOn = (day: number) => deal(db, noon(day), { set: 'one', problem: 'geta-1-0' }).dealt!.hints;
  record(db, { problem: 'geta-1-0', outcome: 'open', hints: 2 });
  expect([hintsOn(0), hintsOn(1)]).toEqual([2, 0]);
  record(db, { problem: 'geta-1-0', hints: 2 });
  expect(hintsOn(0)).toBe(0);
});

test('a retry does not mend a miss', () => {
  const db = openLibrary();
  record(db, { showing: 'a', outcome: 'failed' });
  record(db, { showing: 'a', step: 2, tryNumber: 2, ...noon(1) });
  expect(cardOf(db, 'p')).toMatchObject({ solved: false });
});

test('one who plays on and captures after all is scored as if they had never missed', () => {
  const [db, clean] = [openLibrary(), openLibrary()];
  record(db, { showing: 'a', outcome: 'failed' });
  for (const each of [db, clean]) {
    record(each, { problem: 'in another window' });
    record(each, { showing: 'a', step: 2 });
  }
  expect(skillsOf(db)).toEqual(skillsOf(clean));
  expect(cardOf(db, 'p')).toEqual(cardOf(clean, 'p'));
});

test('a try that runs past midnight counts on one day', () => {
  const db = openLibrary();
  record(db, { showing: 'a', outcome: 'failed' });
  record(db, { showing: 'a', step: 2, outcome: 'failed', ...noon(1) });
  expect(overview(db, noon(1)).week.map(({ problems }) => problems)).toEqual([0, 0, 0, 0, 0, 0, 1]);
});

test('rebuilding from the log gives what was worked out line by line, in whatever order lines came', () => {
  const small = (max: number) => fc.integer({ min: 1, max });
  const line = fc.record({
    showing: small(8),
    step: small(4),
    day: small(9),
    outcome: fc.constantFrom(...TRY_OUTCOMES),
  });
  fc.assert(
    fc.property(fc.array(line, { minLength: 10, maxLength: 40 }), (lines) => {
      const db = openLibrary();
      for (const { showing, step, day, outcome } of lines) {
        const fixed = {
          problem: `p${showing % 3}`,
          category: CATEGORIES[showing % 3],
          set: SETS[showing % 4],
        };
        record(db, {
          ...noon(day),
          ...fixed,
          showing: `s${showing}`,
          step,
          tryNumber: step > 3 ? 2 : 1,
          outcome,
        });
      }
      const before = derived(db);
      db.exec('DELETE FROM study_results; DELETE FROM study_ratings');
      studyWrites.rebuildStudy(db);
      expect(derived(db)).toEqual(before);
    }),
    { numRuns: 40 },
  );
});

test('SQL can tell each status', () => {
  const db = openLibrary();
  record(db, { problem: 'geta-1-0', outcome: 'failed' });
  record(db, { problem: 'geta-1-0', ...noon(1) });
  record(db, { problem: 'geta-1-1', outcome: 'failed' });
  studyWrites.suspendProblems(db, { problems: ['geta-1-2'], suspended: true });
  const statuses = db.prepare(
    `SELECT ${statusSql('p.id')} FROM problems p WHERE id LIKE 'geta-1-%' ORDER BY id`,
  );
  expect(statuses.pluck().all()).toEqual(['solved', 'missed', 'suspended', 'new']);
});

test('the export has a row for each try, keeps names as text, and outlives a problem', () => {
  const db = openLibrary();
  addProblems(db, 'imported', [problem('p', { title: '=HYPERLINK("x")', collection: '@home.sgf' })]);
  record(db, { showing: 'a', outcome: 'open', offset: -480 });
  record(db, { showing: 'a', step: 2, outcome: 'failed', offset: -480 });
  record(db, { showing: 'a', step: 3, tryNumber: 2 });
  const rows = () => historyCsv(db).split('\r\n').slice(1, -1);
  expect(rows()).toEqual([
    `2024-10-04T12:00:00Z,2024-10-04T04:00:00,-480,today,a,1,p,"'=HYPERLINK(""x"")",'@home.sgf,geta,2,0,,,failed,0,15,A1 B1 C1,0,0,0,0,1,914`,
    expect.stringMatching(/,a,2,p,.*,solved,.*,0,$/),
  ]);
  removeProblems(db, 'imported', ['p']);
  expect(rows()[0]).toContain(',p,,,geta,2,');
});
