import type { Colour } from '../../core/board/colour.ts';
import type { Ruling } from '../../core/terrain/rulings.ts';
import { statement, type Db } from '../connection.ts';

function rulingsOf(db: Db, { game }: { readonly game: number }): Ruling[] {
  const stored = statement<string>(db, 'SELECT rulings FROM game_rulings WHERE game = ?').pluck().get(game);
  return stored === undefined ? [] : (JSON.parse(stored) as Ruling[]);
}

function myColourIn(db: Db, { game }: { readonly game: number }): Colour | null {
  const colours = statement<Colour>(db, 'SELECT colour FROM my_games WHERE game = ?').pluck().all(game);
  return colours.length === 1 ? colours[0] : null;
}

export const reviewReads = { myColourIn, rulingsOf };
