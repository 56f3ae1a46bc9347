import type { Position } from '../../core/board/position.ts';
import { gameFileStem } from '../../core/library/file-name.ts';
import type { Query } from '../../core/library/query.ts';
import type { Db } from '../connection.ts';
import { countGames, facets } from './facets.ts';
import { searchPattern, searchPosition } from './hits.ts';
import { labelsOf } from './labels.ts';
import { myNames, myResults, suggestedNames } from './players.ts';
import { readGame, readOriginal, readSgf } from './records.ts';
import { gameRows } from './rows.ts';
import { isNew } from './samples.ts';
import { searchIds } from './search.ts';
import { untakenFiles, watchedFolders } from './watched.ts';

const searchGameIds = (
  db: Db,
  { query, position }: { query: Query; position?: Position },
): readonly number[] => searchIds(db, query, position);

const exportFiles = (db: Db, ids: readonly number[]): { stem: string; sgf: string }[] =>
  gameRows(db, ids).map((row) => ({ stem: gameFileStem(row), sgf: readSgf(db, row.id) ?? '' }));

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
