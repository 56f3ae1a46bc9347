import type { ProblemFilter } from '../../core/contract/problems.ts';
import { LEVELS, PROBLEM_CATEGORIES, SOURCES } from '../../core/problem/problem.ts';
import { PROBLEM_STATUSES } from '../../core/study/attempt.ts';
import { href, parseRoute, type NewParams, type Params } from '../app/route.ts';
import { call } from '../backend/client.ts';

const oneOf = <T>(values: readonly T[], text: string | undefined): T | undefined =>
  values.find((value) => String(value) === text);

/** What the address does not name properly is not filtered by. */
export const parseFilter = (params: Params): ProblemFilter => ({
  source: oneOf(SOURCES, params.source),
  category: oneOf([...PROBLEM_CATEGORIES, 'other'] as const, params.category),
  level: oneOf(LEVELS, params.level),
  status: oneOf(PROBLEM_STATUSES, params.status),
  collection: params.collection,
});

const LAST_SEARCH = 'problems.search';

/** For a way back to the grid from the screens that it leads to. It lasts as long as the window, reloads included. */
export const keepSearch = (params: NewParams): void =>
  sessionStorage.setItem(LAST_SEARCH, href('problems', params));
export const lastSearch = (): Params => parseRoute(sessionStorage.getItem(LAST_SEARCH) ?? '').params;

export const countFilters = (filter: ProblemFilter): number =>
  Object.values(filter).filter((value) => value !== undefined).length;

/** A longer run of problems that cannot be drilled leads back to the grid. */
const LOOK_AHEAD = 50;

/** The next problem of the grid that can be drilled, or null after the last. */
export async function followingProblem(filter: ProblemFilter, id: string): Promise<string | null> {
  const ids = await call('problems.find', filter);
  const from = ids.indexOf(id) + 1;
  const cards = from > 0 ? await call('problems.cards', ids.slice(from, from + LOOK_AHEAD)) : [];
  return cards.find(({ isAnswered, status }) => isAnswered && status !== 'suspended')?.id ?? null;
}
