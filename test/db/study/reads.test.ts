import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../../core/study/day.ts';
import { SET_LENGTH } from '../../../core/study/sets.ts';
import type { Db } from '../../../db/connection.ts';
import { addProblems } from '../../../db/problems/store.ts';
import { studyWrites } from '../../../db/study/writes.ts';
import { FIRST_DAY, noon } from '../../core/study/attempts.ts';
import { AMOUNT, deal, openLibrary, overview, playToday, problem, progress, record } from './library.ts';

describe('the day', () => {
  test("turns at the student's midnight, and brings back what was missed", () => {
    const db = openLibrary();
    const lateInTokyo = { at: (FIRST_DAY + 15 / 24) * DAY_MS - 1, offset: 540 };
    const missed = playToday(db, lateInTokyo, 'failed');
    expect(overview(db, lateInTokyo)).toMatchObject({
      done: AMOUNT,
      left: { due: 0, new: 0 },
      tomorrow: 8,
    });
    const next = playToday(db, { ...lateInTokyo, at: lateInTokyo.at + 1 });
    expect(next.filter((id) => missed.includes(id))).toHaveLength(8);
  });

  test('is not dealt again after a flight west or a clock set back', () => {
    const db = openLibrary();
    playToday(db, { ...noon(1), offset: 780 });
    expect(playToday(db, { ...noon(1), offset: -600 })).toEqual([]);
    expect(playToday(db, noon(-400))).toEqual([]);
    expect(playToday(db, noon(2))).toEqual([]);
    expect(playToday(db, noon(3))).toHaveLength(AMOUNT);
  });
});

describe('dealing', () => {
  test('starts a newcomer on level 1', () => {
    expect(deal(openLibrary(), noon(0))).toMatchObject({ left: AMOUNT, dealt: { problem: { level: 1 } } });
  });

  test('a practice set ends at its length, or when its problems do', () => {
    const db = openLibrary();
    const nets = { set: 'practice', category: 'geta' } as const;
    expect(deal(db, noon(0), nets).left).toBe(SET_LENGTH);
    expect(deal(db, noon(0), nets, { seen: [...'0123456789'] }).dealt).toBeNull();
    const last = deal(db, noon(0), { ...nets, level: 3 }, { seen: ['geta-3-0', 'geta-3-1', 'geta-3-3'] });
    expect(last).toMatchObject({ left: 1, dealt: { problem: { id: 'geta-3-2' } } });
  });

  test('a suspended problem is dealt only by name, and comes back with its schedule', () => {
    const db = openLibrary();
    record(db, { problem: 'geta-1-0', outcome: 'failed' });
    studyWrites.suspendProblems(db, { problems: ['geta-1-0'], suspended: true });
    expect(overview(db, noon(1)).left.due).toBe(0);
    expect(deal(db, noon(1), { set: 'one', problem: 'geta-1-0' }).dealt!.suspended).toBe(true);
    studyWrites.suspendProblems(db, { problems: ['geta-1-0'], suspended: false });
    expect(overview(db, noon(1)).left.due).toBe(1);
  });

  test('a guest has a set even when the day is done', () => {
    const db = openLibrary();
    playToday(db, noon(0));
    expect(deal(db, noon(0), { set: 'today' }, { guest: true, solved: 4 }).dealt!.problem.level).toBe(3);
  });
});

