import { expect, onTestFinished, test } from 'vitest';
import { connect, type Db } from '../../../db/connection.ts';
import { migrate, MIGRATIONS } from '../../../db/migrations.ts';
import { hasClockJumped } from '../../../db/study/days.ts';
import { cardOf, skillsOf } from '../../../db/study/results.ts';
import { studyWrites } from '../../../db/study/writes.ts';
import { FIRST_DAY, noon } from '../../core/study/attempts.ts';
import { openLibrary, progress, record } from './library.ts';

/** Opens the app on a day, as the backend does. */
function standing(db: Db, day: number) {
  if (hasClockJumped(db, noon(day))) studyWrites.noteDate(db, noon(day));
  const { calendar, streak, today } = progress(db, noon(day));
  return {
    calendar,
    streak,
    today,
    skills: skillsOf(db),
    cards: [0, 1, 2, 3].map((i) => cardOf(db, `p${i}`)),
  };
}

function practisedOn(days: number[]) {
  const db = openLibrary();
  days.forEach((day, i) => record(db, { problem: `p${i}`, ...noon(day) }));
  return db;
}

test('an attempt under a clock a year ahead leaves no mark once the clock is right', () => {
  expect(standing(practisedOn([0, 1, 367]), 2)).toEqual(standing(practisedOn([0, 1, 2]), 2));
  expect(standing(practisedOn([0, 366, 1, 2]), 3)).toEqual(standing(practisedOn([0, 1, 1, 2]), 3));
});

test('nor does one under a clock that was behind, nor a look under either', () => {
  const db = practisedOn([0, 1, -400, 2]);
  for (const day of [900, 2, -900, -899]) standing(db, day);
  expect(standing(db, 3)).toEqual(standing(practisedOn([0, 1, 1, 2]), 3));
});

test('a library of format 2 that such a clock had shifted recovers too', () => {
  const db = connect(':memory:');
  onTestFinished(() => void db.close());
  migrate(db, MIGRATIONS.slice(0, 2));
  const insert = db.prepare(
    `INSERT INTO attempts VALUES (NULL, @problem, 1, 1, 's', 'today', @problem, 'geta', 2, 0, 0, 0, 0, 0, 'solved',
       'A1 B1 C1', 0, 15000, @at, 0, @planDay)`,
  );
  const log = [
    [0, 0],
    [366, 366],
    [1, 366],
    [2, 367],
  ];
  log.forEach(([date, day], i) =>
    insert.run({ problem: `p${i}`, at: noon(date).at, planDay: FIRST_DAY + day }),
  );
  db.prepare('UPDATE plan_clock SET day = ?, lead = 365').run(FIRST_DAY + 367);
  migrate(db, MIGRATIONS);
  studyWrites.rebuildStudy(db);
  expect(cardOf(db, 'p3')).toMatchObject({ seen: FIRST_DAY + 367 });
  expect(standing(db, 2)).toEqual(standing(practisedOn([0, 1, 1, 2]), 2));
});
