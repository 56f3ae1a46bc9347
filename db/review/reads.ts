import type { Ruling } from '../../core/terrain/rulings.ts';
import { statement, type Db } from '../connection.ts';

function rulingsOf(db: Db, { game }: { readonly game: number }): Ruling[] {
  const stored = statement<string>(db, 'SELECT rulings FROM game_rulings WHERE game = ?').pluck().get(game);
  return stored === undefined ? [] : (JSON.parse(stored) as Ruling[]);
}

export const reviewReads = { rulingsOf };
