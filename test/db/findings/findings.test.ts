import { describe, expect, it } from 'vitest';
import { BLACK } from '../../../core/board/colour.ts';
import { SAMPLE_PLAYERS } from '../../../core/library/game.ts';
import { scanRecord } from '../../../core/findings/scan.ts';
import { nextScans, OTHER_GAMES_UNASKED, scanStatus, unscannedGame } from '../../../db/findings/queue.ts';
import { findingOrigin, gameFindings, myScannedGames } from '../../../db/findings/reads.ts';
import {
  dismissFinding,
  pauseScan,
  saveGlance,
  saveScan,
  scanAllGames,
  syncFindings,
} from '../../../db/findings/writes.ts';
import { createGame, flagGames, purgeGames, saveGame } from '../../../db/library/games.ts';
import { prepareGame } from '../../../db/library/prepare.ts';
import type { Db } from '../../../db/open.ts';
import { getProblem } from '../../../db/problems/store.ts';
import { missedCapture } from '../../core/findings/games.ts';
import { randomGame } from '../../support/games.ts';
import { libraryOf } from '../../support/library.ts';

const scan = scanRecord(missedCapture());
const problem = scan.findings[0].id;
const CLEAN = { findings: [], blackMoves: 1, whiteMoves: 1 };

function scanned() {
  const db = libraryOf([missedCapture({ DT: '2024-05-06' })]);
  saveScan(db, { game: 1, revision: 1, scan });
  return db;
}

const setMe = (db: Db, name: string) => db.prepare('INSERT INTO my_names VALUES (?)').run(name);
const trash = (db: Db, value: boolean) => flagGames(db, { ids: [1], flag: 'trashed', value });

function attempt(db: Db) {
  const columns = db.pragma('table_info(attempts)') as { name: string; type: string }[];
  const values = columns.map(({ name, type }) => (name === 'problem' ? problem : type === 'TEXT' ? '' : 1));
  db.prepare(`INSERT INTO attempts VALUES (${columns.map(() => '?')})`).run(values);
}

describe('a finding', () => {
  it('becomes a problem that links back to its game', () => {
    const db = scanned();
    expect(getProblem(db, problem)).toMatchObject({ ...scan.findings[0].problem, source: 'mine' });
    expect(findingOrigin(db, { problem })).toMatchObject({
      game: 1,
      move: 1,
      black: 'Mina',
      date: '2024-05-06',
    });
    expect(gameFindings(db, { game: 1 })).toEqual([
      { ...scan.findings[0], id: undefined, problem, isDrill: true, isDismissed: false, isOwn: false },
    ]);
  });

  it("counts as the student's only for the student's side", () => {
    const db = scanned();
    expect(myScannedGames(db)).toEqual([]);
    setMe(db, 'theo');
    expect(myScannedGames(db)).toEqual([{ date: '2024-05-06', moves: 1, misses: 0 }]);
    db.exec('DELETE FROM my_names');
    setMe(db, 'mina');
    expect(myScannedGames(db)).toEqual([{ date: '2024-05-06', moves: 1, misses: 1 }]);
    expect(gameFindings(db, { game: 1 })).toMatchObject([{ colour: BLACK, isOwn: true }]);
  });

  it('can be dismissed, stays so when its game is scanned again, and comes back on undo', () => {
    const db = scanned();
    setMe(db, 'Mina');
    dismissFinding(db, { problem, isDismissed: true });
    saveScan(db, { game: 1, revision: 1, scan });
    expect([getProblem(db, problem), myScannedGames(db)[0].misses, scanStatus(db).found]).toEqual([
      null,
      0,
      0,
    ]);
    expect(gameFindings(db, { game: 1 })).toMatchObject([{ isDismissed: true }]);
    dismissFinding(db, { problem, isDismissed: false });
    expect(getProblem(db, problem)).not.toBeNull();
  });

  it('stays dismissed when a new scan marks the same stones at another move', () => {
    const db = scanned();
    dismissFinding(db, { problem, isDismissed: true });
    const [first] = scan.findings;
    const later = { ...first, move: 3, id: 'later', problem: null };
    const other = { ...first, move: 5, stones: [0], id: 'other', problem: null };
    saveScan(db, { game: 1, revision: 1, scan: { ...scan, findings: [later, other] } });
    expect(gameFindings(db, { game: 1 }).map(({ isDismissed }) => isDismissed)).toEqual([true, false]);
  });

  it('counts as a mistake but is no problem if it is an estimate, and can be dismissed all the same', () => {
    const db = scanned();
    setMe(db, 'Mina');
    const estimate = { ...scan.findings[0], proved: false, question: null, id: 'guess', problem: null };
    saveScan(db, { game: 1, revision: 1, scan: { ...scan, findings: [estimate] } });
    expect(gameFindings(db, { game: 1 })).toMatchObject([{ proved: false, isDrill: false }]);
    expect([getProblem(db, problem), getProblem(db, 'guess'), myScannedGames(db)[0].misses]).toEqual([
      null,
      null,
      1,
    ]);
    dismissFinding(db, { problem: 'guess', isDismissed: true });
    saveScan(db, { game: 1, revision: 1, scan });
    expect(gameFindings(db, { game: 1 })).toMatchObject([{ proved: true, isDismissed: true }]);
  });

  it('shows from a glance while the scan stays due, but never in place of an earlier scan', () => {
    const db = libraryOf([missedCapture()]);
    saveGlance(db, { game: 1, revision: 1, scan });
    expect(unscannedGame(db, { game: 1 })).toMatchObject({ revision: 1, isNew: false });
    saveGlance(db, { game: 1, revision: 1, scan: CLEAN });
    expect(gameFindings(db, { game: 1 })).toHaveLength(1);
  });

  it('leaves with its game if it was never drilled, and returns from the trash with it', () => {
    const db = scanned();
    trash(db, true);
    expect([syncFindings(db), getProblem(db, problem)]).toEqual([true, null]);
    trash(db, false);
    expect([syncFindings(db), syncFindings(db), getProblem(db, problem)?.id]).toEqual([true, false, problem]);
  });

  it('outlives its game, with its history, once it has been drilled', () => {
    const db = scanned();
    attempt(db);
    trash(db, true);
    purgeGames(db, { ids: [1] });
    syncFindings(db);
    expect(getProblem(db, problem)).not.toBeNull();
    expect(findingOrigin(db, { problem })).toMatchObject({ game: null, kind: 'captureMissed' });
    expect(db.prepare('SELECT count(*) FROM attempts').pluck().get()).toBe(1);
  });

  it('is one problem when two games share it, and links to the one that is left', () => {
    const db = scanned();
    saveScan(db, { ...createGame(db, prepareGame(missedCapture())), game: 2, scan });
    trash(db, true);
    syncFindings(db);
    expect([scanStatus(db).found, findingOrigin(db, { problem })?.game]).toEqual([1, 2]);
  });

  it('is looked for again after an edit, and the scan of the old record is dropped', () => {
    const db = scanned();
    expect(unscannedGame(db, { game: 1 })).toBeNull();
    saveGame(db, { id: 1, game: prepareGame(randomGame(1, { moves: 2 })) });
    expect(saveScan(db, { game: 1, revision: 1, scan: CLEAN })).toBe(false);
    expect(unscannedGame(db, { game: 1 })).toMatchObject({ revision: 2 });
    expect([saveScan(db, { game: 1, revision: 2, scan: CLEAN }), getProblem(db, problem)]).toEqual([
      true,
      null,
    ]);
  });
});

