import type { FaultData } from '../../core/fault.ts';
import type { Analysis } from '../../core/katago/analysis.ts';
import { statement, type Db } from '../connection.ts';
import { saveScan } from '../findings/writes.ts';
import { deflate, noSuchGame } from '../library/records.ts';
import { katagoStamp, MINE_LEFT, type StoredAnalysis } from './reads.ts';

const ASK_AGAIN = 'ON CONFLICT DO UPDATE SET wanted = 1, revision = 0, fault = NULL';

function wantKatago(db: Db, { game, isWanted }: { readonly game: number; readonly isWanted: boolean }): void {
  if (!isWanted) return void statement(db, 'UPDATE katago_reviews SET wanted = 0 WHERE game = ?').run(game);
  const ask = `INSERT INTO katago_reviews (game) SELECT id FROM games WHERE id = ? ${ASK_AGAIN}`;
  if (statement(db, ask).run(game).changes === 0) throw noSuchGame(game);
}

/** Queueing also ends a pause. Emptying the queue keeps whatever was found. */
function queueMyGames(db: Db, { isWanted }: { readonly isWanted: boolean }): void {
  pauseKatago(db, { isPaused: false });
  if (isWanted)
    return void statement(db, `INSERT INTO katago_reviews (game) ${MINE_LEFT} ${ASK_AGAIN}`).run();
  statement(
    db,
    'UPDATE katago_reviews SET wanted = 0 WHERE revision != (SELECT revision FROM games WHERE id = game)',
  ).run();
  statement(
    db,
    'DELETE FROM katago_reviews WHERE NOT wanted AND game NOT IN (SELECT game FROM katago_positions)',
  ).run();
}

function pauseKatago(db: Db, { isPaused }: { readonly isPaused: boolean }): void {
  statement(db, 'UPDATE katago_queue SET paused = ?').run(Number(isPaused));
}

interface Found {
  readonly game: number;
  readonly key: string;
  readonly analysis: Analysis;
}

/**
 * Keeps an analysis in place of a shallower one or another network's, and says whether it did. A finished review
 * takes none from another network, whose leads could not be compared with the rest.
 */
function saveAnalysis(db: Db, { game, key, analysis: { network, visits, ...rest } }: Found): boolean {
  const analysis = deflate(Buffer.from(JSON.stringify(rest satisfies StoredAnalysis)));
  const save = statement(
    db,
    `INSERT INTO katago_positions SELECT game, :key, :network, :visits, :analysis
     FROM katago_reviews AS reviews JOIN games ON games.id = game
     WHERE game = :game AND (reviews.revision != games.revision OR network = :network)
     ON CONFLICT DO UPDATE SET (network, visits, analysis) = (:network, :visits, :analysis)
       WHERE network != :network OR visits < :visits`,
  );
  return save.run({ game, key, network, visits, analysis }).changes > 0;
}

interface Reviewed {
  readonly game: number;
  /** The revision that was reviewed. If the game has changed since, it stays due. */
  readonly revision: number;
}

interface Finished extends Reviewed {
  /** Of the main line, in order. What is kept of other positions is stale, and goes. */
  readonly keys: readonly string[];
  readonly network: string;
  readonly visits: number;
}

/** The game's scan is then out of date, since it has yet to explain the losses. */
function finishKatago(db: Db, { game, revision, keys, network, visits }: Finished): void {
  statement(
    db,
    'UPDATE katago_reviews SET (revision, ending, network, visits, fault) = (?, ?, ?, ?, NULL) WHERE game = ?',
  ).run(revision, keys.at(-1), network, visits, game);
  statement(
    db,
    'DELETE FROM katago_positions WHERE game = ? AND key NOT IN (SELECT value FROM json_each(?))',
  ).run(game, JSON.stringify(keys));
  statement(db, 'UPDATE scans SET revision = 0 WHERE game = ?').run(game);
}

/** For a change that leaves the main line as it was reviewed. */
function renewKatago(db: Db, { game, revision }: Reviewed): void {
  statement(db, 'UPDATE katago_reviews SET revision = ?, fault = NULL WHERE game = ?').run(revision, game);
}

/** Drops a scan that began before KataGo finished, which would otherwise pass for up to date. */
const saveExplainedScan = (
  db: Db,
  scanned: Parameters<typeof saveScan>[1] & { readonly stamp: string | null },
): boolean => scanned.stamp === katagoStamp(db, scanned.game) && saveScan(db, scanned);

function refuseKatago(db: Db, { game, revision, fault }: Reviewed & { readonly fault: FaultData }): void {
  const refuse = statement(db, 'UPDATE katago_reviews SET revision = ?, fault = ? WHERE game = ?');
  refuse.run(revision, JSON.stringify(fault), game);
}

export const katagoWrites = {
  finishKatago,
  pauseKatago,
  queueMyGames,
  refuseKatago,
  renewKatago,
  saveAnalysis,
  saveExplainedScan,
  wantKatago,
};
