import type { Ruling } from '../../core/terrain/rulings.ts';
import { statement, type Db } from '../connection.ts';
import { noSuchGame } from '../library/records.ts';

function setRulings(
  db: Db,
  { game, rulings }: { readonly game: number; readonly rulings: readonly Ruling[] },
): void {
  const replace = statement(db, 'REPLACE INTO game_rulings SELECT id, ? FROM games WHERE id = ?');
  if (replace.run(JSON.stringify(rulings), game).changes === 0) throw noSuchGame(game);
}

export const reviewWrites = { setRulings };
