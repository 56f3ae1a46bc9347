import type { Size } from '../../core/board/point.ts';
import type { Position } from '../../core/board/position.ts';
import { gameFileStem, type Facets } from '../../core/library/game.ts';
import type { GameQuery } from '../../core/library/query.ts';
import { statement, type Db } from '../connection.ts';
import { annotatedSgf } from '../katago/reads.ts';
import { searchPattern, searchPosition } from './hits.ts';
import { labelsOf, listLabels } from './labels.ts';
import { myNames, myResults, suggestedNames } from './players.ts';
import { gameRows, readGame, readOriginal } from './records.ts';
import { isNew } from './samples.ts';
import { searchIds } from './search.ts';
import { untakenFiles, watchedFolders } from './watched.ts';

const searchGameIds = (
  db: Db,
  { query, position }: { query: GameQuery; position?: Position },
): readonly number[] => searchIds(db, query, position);

const exportFiles = (db: Db, ids: readonly number[]): { stem: string; sgf: string }[] =>
  gameRows(db, ids).map((row) => ({ stem: gameFileStem(row), sgf: annotatedSgf(db, row.id) }));

function countGames(db: Db): { games: number; trashed: number } {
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

export const libraryReads = {
  countGames,
  exportFiles,
  gameFacets: facets,
  gameRows,
  isLibraryNew: isNew,
  labelsOf,
  myNames,
  myResults,
  readGame,
  readOriginal,
  searchGameIds,
  searchPattern,
  searchPosition,
  suggestedNames,
  untakenFiles,
  watchedFolders,
};
