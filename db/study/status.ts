import { statement, type Db } from '../connection.ts';

/** An SQL expression for the `Status` of the problem whose id is in `idColumn`, which must be qualified. */
export const statusSql = (idColumn: string): string => `
  CASE WHEN ${idColumn} IN (SELECT problem FROM suspensions) THEN 'suspended'
  ELSE coalesce(
    (SELECT iif(solved, 'solved', 'missed') FROM study_results
     WHERE problem = ${idColumn} ORDER BY attempt DESC LIMIT 1),
    'new')
  END`;

export const isSuspended = (db: Db, problem: string): boolean =>
  statement(db, 'SELECT 1 FROM suspensions WHERE problem = ?').get(problem) !== undefined;
