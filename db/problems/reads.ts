import type { ProblemCard, ProblemFilter, ProblemFacets } from '../../core/contract/problems.ts';
import { goalIn, targetsOf, type Source } from '../../core/problem/problem.ts';
import { cropOf } from '../../core/drill/crop.ts';
import type { ProblemStatus } from '../../core/study/attempt.ts';
import { statement, type Db } from '../connection.ts';
import { PACK_VERSION } from '../pack/index.ts';
import { statusSql } from '../study/results.ts';
import { countUnchecked, problemWarnings, uncheckedProblems } from './checks.ts';
import { misstored, unreadFile, unreadProblems } from './reread.ts';
import { getProblems } from './store.ts';
import { packVersionIn } from './writes.ts';

const IS_OWN_MISS = `(source = 'mine' AND EXISTS (SELECT 1 FROM live_findings WHERE problem = p.id AND own))`;

/** The user's own problems and misses come first, where a thousand others cannot bury them. */
const FIND = `
  SELECT id FROM problems p
  WHERE (:source IS NULL OR source = :source)
    AND (:category IS NULL OR coalesce(category, 'other') = :category)
    AND (:level IS NULL OR level = :level)
    AND (:collection IS NULL OR collection = :collection)
    AND (:status IS NULL OR ${statusSql('p.id')} = :status)
  ORDER BY CASE source WHEN 'own' THEN 0 WHEN 'mine' THEN 1 WHEN 'imported' THEN 2 ELSE 3 END,
    ${IS_OWN_MISS} DESC, rank`;

function findProblems(db: Db, filter: ProblemFilter): string[] {
  const { source = null, category = null, level = null, collection = null, status = null } = filter;
  return statement<string>(db, FIND).pluck().all({ source, category, level, collection, status });
}

function problemCards(db: Db, ids: readonly string[]): ProblemCard[] {
  const standing = statement<{ status: ProblemStatus; own: number }>(
    db,
    `SELECT ${statusSql('p.id')} AS status, ${IS_OWN_MISS} AS own FROM problems p WHERE p.id = ?`,
  );
  return getProblems(db, ids).map((problem) => {
    const { answers, line, key, tags, ...shown } = problem;
    const { status = 'new', own } = standing.get(problem.id) ?? {};
    return {
      ...shown,
      goal: goalIn(problem),
      targets: targetsOf(problem),
      crop: cropOf(problem),
      status,
      isOwnMiss: own === 1,
      isAnswered: answers.length > 0,
    };
  });
}

function problemShelf(db: Db): ProblemFacets {
  const counts = { pack: 0, mine: 0, imported: 0, own: 0 };
  const bySource = 'SELECT source, count(*) AS count FROM problems GROUP BY source';
  for (const { source, count } of statement<{ source: Source; count: number }>(db, bySource).all())
    counts[source] = count;
  const named = 'SELECT DISTINCT collection FROM problems WHERE collection IS NOT NULL ORDER BY collection';
  return { counts, collections: statement<string>(db, named).pluck().all() };
}

function packState(db: Db): 'current' | 'outdated' | 'absent' {
  const version = packVersionIn(db);
  return version === null ? 'absent' : version === PACK_VERSION ? 'current' : 'outdated';
}

export const problemsReads = {
  findProblems,
  getProblems,
  packState,
  problemCards,
  problemShelf,
  countUnchecked,
  misstored,
  problemWarnings,
  uncheckedProblems,
  unreadFile,
  unreadProblems,
};
