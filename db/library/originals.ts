import { statement, type Db } from '../connection.ts';
import type { OriginalId, OriginalPart } from './prepare.ts';

export function storeOriginal(
  db: Db,
  { digest, name }: OriginalId,
  parts: readonly OriginalPart[],
): number | undefined {
  if (parts[0]?.part === 0)
    statement(db, 'INSERT OR IGNORE INTO originals (digest, name) VALUES (?, ?)').run(digest, name);
  // Undefined if its games so far were deleted for good, and it with them, while the rest were being read.
  const id = statement<number>(db, 'SELECT id FROM originals WHERE digest = ?').pluck().get(digest);
  const insert = statement(db, 'INSERT OR IGNORE INTO original_parts VALUES (?, ?, ?)');
  if (id !== undefined) for (const { part, deflated } of parts) insert.run(id, part, deflated);
  return id;
}

/** One record of one imported file. */
export interface RecordSource {
  readonly original: number | undefined;
  readonly record: number;
}

/** False if the game was already known to be in that file. */
export function noteSource(db: Db, game: number, { original, record }: RecordSource): boolean {
  if (original === undefined) return true;
  const insert = statement(
    db,
    `INSERT OR IGNORE INTO game_sources (game, original, record, rank)
     VALUES (?, ?, ?, (SELECT coalesce(max(rank) + 1, 0) FROM game_sources WHERE game = ?))`,
  );
  return insert.run(game, original, record, game).changes > 0;
}

/** Puts a file's new content in the place of its old, so that undoing every edit goes back to the file as it is. */
export function replaceSource(db: Db, game: number, old: RecordSource, source: RecordSource): void {
  if (source.original === undefined) return;
  statement(
    db,
    'UPDATE OR REPLACE game_sources SET original = ?, record = ? WHERE game = ? AND original = ? AND record = ?',
  ).run(source.original, source.record, game, old.original, old.record);
  noteSource(db, game, source);
}

export const firstOriginal = (db: Db, game: number): number | undefined =>
  statement<number>(db, 'SELECT original FROM game_sources WHERE game = ? ORDER BY rank').pluck().get(game);

/** Deletes a file unless a game still comes from it. */
export function dropIfUnused(db: Db, original: number): void {
  statement(
    db,
    'DELETE FROM originals WHERE id = ? AND NOT EXISTS (SELECT 1 FROM game_sources WHERE original = originals.id)',
  ).run(original);
}
