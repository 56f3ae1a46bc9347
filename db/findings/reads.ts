import type { GameFinding, Origin } from '../../core/contract/findings.ts';
import type { Finding } from '../../core/findings/finding.ts';
import type { ScannedGame } from '../../core/study/misses.ts';
import { statement, type Db } from '../connection.ts';
import { nextScans, scanStatus, unscannedGame } from './queue.ts';

const COLUMNS = `move, colour, stake, problem, details, posed IS NOT NULL AS drill, problem IN dismissals AS dismissed,
  coalesce(player IN my_names, 0) AS own`;

interface Row extends Pick<GameFinding, 'move' | 'colour' | 'stake' | 'problem'> {
  readonly details: string;
  readonly drill: number;
  readonly dismissed: number;
  readonly own: number;
}

export type Details = Omit<Finding, keyof Row>;

function parseRow<Extra>({
  details,
  drill,
  dismissed,
  own,
  ...rest
}: Row & Extra): GameFinding & typeof rest {
  const finding = {
    ...rest,
    ...(JSON.parse(details) as Details),
    isDrill: drill === 1,
    isDismissed: dismissed === 1,
    isOwn: own === 1,
  };
  return finding as GameFinding & typeof rest;
}

export const gameFindings = (db: Db, { game }: { readonly game: number }): GameFinding[] =>
  statement<Row>(db, `SELECT ${COLUMNS} FROM findings WHERE game = ? ORDER BY move`).all(game).map(parseRow);

/** Where one position came up in several games, this is the user's own, and then the latest. */
export function findingOrigin(db: Db, { problem }: { readonly problem: string }): Origin | null {
  const row = statement<Row & Pick<Origin, 'game' | 'black' | 'white' | 'date'>>(
    db,
    `SELECT ${COLUMNS}, games.id AS game, black, white, date
     FROM findings LEFT JOIN games ON games.id = findings.game AND NOT trashed
     WHERE problem = ? AND posed IS NOT NULL ORDER BY games.id IS NULL, own DESC, games.id DESC LIMIT 1`,
  ).get(problem);
  return row ? parseRow(row) : null;
}

/** The user's scanned games in the order of import, with the moves and the standing mistakes of the user's side. */
export const myScannedGames = (db: Db): ScannedGame[] =>
  statement<ScannedGame>(
    db,
    `SELECT date, iif(mine.colour = 1, black_moves, white_moves) AS moves,
       (SELECT count(*) FROM mistakes WHERE game = mine.game AND colour = mine.colour) AS misses
     FROM my_games AS mine JOIN scans USING (game) JOIN games ON games.id = mine.game ORDER BY mine.game`,
  ).all();

export const findingsReads = { findingOrigin, gameFindings, nextScans, scanStatus, unscannedGame };
