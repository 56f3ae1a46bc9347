import type { Size } from '../../core/board/point.ts';
import type { Facets } from '../../core/library/game.ts';
import { statement, type Db } from '../connection.ts';
import { listLabels } from './labels.ts';

export function countGames(db: Db): { games: number; trashed: number } {
  const count = (where: string): number =>
    statement(db, `SELECT count(*) FROM games ${where}`).pluck().get() as number;
  const trashed = count('WHERE trashed');
  return { games: count('') - trashed, trashed };
}

export const facets = (db: Db): Facets => ({
  ...countGames(db),
  sizes: statement<Size>(
    db,
    'SELECT * FROM (SELECT DISTINCT width, height FROM games) ORDER BY width DESC, height DESC',
  ).all(),
  tags: listLabels(db, 'tag'),
  collections: listLabels(db, 'collection'),
  hasMyNames: statement(db, 'SELECT 1 FROM my_names').get() !== undefined,
});
