import { Fault } from '../../core/fault.ts';
import type { Game } from '../../core/library/game.ts';
import type { Line } from '../../core/library/line.ts';
import { statement, type Db } from '../connection.ts';
import { inflate } from './deflate.ts';
import { gameRows, labelsColumn } from './rows.ts';

export const noSuchGame = (id: number): Fault =>
  new Fault('library.noGame', `Game ${id} is no longer in the library.`, { id });

/** Null if there is no such game. */
export function readSgf(db: Db, id: number): string | null {
  const bytes = statement<Uint8Array>(db, 'SELECT sgf FROM game_records WHERE game = ?').pluck().get(id);
  return bytes ? inflate(db, bytes).toString() : null;
}

export const lineFrom = (blob: Uint8Array): Line =>
  new Uint16Array(blob.buffer, blob.byteOffset, blob.length / 2);

export function readLine(db: Db, id: number): Line {
  const blob = statement<Uint8Array>(db, 'SELECT line FROM game_lines WHERE game = ?').pluck().get(id);
  if (!blob) throw noSuchGame(id);
  return lineFrom(blob);
}

const FIRST_SOURCE = `FROM game_sources JOIN originals ON originals.id = original WHERE game = ? ORDER BY rank LIMIT 1`;

export function readGame(db: Db, id: number): Game {
  const [row] = gameRows(db, [id]);
  const sgf = readSgf(db, id);
  if (sgf === null) throw noSuchGame(id);
  const { revision, collections } = statement(
    db,
    `SELECT revision, ${labelsColumn('collection')} AS collections FROM games WHERE id = ?`,
  ).get(id) as { revision: number; collections: string };
  const source = statement<string>(db, `SELECT name ${FIRST_SOURCE}`).pluck().get(id) ?? null;
  return { ...row, sgf, revision, collections: JSON.parse(collections) as string[], source };
}

export interface Original {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Which of the file's records the game is, from 0. */
  readonly record: number;
}

/** The file that a game first came from, byte for byte. */
export function readOriginal(db: Db, id: number): Original {
  const stored = statement<{ original: number; name: string; record: number }>(
    db,
    `SELECT original, name, record ${FIRST_SOURCE}`,
  ).get(id);
  if (!stored) throw new Fault('library.noOriginal', 'This game was made here, so it has no original file.');
  const parts = statement<Uint8Array>(db, 'SELECT bytes FROM original_parts WHERE original = ? ORDER BY part')
    .pluck()
    .all(stored.original);
  return {
    name: stored.name,
    record: stored.record,
    bytes: Buffer.concat(parts.map((part) => inflate(db, part))),
  };
}
