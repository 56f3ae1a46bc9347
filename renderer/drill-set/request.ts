import { CAUSES } from '../../core/findings/finding.ts';
import { CATEGORIES } from '../../core/reader/question.ts';
import type { SetRequest } from '../../core/study/sets.ts';
import { LEVELS } from '../../core/problem/problem.ts';
import type { Dealt } from '../../core/study/views.ts';
import type { Params } from '../app/route.ts';

/** A set that the backend deals, or a second look at problems already in hand. */
export type Source = SetRequest | { readonly set: 'misses'; readonly problems: readonly Dealt[] };

/** What makes no sense in an address is left out, and a set that is not known is Today. */
export function parseRequest({ set, category, level, problem, cause }: Params): SetRequest {
  if (set === 'one') return { set, problem: problem ?? '' };
  if (set === 'mine') return { set, cause: CAUSES.find((each) => each === cause) };
  if (set === 'rush') return { set };
  if (set !== 'practice') return { set: 'today' };
  return {
    set,
    category: CATEGORIES.find((each) => each === category),
    level: LEVELS.find((each) => String(each) === level),
  };
}
