import { CATEGORIES } from '../../core/reader/question.ts';
import type { ProblemFilter } from '../../core/contract/problems.ts';
import { SOURCES } from '../../core/problem/entry.ts';
import { LEVELS } from '../../core/problem/problem.ts';
import { STATUSES } from '../../core/study/status.ts';
import type { Params } from '../app/route.ts';

const oneOf = <T>(values: readonly T[], text: string | undefined): T | undefined =>
  values.find((value) => String(value) === text);

/** What the address does not name properly is not filtered by. */
export const parseFilter = (params: Params): ProblemFilter => ({
  source: oneOf(SOURCES, params.source),
  category: oneOf([...CATEGORIES, 'other'] as const, params.category),
  level: oneOf(LEVELS, params.level),
  status: oneOf(STATUSES, params.status),
  collection: params.collection,
});

export const countFilters = (filter: ProblemFilter): number =>
  Object.values(filter).filter((value) => value !== undefined).length;
