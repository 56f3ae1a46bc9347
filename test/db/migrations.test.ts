import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { problemId } from '../../core/problem/id.ts';
import { makeListing } from '../../core/problem/listing.ts';
import { positionAt } from '../../core/record/replay.ts';
import { connect, type Db } from '../../db/connection.ts';
import { prepareGame } from '../../db/library/prepare.ts';
import { findTwin } from '../../db/library/twins.ts';
import { migrate, MIGRATIONS, versionOf } from '../../db/migrations.ts';
import { openWriter } from '../../db/open.ts';
import { reads, writes } from '../../db/operations.ts';
import { noon } from '../core/study/attempts.ts';
import { scratchFolder } from '../support/backend.ts';
import { recordOf } from '../support/games.ts';

const VERSION_1 = readFileSync(new URL('version-1.sql', import.meta.url), 'utf8');

/** Without comments and layout, which a library does not depend on. */
const schemaOf = (db: Db) =>
  (db.prepare('SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL').pluck().all() as string[]).map((sql) =>
    sql
      .replace(/--.*/g, '')
      .match(/\w+|\S/g)!
      .join(' '),
  );

test('migration 1 makes what it made when it was released', () => {
  const [made, released] = [connect(':memory:'), connect(':memory:').exec(VERSION_1)];
  migrate(made, MIGRATIONS.slice(0, 1));
  const advice =
    'Libraries already have migration 1: undo the edit, and append a migration in db/migrations.ts';
  expect(schemaOf(made), advice).toEqual(schemaOf(released));
  expect(made.pragma('application_id'), advice).toEqual(released.pragma('application_id'));
});

describe('a library of version 1', () => {
  function open() {
    const file = join(scratchFolder(), 'library.sqlite');
    connect(file).exec(VERSION_1).close();
    const db = openWriter(file);
    onTestFinished(() => void db.close());
    return db;
  }
  const problemFrom = (db: Db, source: 'imported' | 'mine') =>
    reads.getProblems(db, reads.findProblems(db, { source }))[0];

  test('opens whole, at the latest version', () => {
    const db = open();
    expect(versionOf(db)).toBe(MIGRATIONS.length);
    expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
    expect(db.pragma('foreign_key_check')).toEqual([]);
  });

  test('gives back its game, and what the user said of it', () => {
    const db = open();
    expect(reads.readGame(db, 1)).toMatchObject({
      black: 'Mina',
      white: 'テオ',
      date: '2024-05-06',
      result: 'W+R',
      moves: 2,
      favourite: true,
      tags: ['Étude'],
      collections: ['Club'],
      source: 'club.sgf',
      sgf: expect.stringContaining(';B[aa]C[Too slow];W[if]'),
    });
    expect(reads.readOriginal(db, 1).bytes.toString()).toMatch(/^\(;SZ\[13\][^]*;W\[if\]\)\n$/);
    expect(reads.rulingsOf(db, { game: 1 })).toEqual([{ colour: -1, stones: [68], isDead: true, move: 1 }]);
    expect(reads.myResults(db).asBlack).toEqual({ games: 1, wins: 0, losses: 1 });
    expect(reads.watchedFolders(db)).toEqual([{ id: 1, path: '/games' }]);
  });

  test('finds its game by the words, hashes and fingerprint that it stored', () => {
    const db = open();
    const root = recordOf(reads.readGame(db, 1).sgf);
    expect(reads.searchGameIds(db, { query: { text: 'ﾃｵ SLOW etude' } })).toEqual([1]);
    expect(reads.searchPosition(db, { position: positionAt(root, 1).position, limit: 1 })).toMatchObject({
      whiteWins: 1,
      next: [{ colour: -1, point: 73 }],
      hits: [{ game: 1, move: 1 }],
    });
    expect(findTwin(db, prepareGame(root))?.id).toBe(1);
  });

  test('gives back its problem and its finding, under the ids that their stones still give', () => {
    const db = open();
    const [imported, mine] = [problemFrom(db, 'imported'), problemFrom(db, 'mine')];
    expect(imported).toMatchObject({ id: problemId(imported), title: 'Atari', collection: 'Book' });
    expect(makeListing(imported)).toMatchObject({
      white: ['D6'],
      targets: ['D6'],
      toPlay: 'B',
      line: ['D5'],
    });
    expect(reads.gameFindings(db, { game: 1 })).toMatchObject([
      {
        problem: problemId(mine),
        kind: 'captureMissed',
        proved: true,
        isDrill: true,
        question: { position: mine.position, toPlay: mine.toPlay },
        move: 1,
        played: 0,
        answers: [73],
        isOwn: true,
      },
    ]);
    expect(reads.findProblems(db, { status: 'suspended' })).toEqual([mine.id]);
  });

  test('can make its finding a problem again', () => {
    const db = open();
    const mine = problemFrom(db, 'mine');
    for (const isDismissed of [true, false]) writes.dismissFinding(db, { problem: mine.id, isDismissed });
    expect(problemFrom(db, 'mine')).toEqual(mine);
  });

  test('has its game scanned again by the rules of today', () => {
    const db = open();
    expect(reads.scanStatus(db)).toMatchObject({ done: 0, waiting: 1, found: 1 });
    expect(reads.unscannedGame(db, { game: 1 })).toMatchObject({ revision: 1 });
  });

  test('gives back its attempt, and can work its results out again', () => {
    const db = open();
    const { id } = problemFrom(db, 'imported');
    const check = () => {
      expect(reads.historyCsv(db)).toContain(`${id},Atari,Book,basic,1,0,,,solved,0,15,D5,`);
      expect(reads.findProblems(db, { status: 'solved' })).toEqual([id]);
      expect(reads.studyOverview(db, { now: noon(0), amount: 10 })).toMatchObject({ done: 1, streak: 1 });
    };
    check();
    writes.rebuildStudy(db);
    check();
  });
});
