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

/** False if the game was already known to be in that file. */
export function noteSource(db: Db, game: number, original: number | undefined, record: number): boolean {
  if (original === undefined) return true;
  const insert = statement(
    db,
    `INSERT OR IGNORE INTO game_sources (game, original, record, rank)
     VALUES (?, ?, ?, (SELECT count(*) FROM game_sources WHERE game = ?))`,
  );
  return insert.run(game, original, record, game).changes > 0;
}

/** Makes a game's latest source its first, which is the one that undoing every edit goes back to. */
export function preferLatestSource(db: Db, game: number): void {
  const count = statement(db, 'SELECT count(*) FROM game_sources WHERE game = ?').pluck().get(game);
  statement(db, 'UPDATE game_sources SET rank = (rank + 1) % ? WHERE game = ?').run(count, game);
}
