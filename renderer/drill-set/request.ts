import { CAUSES } from '../../core/findings/finding.ts';
import { LEVELS, PROBLEM_CATEGORIES } from '../../core/problem/problem.ts';
import type { SetRequest } from '../../core/study/sets.ts';
import type { Dealt } from '../../core/study/views.ts';
import type { Params } from '../app/route.ts';

/** A set that the backend deals, or a second look at problems already in hand. */
export type SetSource = SetRequest | { readonly set: 'misses'; readonly problems: readonly Dealt[] };

/** The id of a book in an address, or null for nonsense. */
export const parseBook = (text = ''): number | null => (/^[1-9]\d{0,8}$/.test(text) ? Number(text) : null);

/** What makes no sense in an address is left out, and a set that is not known is Today. */
export function parseRequest({ set, category, level, problem, cause, book, from }: Params): SetRequest {
  if (set === 'one') return { set, problem: problem ?? '' };
  if (set === 'mine') return { set, cause: CAUSES.find((each) => each === cause) };
  if (set === 'rush' || set === 'basics') return { set };
  const id = set === 'book' ? parseBook(book) : null;
  if (id !== null) return { set: 'book', book: id, from };
  if (set !== 'practice') return { set: 'today' };
  return {
    set,
    category: PROBLEM_CATEGORIES.find((each) => each === category),
    level: LEVELS.find((each) => String(each) === level),
  };
}
