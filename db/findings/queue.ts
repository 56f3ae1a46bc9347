import type { ScanStatus } from '../../core/contract/findings.ts';
import { SAMPLE_PLAYERS } from '../../core/library/game.ts';
import { statement, type Db } from '../connection.ts';
import { readSgf } from '../library/records.ts';

/** Unasked, the scan takes this many of the user's own games and this many of the rest, the latest first. */
const OWN_GAMES_UNASKED = 1000;
export const OTHER_GAMES_UNASKED = 30;

const UNSCANNED = `NOT trashed AND NOT EXISTS (SELECT 1 FROM scans WHERE game = games.id AND revision = games.revision)`;

/** The games that are due unasked, each with its place in the queue. The sample games are nobody's. */
const DUE = `
  SELECT id, min(place) AS place FROM games JOIN (
    SELECT * FROM (SELECT game AS id, 0 AS place FROM my_games ORDER BY game DESC LIMIT ${OWN_GAMES_UNASKED})
    UNION ALL SELECT game, 1 FROM scans
    UNION ALL SELECT * FROM (SELECT id, 2 FROM games WHERE NOT trashed AND black IS NOT '${SAMPLE_PLAYERS[0]}'
      ORDER BY id DESC LIMIT ${OTHER_GAMES_UNASKED})
  ) USING (id) WHERE ${UNSCANNED} GROUP BY id`;

const ASKED = `id <= (SELECT through FROM scan_state) AND ${UNSCANNED}`;

const isPaused = (db: Db): boolean => statement(db, 'SELECT paused FROM scan_state').pluck().get() === 1;

/** The games to scan next: the user's own, then those edited since their scan, then the rest. None while paused. */
export function nextScans(db: Db, { limit }: { readonly limit: number }): number[] {
  if (isPaused(db)) return [];
  const ids = (sql: string): number[] => statement<number>(db, `${sql} LIMIT ?`).pluck().all(limit);
  const due = ids(`SELECT id FROM (${DUE}) ORDER BY place, id DESC`);
  if (due.length > 0) return due;
  return ids(`SELECT id FROM games WHERE ${ASKED} ORDER BY id IN (SELECT game FROM my_games) DESC, id DESC`);
}

export function scanStatus(db: Db): ScanStatus {
  const count = (sql: string): number =>
    statement<number>(db, `SELECT count(*) FROM ${sql}`).pluck().get() ?? 0;
  const done = count('scans JOIN games ON id = game AND games.revision = scans.revision WHERE NOT trashed');
  const asked = count(`games WHERE ${ASKED} AND id NOT IN (SELECT id FROM (${DUE}))`);
  const waiting = count(`(${DUE})`) + asked;
  return {
    isPaused: isPaused(db),
    done,
    waiting,
    left: count('games') - count('games WHERE trashed') - done - waiting,
    isScanningAll: asked > 0,
    found: count('mistakes JOIN games ON id = game WHERE NOT trashed'),
  };
}

export interface Unscanned {
  readonly sgf: string;
  readonly revision: number;
  /** It has no earlier scan to show meanwhile. */
  readonly isNew: boolean;
}

/** Null if the game's scan is up to date, or the game is gone. */
export function unscannedGame(db: Db, { game }: { readonly game: number }): Unscanned | null {
  const sql =
    'SELECT revision FROM games WHERE id = ? AND revision IS NOT (SELECT revision FROM scans WHERE game = id)';
  const revision = statement<number>(db, sql).pluck().get(game);
  const sgf = revision === undefined ? null : readSgf(db, game);
  const isNew = statement(db, 'SELECT 1 FROM scans WHERE game = ?').get(game) === undefined;
  return revision === undefined || sgf === null ? null : { sgf, revision, isNew };
}
