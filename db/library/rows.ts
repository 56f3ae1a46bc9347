import type { GameRow } from '../../core/library/game.ts';
import type { LabelKind } from '../../core/library/query.ts';
import { statement, type Db } from '../connection.ts';

export const HEAD_COLUMNS = `black, white, black_rank AS blackRank, white_rank AS whiteRank, event, date, result,
  width, height, handicap, komi, moves`;

/** A JSON array of the names that label the game in `games`. */
export const labelsColumn = (kind: LabelKind): string =>
  `(SELECT json_group_array(name ORDER BY name) FROM game_labels JOIN labels ON labels.id = label
    WHERE game = games.id AND kind = '${kind}')`;

type StoredRow = Omit<GameRow, 'favourite' | 'trashed' | 'tags'> & {
  readonly favourite: number;
  readonly trashed: number;
  readonly tags: string;
};

/** In the order asked for, without the games that are gone. */
export function gameRows(db: Db, ids: readonly number[]): GameRow[] {
  const select = statement<StoredRow>(
    db,
    `SELECT id, ${HEAD_COLUMNS}, favourite, trashed, ${labelsColumn('tag')} AS tags FROM games WHERE id = ?`,
  );
  return ids.flatMap((id) => {
    const row = select.get(id);
    if (!row) return [];
    const tags = JSON.parse(row.tags) as string[];
    return { ...row, favourite: row.favourite === 1, trashed: row.trashed === 1, tags };
  });
}

export const lastGameId = (db: Db): number =>
  statement<number | null>(db, 'SELECT max(id) FROM games').pluck().get() ?? 0;