describe('the queue', () => {
  const total = OTHER_GAMES_UNASKED + 10;
  const gameBy = (black: string, seed: number) => randomGame(seed, { moves: 2, info: { PB: black } });
  const large = () => libraryOf(Array.from({ length: total }, (_, i) => gameBy(i === 2 ? 'Mina' : 'Ren', i)));

  function drain(db: Db) {
    for (const game of nextScans(db, { limit: 1000 })) saveScan(db, { game, revision: 1, scan: CLEAN });
  }

  it("takes the user's own games first, and then only the latest of a large import", () => {
    const db = large();
    setMe(db, 'Mina');
    expect(nextScans(db, { limit: 3 })).toEqual([3, total, total - 1]);
    expect(scanStatus(db)).toMatchObject({ done: 0, waiting: OTHER_GAMES_UNASKED + 1, left: 9 });
    drain(db);
    expect(nextScans(db, { limit: 3 })).toEqual([]);
  });

  it('takes the rest when asked, until that is taken back, but not a later import', () => {
    const db = large();
    scanAllGames(db, { isWanted: true });
    expect(scanStatus(db)).toMatchObject({ waiting: total, left: 0, isScanningAll: true });
    drain(db);
    expect(nextScans(db, { limit: 1000 })).toHaveLength(10);
    for (let i = 0; i < total; i++) createGame(db, prepareGame(gameBy('Ren', 100 + i)));
    expect(scanStatus(db)).toMatchObject({ waiting: total, left: 10 });
    scanAllGames(db, { isWanted: false });
    expect(scanStatus(db)).toMatchObject({ waiting: OTHER_GAMES_UNASKED, left: 20, isScanningAll: false });
  });

  it('gives nothing while paused, nor a sample game or one in the trash', () => {
    const db = libraryOf([gameBy('Ren', 1), gameBy(SAMPLE_PLAYERS[0], 2), gameBy('Ren', 3)]);
    trash(db, true);
    pauseScan(db, { isPaused: true });
    expect(nextScans(db, { limit: 9 })).toEqual([]);
    pauseScan(db, { isPaused: false });
    expect(nextScans(db, { limit: 9 })).toEqual([3]);
  });
});
