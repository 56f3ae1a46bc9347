import type { GameNode } from '../../core/record/tree.ts';
import { createGame } from '../../db/library/games.ts';
import { prepareGame } from '../../db/library/prepare.ts';
import { openWriter, type Db } from '../../db/open.ts';

/** A library in memory that holds the games, with ids from 1. */
export function libraryOf(games: readonly GameNode[]): Db {
  const db = openWriter(':memory:');
  db.transaction(() => games.forEach((root) => createGame(db, prepareGame(root))))();
  return db;
}
