import type { Colour } from '../core/board/colour.ts';
import type { Ruling } from '../core/terrain/rulings.ts';
import { statement, type Db } from './connection.ts';
import { noSuchGame } from './library/records.ts';

export const reviewSchema = `
-- The groups of a game that the user has marked dead or alive, as a JSON array, the latest last.
CREATE TABLE game_rulings (
  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  rulings TEXT NOT NULL
) STRICT;
`;

function rulingsOf(db: Db, { game }: { readonly game: number }): Ruling[] {
  const stored = statement<string>(db, 'SELECT rulings FROM game_rulings WHERE game = ?').pluck().get(game);
  return stored === undefined ? [] : (JSON.parse(stored) as Ruling[]);
}

function myColourIn(db: Db, { game }: { readonly game: number }): Colour | null {
  const colours = statement<Colour>(db, 'SELECT colour FROM my_games WHERE game = ?').pluck().all(game);
  return colours.length === 1 ? colours[0] : null;
}

export const reviewReads = { myColourIn, rulingsOf };

function setRulings(
  db: Db,
  { game, rulings }: { readonly game: number; readonly rulings: readonly Ruling[] },
): void {
  const replace = statement(db, 'REPLACE INTO game_rulings SELECT id, ? FROM games WHERE id = ?');
  if (replace.run(JSON.stringify(rulings), game).changes === 0) throw noSuchGame(game);
}

export const reviewWrites = { setRulings };
