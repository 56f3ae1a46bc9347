import { CATEGORIES } from '../../core/reader/question.ts';
import type { SetRequest } from '../../core/contract/study.ts';
import { LEVELS } from '../../core/problem/problem.ts';
import type { Params } from '../app/route.ts';

/** What makes no sense in an address is left out, and a set that is not known is Today. */
export function parseRequest({ set, category, level, problem }: Params): SetRequest {
  if (set === 'one') return { set, problem: problem ?? '' };
  if (set === 'mine' || set === 'rush') return { set };
  if (set !== 'practice') return { set: 'today' };
  return {
    set,
    category: CATEGORIES.find((each) => each === category),
    level: LEVELS.find((each) => String(each) === level),
  };
}
