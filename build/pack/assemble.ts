import { createHash } from 'node:crypto';
import { BLACK, EMPTY } from '../../core/board/colour.ts';
import { orientPosition } from '../../core/board/symmetry.ts';
import { CATEGORIES, type Category } from '../../core/reader/question.ts';
import { difficultyOf } from '../../core/problem/level.ts';
import type { Level, SearchProblem } from '../../core/problem/problem.ts';
import { makePackLine, type PackFile } from '../../db/pack/format.ts';

/** After the composed problems, a course goes on with the barest mined capture of each of these levels. */
const COURSE_LEVELS: readonly Level[] = [2, 2, 3];

const stoneCount = ({ position }: SearchProblem): number =>
  position.cells.filter((cell) => cell !== EMPTY).length;
const difficulty = (problem: SearchProblem): number => difficultyOf(problem, problem.line, problem.answers);

function withBlackToPlay(problem: SearchProblem): SearchProblem {
  if (problem.toPlay === BLACK) return problem;
  return {
    ...problem,
    toPlay: BLACK,
    position: orientPosition(problem.position, { symmetry: 0, swapColours: true }),
  };
}

function courseOf(
  category: Category,
  composed: readonly SearchProblem[],
  mined: readonly SearchProblem[],
): string[] {
  const course = composed.filter((problem) => problem.category === category);
  const barest = mined
    .filter((problem) => problem.category === category && problem.goal === 'capture')
    .sort((a, b) => stoneCount(a) - stoneCount(b));
  for (const level of COURSE_LEVELS) {
    const next = barest.find((problem) => problem.level === level && !course.includes(problem));
    if (next) course.push(next);
  }
  return course.sort((a, b) => a.level - b.level).map(({ id }) => id);
}

/** Lays out the pack by category, from the easiest problem to the hardest. */
export function assemble(composed: readonly SearchProblem[], mined: readonly SearchProblem[]): PackFile {
  const problems = CATEGORIES.flatMap((category) =>
    [...composed, ...mined]
      .filter((problem) => problem.category === category)
      .map((problem) => ({ problem, rank: difficulty(problem) }))
      .sort((a, b) => a.rank - b.rank || stoneCount(a.problem) - stoneCount(b.problem))
      .map(({ problem }) => makePackLine(withBlackToPlay(problem))),
  );
  const courses = Object.fromEntries(
    CATEGORIES.map((category) => [category, courseOf(category, composed, mined)]),
  );
  const content = {
    experiment: composed.map(({ id }) => id),
    courses: courses as Record<Category, string[]>,
    problems,
  };
  return {
    version: createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 12),
    ...content,
  };
}