describe('misses in games', () => {
  function addMiss(db: Db, id: string, player: string, stake: number) {
    const game = db
      .prepare(
        "INSERT INTO games (words, width, height, handicap, black, moves, fingerprint, added_at) VALUES ('', 9, 9, 0, ?, 60, 0, 0)",
      )
      .run(player).lastInsertRowid;
    db.prepare(
      "INSERT INTO findings (game, move, colour, stake, player, problem, details, posed) VALUES (?, 31, 1, ?, ?, ?, '{}', '{}')",
    ).run(game, stake, player, id);
    addProblems(db, 'mine', [problem(id)]);
  }

  function withMisses() {
    const db = openLibrary();
    db.exec("INSERT INTO my_names VALUES ('Student')");
    addMiss(db, 'small', 'Student', 3);
    addMiss(db, 'theirs', 'Other', 30);
    addMiss(db, 'large', 'Student', 9);
    return db;
  }

  test("Today takes the student's own, the costliest first", () => {
    const db = withMisses();
    expect(overview(db, noon(0))).toMatchObject({ mine: { total: 2 }, others: 1 });
    expect(progress(db, noon(0)).missed.map(({ total }) => total)).toEqual([0, 0, 0, 2, 0, 0, 0]);
    expect(playToday(db, noon(0)).filter((id) => !id.includes('-'))).toEqual(['large', 'small']);
  });

  test('one that was not a mistake leaves the accuracy', () => {
    const db = withMisses();
    for (const id of ['large', 'small']) record(db, { problem: id, mine: true, outcome: 'failed' });
    db.exec("INSERT INTO dismissals VALUES ('large')");
    expect(progress(db, noon(0)).accuracy[3].showings).toBe(1);
  });

  test('once solved, one comes back unmarked', () => {
    const db = withMisses();
    const shown = (day: number) => deal(db, noon(day), { set: 'mine' }).dealt;
    expect(shown(0)).toMatchObject({
      problem: { id: 'large' },
      unmarked: false,
      origin: { game: 3, move: 30 },
    });
    record(db, { problem: 'large', outcome: 'failed' });
    expect(shown(1)).toMatchObject({ problem: { id: 'large' }, unmarked: false });
    record(db, { problem: 'large', ...noon(1) });
    expect(shown(30)).toMatchObject({ problem: { id: 'large' }, unmarked: true });
  });
});

describe('progress', () => {
  test('tells accuracy, speed, the calendar and the reviews to come', () => {
    const db = openLibrary();
    [4000, 9000, 30_000].forEach((durationMs, i) =>
      record(db, { problem: `geta-2-${i}`, durationMs, ...noon(i) }),
    );
    record(db, { problem: 'geta-2-3', outcome: 'failed', ...noon(2) });
    const { accuracy, calendar, streak, coming, ratings } = progress(db, noon(2));
    expect(accuracy[3]).toEqual({ category: 'geta', showings: 4, solved: 3, medianMs: 9000 });
    expect([calendar.map(({ problems }) => problems), streak]).toEqual([[1, 1, 2], 3]);
    expect(coming).toEqual([0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0]);
    expect([ratings.overall.length, ratings.geta.length, ratings.shicho.length]).toEqual([5, 4, 0]);
  });

  test('the rating has a point a day, in the order of the log whatever the clock said', () => {
    const db = openLibrary();
    [0, 0, 1, 2, 900, 3].forEach((day, i) => record(db, { problem: `p${i}`, ...noon(day) }));
    expect(progress(db, noon(3)).ratings.overall.map(({ day }) => day - FIRST_DAY)).toEqual([0, 1, 2, 3]);
  });

  test('a backlog is spread over the coming days', () => {
    const db = openLibrary();
    const ids = db.prepare('SELECT id FROM problems LIMIT 25').pluck().all() as string[];
    for (const id of ids) record(db, { problem: id, set: 'practice', outcome: 'failed' });
    expect(progress(db, noon(30)).coming.slice(0, 4)).toEqual([10, 8, 7, 0]);
  });

  test('Rush bests come from the log, so a run that was broken off is kept', () => {
    const db = openLibrary();
    for (const [day, score] of [
      [0, 5],
      [8, 3],
      [10, 2],
      [10, 1],
    ]) {
      for (let i = 0; i < score; i++) record(db, { set: 'rush', sitting: `${day}-${score}`, ...noon(day) });
    }
    expect(overview(db, noon(10))).toMatchObject({
      rush: { ever: 5, week: 3, today: 2 },
      rating: null,
      streak: 1,
    });
  });
});
