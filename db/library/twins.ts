import { isSameGame, isShort, MOVES_NEVER_REPEATED } from '../../core/library/duplicate.ts';
import { fold } from '../../core/library/fold.ts';
import type { GameHead } from '../../core/library/game.ts';
import { statement, type Db } from '../connection.ts';
import type { PreparedGame } from './prepare.ts';
import { HEAD_COLUMNS } from './records.ts';

/** The stored game that an imported record turns out to be. */
export type Twin = GameHead & { readonly id: number; readonly trashed: number };

const TWINS = `SELECT id, trashed, ${HEAD_COLUMNS} FROM games`;

export const twinWithId = (db: Db, id: number): Twin | undefined =>
  statement<Twin>(db, `${TWINS} WHERE id = ?`).get(id);

/** Thousands of short games may share their moves, so they are also indexed by their players and date. */
export function indexShortGame(
  db: Db,
  id: number,
  { fingerprint, head }: Pick<PreparedGame, 'fingerprint' | 'head'>,
): void {
  if (!isShort(head)) return;
  const [black, white] = [head.black, head.white].map((name) => fold(name ?? ''));
  statement(db, 'INSERT INTO short_games VALUES (?, ?, ?, ?, ?)').run(
    id,
    fingerprint,
    black,
    white,
    head.date ?? '',
  );
}

/** The short games of these moves whose players and date are unknown, or agree with the record's. */
function* shortCandidates(db: Db, { fingerprint, head }: PreparedGame): Generator<number> {
  if (!statement(db, 'SELECT 1 FROM short_games WHERE fingerprint = ?').get(fingerprint)) return;
  const known = (['black', 'white'] as const).filter((side) => head[side] !== null);
  const select = statement<number>(
    db,
    `SELECT game FROM short_games INDEXED BY short_games_by_${[...known, 'date'].join('_')}
     WHERE fingerprint = @fingerprint ${known.map((side) => `AND ${side} IN (@${side}, '')`).join(' ')}
       AND date BETWEEN @from AND @to`,
  ).pluck();
  const names = Object.fromEntries(known.map((side) => [side, fold(head[side] ?? '')]));
  const date = head.date ?? '';
  // A tilde sorts after every digit. The date may be the fuller or the vaguer of the two.
  yield* select.iterate({ fingerprint, ...names, from: date, to: `${date}~` });
  for (const vaguer of new Set([date.slice(0, 7), date.slice(0, 4), ''])) {
    if (vaguer !== date) yield* select.iterate({ fingerprint, ...names, from: vaguer, to: vaguer });
  }
}

export function findTwin(db: Db, game: PreparedGame): Twin | undefined {
  const long = statement<Twin>(db, `${TWINS} WHERE fingerprint = ? AND moves >= ${MOVES_NEVER_REPEATED}`);
  for (const twin of long.iterate(game.fingerprint)) if (isSameGame(twin, game.head)) return twin;
  for (const id of shortCandidates(db, game)) {
    const twin = twinWithId(db, id);
    if (twin && isSameGame(twin, game.head)) return twin;
  }
  return undefined;
}

/** An edited game no longer looks like its file, but it is still the game that came from there. */
export const findEdited = (db: Db, original: number | undefined, record: number): Twin | undefined =>
  statement<Twin>(db, `${TWINS} JOIN game_sources ON id = game WHERE original = ? AND record = ?`).get(
    original,
    record,
  );
