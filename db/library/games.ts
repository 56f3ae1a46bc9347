import { Fault } from '../../core/fault.ts';
import { winnerOf, type SavedGame } from '../../core/library/game.ts';
import { statement, type Db } from '../connection.ts';
import { dropUnusedLabels } from './labels.ts';
import { dropIfUnused } from './originals.ts';
import { noteSpellings } from './players.ts';
import { indexPositions, unindexPositions, type IndexedGame } from './positions.ts';
import type { PreparedGame } from './prepare.ts';
import { deflate, noSuchGame, readLine } from './records.ts';
import { indexShortGame } from './twins.ts';

const COLUMNS = `words, width, height, handicap, winner, date, black, white, black_rank, white_rank, event, result,
  komi, moves, fingerprint`;
const PLACES = COLUMNS.replace(/\w+/g, '?');

const valuesOf = ({ head, words, fingerprint }: PreparedGame): unknown[] => [
  words,
  head.width,
  head.height,
  head.handicap,
  winnerOf(head.result),
  head.date,
  head.black,
  head.white,
  head.blackRank,
  head.whiteRank,
  head.event,
  head.result,
  head.komi,
  head.moves,
  fingerprint,
];

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer =>
  Buffer.from(buffer, byteOffset, byteLength);

function writeParts(db: Db, id: number, game: PreparedGame): IndexedGame {
  statement(db, 'REPLACE INTO game_records VALUES (?, ?)').run(id, deflate(game.sgf));
  statement(db, 'REPLACE INTO game_lines VALUES (?, ?)').run(id, bytesOf(game.line));
  if (game.commentWords) statement(db, 'INSERT INTO game_comments VALUES (?, ?)').run(id, game.commentWords);
  indexShortGame(db, id, game);
  noteSpellings(db, [game.head.black, game.head.white]);
  return { id, line: game.line, winner: winnerOf(game.head.result) };
}

/** Stores all but a game's positions, which the caller indexes in the same transaction, many games at a time. */
export function insertGame(db: Db, game: PreparedGame): IndexedGame {
  const insert = statement(db, `INSERT INTO games (${COLUMNS}, added_at) VALUES (${PLACES}, ?)`);
  return writeParts(db, Number(insert.run(valuesOf(game), Date.now()).lastInsertRowid), game);
}

export function createGame(db: Db, game: PreparedGame): SavedGame {
  const indexed = insertGame(db, game);
  indexPositions(db, [indexed]);
  return { id: indexed.id, revision: 1 };
}

export interface GameEdit {
  readonly id: number;
  readonly game: PreparedGame;
  /** The revision that was edited. If the record has changed since, the edit is refused. */
  readonly revision?: number;
}

export function saveGame(db: Db, { id, game, revision }: GameEdit): SavedGame {
  const old = statement<{ revision: number; winner: number | null }>(
    db,
    'SELECT revision, winner FROM games WHERE id = ?',
  ).get(id);
  if (!old) throw noSuchGame(id);
  if (revision !== undefined && revision !== old.revision) {
    throw new Fault('library.changed', 'The game was changed elsewhere since it was opened.');
  }
  const isSameLine = bytesOf(readLine(db, id)).equals(bytesOf(game.line));
  statement(db, `UPDATE games SET (${COLUMNS}) = (${PLACES}), revision = revision + 1 WHERE id = ?`).run(
    valuesOf(game),
    id,
  );
  statement(db, 'DELETE FROM game_comments WHERE game = ?').run(id);
  statement(db, 'DELETE FROM short_games WHERE game = ?').run(id);
  const indexed = writeParts(db, id, game);
  if (!isSameLine || indexed.winner !== old.winner) {
    unindexPositions(db, [id]);
    indexPositions(db, [indexed]);
  }
  return { id, revision: old.revision + 1 };
}

const AMONG = 'IN (SELECT value FROM json_each(?))';

export interface Flagging {
  readonly ids: readonly number[];
  readonly flag: 'favourite' | 'trashed';
  readonly value: boolean;
}

export function flagGames(db: Db, { ids, flag, value }: Flagging): void {
  statement(db, `UPDATE games SET ${flag} = ? WHERE id ${AMONG}`).run(Number(value), JSON.stringify(ids));
}

/** Deletes for good those of the games that are in the trash, and the files that no other game came from. */
export function purgeGames(db: Db, { ids }: { readonly ids: readonly number[] }): number {
  const gone = statement<number>(db, `SELECT id FROM games WHERE trashed AND id ${AMONG}`)
    .pluck()
    .all(JSON.stringify(ids));
  const originals = statement<number>(db, `SELECT DISTINCT original FROM game_sources WHERE game ${AMONG}`)
    .pluck()
    .all(JSON.stringify(gone));
  unindexPositions(db, gone);
  statement(db, `DELETE FROM games WHERE id ${AMONG}`).run(JSON.stringify(gone));
  for (const original of originals) dropIfUnused(db, original);
  dropUnusedLabels(db);
  return gone.length;
}
