import { headsDiffer, isSameGame, isShort } from '../../core/library/duplicate.ts';
import type { GameHead } from '../../core/library/game.ts';
import { goesOnFrom } from '../../core/library/relay.ts';
import { statement, type Db } from '../connection.ts';
import type { PreparedGame } from './prepare.ts';
import { HEAD_COLUMNS, readLine } from './records.ts';

/** The stored game that an imported record turns out to be. */
export type Twin = GameHead & { readonly id: number; readonly trashed: number };

const TWINS = `SELECT id, trashed, ${HEAD_COLUMNS} FROM games INDEXED BY games_by_fingerprint WHERE fingerprint = @fingerprint`;
/** Thousands of short games may share their moves, so the index must rule out those of other players. */
const SHORT_TWINS = `${TWINS} AND black = @black UNION ALL ${TWINS} AND black IS NULL`;

export function findTwin(db: Db, { fingerprint, head }: PreparedGame): Twin | undefined {
  const twins = statement<Twin>(db, isShort(head) && head.black !== null ? SHORT_TWINS : TWINS);
  for (const twin of twins.iterate({ fingerprint, black: head.black }))
    if (isSameGame(twin, head)) return twin;
  return undefined;
}

/** An edited game no longer looks like its file, but it is still the game that came from there. */
export function findEdited(db: Db, original: number | undefined, record: number): Twin | undefined {
  return statement<Twin>(
    db,
    `SELECT id, trashed, ${HEAD_COLUMNS} FROM game_sources JOIN games ON id = game WHERE original = ? AND record = ?`,
  ).get(original, record);
}

/** The game as it stood when a file of that name was last read, if it has been played on since. */
export function findEarlier(
  db: Db,
  name: string,
  record: number,
  { head, line }: PreparedGame,
): Twin | undefined {
  return statement<Twin>(
    db,
    `SELECT id, trashed, ${HEAD_COLUMNS} FROM games WHERE black IS ? AND white IS ? AND EXISTS (
       SELECT 1 FROM game_sources JOIN originals ON originals.id = original
       WHERE game = games.id AND record = ? AND name = ?)
     ORDER BY moves DESC`,
  )
    .all(head.black, head.white, record, name)
    .find((earlier) => !headsDiffer(earlier, head) && goesOnFrom(readLine(db, earlier.id), line));
}
