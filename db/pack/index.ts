import type { ProblemCategory, SearchProblem } from '../../core/problem/problem.ts';
import { parsePackLine, type PackFile } from './format.ts';
import data from './problems.json' with { type: 'json' };

const pack: PackFile = data;

/** Changes whenever the pack does, which tells a library to take the new one. */
export const PACK_VERSION = pack.version;

/** Every problem of the pack, by category and then by level. Black is to play in all of them. */
export const bundledProblems = (): SearchProblem[] => pack.problems.map(parsePackLine);

const withIds = (ids: readonly string[]): SearchProblem[] =>
  ids.flatMap((id) => pack.problems.filter((line) => line.startsWith(id))).map(parsePackLine);

/** A category's course, which builds up from the barest case. */
export const courseProblems = (category: ProblemCategory): SearchProblem[] => withIds(courseIds(category));

export const courseIds = (category: ProblemCategory): readonly string[] => pack.courses[category] ?? [];

/** The 20 problems on which the paper's experiment is repeated, four for each category. */
export const experimentProblems = (): SearchProblem[] => withIds(pack.experiment);
