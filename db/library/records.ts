import { deflateRawSync, inflateRawSync, type ZlibOptions } from 'node:zlib';
import { Fault } from '../../core/fault.ts';
import type { Costliest, GameRow, LibraryGame } from '../../core/library/game.ts';
import type { PackedLine } from '../../core/library/line.ts';
import type { LabelKind } from '../../core/library/query.ts';
import { statement, type Db } from '../connection.ts';
import { damaged } from '../faults.ts';
import { COSTLIEST, MISTAKE_COUNT } from './mistakes.ts';

export const noSuchGame = (id: number): Fault =>
  new Fault('library.noGame', `Game ${id} is no longer in the library.`, { id });

/** Null if there is no such game. */
export function readSgf(db: Db, id: number): string | null {
  const bytes = statement<Uint8Array>(db, 'SELECT sgf FROM game_records WHERE game = ?').pluck().get(id);
  return bytes ? inflate(db, bytes).toString() : null;
}

export const lineInBlob = (blob: Uint8Array): PackedLine =>
  new Uint16Array(blob.buffer, blob.byteOffset, blob.length / 2);

export function readLine(db: Db, id: number): PackedLine {
  const blob = statement<Uint8Array>(db, 'SELECT line FROM game_lines WHERE game = ?').pluck().get(id);
  if (!blob) throw noSuchGame(id);
  return lineInBlob(blob);
}

const FIRST_SOURCE = `FROM game_sources JOIN originals ON originals.id = original WHERE game = ? ORDER BY rank LIMIT 1`;

export function readGame(db: Db, id: number): LibraryGame {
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
  return { name: stored.name, record: stored.record, bytes: originalBytes(db, stored.original) };
}

export function originalBytes(db: Db, original: number): Buffer {
  const parts = statement<Uint8Array>(
    db,
    'SELECT bytes FROM original_parts WHERE original = ? ORDER BY part',
  );
  return Buffer.concat(
    parts
      .pluck()
      .all(original)
      .map((part) => inflate(db, part)),
  );
}

export const HEAD_COLUMNS = `black, white, black_rank AS blackRank, white_rank AS whiteRank, event, date, result,
  width, height, handicap, komi, moves`;

/** A JSON array of the names that label the game in `games`. */
const labelsColumn = (kind: LabelKind): string =>
  `(SELECT json_group_array(name ORDER BY name) FROM game_labels JOIN labels ON labels.id = label
    WHERE game = games.id AND kind = '${kind}')`;

type StoredRow = Omit<GameRow, 'favourite' | 'trashed' | 'tags' | 'costliest'> & {
  readonly costliest: string | null;
  readonly favourite: number;
  readonly trashed: number;
  readonly tags: string;
};

/** In the order asked for, without the games that are gone. */
export function gameRows(db: Db, ids: readonly number[]): GameRow[] {
  const select = statement<StoredRow>(
    db,
    `SELECT id, ${HEAD_COLUMNS}, favourite, trashed, ${labelsColumn('tag')} AS tags,
       ${MISTAKE_COUNT} AS mistakes, ${COSTLIEST} AS costliest
     FROM games WHERE id = ?`,
  );
  return ids.flatMap((id) => {
    const row = select.get(id);
    if (!row) return [];
    const tags = JSON.parse(row.tags) as string[];
    const costliest = JSON.parse(row.costliest ?? 'null') as Costliest | null;
    return { ...row, favourite: row.favourite === 1, trashed: row.trashed === 1, tags, costliest };
  });
}

export const lastGameId = (db: Db): number =>
  statement<number | null>(db, 'SELECT max(id) FROM games').pluck().get() ?? 0;

/** On records, the usual level takes twice as long as this one to save 1% more. */
const FAST: ZlibOptions = { level: 2 };

/** Most records are a few kilobytes, for which zlib's usual tables take longer to clear than to use. */
const SMALL_BYTES = 4096;
const SMALL: ZlibOptions = { ...FAST, windowBits: 11, memLevel: 4, chunkSize: SMALL_BYTES / 2 };

export const deflate = (data: Uint8Array): Buffer =>
  deflateRawSync(data, data.length <= SMALL_BYTES ? SMALL : FAST);

/** For what was read from `db`, where bytes that do not inflate mean damage. */
export function inflate(db: Db, bytes: Uint8Array): Buffer {
  try {
    return inflateRawSync(bytes);
  } catch {
    throw damaged(db.name);
  }
}
