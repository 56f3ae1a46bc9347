import { createHash } from 'node:crypto';
import { isLaterVersion } from '../../core/library/duplicate.ts';
import { parseSgf } from '../../core/record/sgf.ts';
import { statement, type Db } from '../connection.ts';
import { dropIfUnused, type RecordSource } from './originals.ts';
import { prepareGame, type PreparedGame } from './prepare.ts';
import { deflate, inflate } from './records.ts';

/*
 * The library remembers each record of a watched file as it last read it, and the game that it gave. When the file
 * changes, that tells which game each record now is, and what has changed in it.
 */

/** A file keeps its order, so a changed record is among the first of those that have not been met again. */
const VERSIONS_TRIED = 16;
const DIGEST_BYTES = 12;

/** A record as it was when its file was last read. */
export interface Version extends RecordSource {
  readonly id: number;
  /** Null once the game has been deleted for good. */
  readonly game: number | null;
  /** Null if the record is still the same. */
  readonly before: PreparedGame | null;
}

interface Row extends Pick<Version, 'id' | 'game' | 'record'> {
  readonly original: number | null;
  readonly sgf: Uint8Array;
}

const digestOf = ({ sgf }: PreparedGame): Buffer =>
  createHash('sha256').update(sgf).digest().subarray(0, DIGEST_BYTES);

/** Call it as the reading of a file starts: until they are met again, its records are a reading old. */
export function ageVersions(db: Db, path: string): void {
  statement(db, 'UPDATE watched_records SET age = age + 1 WHERE path = ?').run(path);
}

function claim(db: Db, { id, game, original, record }: Row, before: PreparedGame | null): Version {
  statement(db, 'UPDATE watched_records SET age = 0 WHERE id = ?').run(id);
  return { id, game, original: original ?? undefined, record, before };
}

function claimUnchanged(db: Db, path: string, game: PreparedGame): Version | undefined {
  const row = statement<Row>(
    db,
    'SELECT * FROM watched_records WHERE digest = ? AND path = ? AND age > 0 ORDER BY age',
  ).get(digestOf(game), path);
  return row && claim(db, row, null);
}

/** The earlier version of each of some records of a watched file, if it has one. Each is given out only once. */
export function claimVersions(db: Db, path: string, games: readonly PreparedGame[]): (Version | undefined)[] {
  const unchanged = games.map((game) => claimUnchanged(db, path, game));
  const unmet = statement<Row>(
    db,
    `SELECT * FROM watched_records WHERE path = ? AND age > 0 ORDER BY age, record LIMIT ${VERSIONS_TRIED}`,
  );
  const parsed = new Map<number, PreparedGame>();
  return games.map((game, index) => {
    if (unchanged[index]) return unchanged[index];
    for (const row of unmet.all(path)) {
      const before = parsed.get(row.id) ?? prepareGame(parseSgf(inflate(db, row.sgf).toString()).records[0]);
      parsed.set(row.id, before);
      if (isLaterVersion(before, game)) return claim(db, row, before);
    }
    return undefined;
  });
}

/** Whether this very record, in a watched file of any name, gave a game that was deleted for good. */
export const wasDeleted = (db: Db, game: PreparedGame): boolean =>
  statement(db, 'SELECT 1 FROM watched_records WHERE digest = ? AND game IS NULL').get(digestOf(game)) !==
  undefined;

export interface RecordVersion extends RecordSource {
  readonly path: string;
  readonly content: PreparedGame;
  readonly game: number | null;
}

/** Remembers a record as it now is, in the place of its earlier version. */
export function keepVersion(
  db: Db,
  { path, content, game, original, record }: RecordVersion,
  earlier?: Version,
): void {
  statement(
    db,
    `REPLACE INTO watched_records (id, path, age, record, original, game, digest, sgf) VALUES (?, ?, 0, ?, ?, ?, ?, ?)`,
  ).run(earlier?.id, path, record, original, game, digestOf(content), deflate(content.sgf));
  if (earlier?.original !== undefined && earlier.original !== original) dropIfUnused(db, earlier.original);
}
