import { createHash } from 'node:crypto';
import { BLACK, EMPTY } from '../../core/board/colour.ts';
import { orientPosition } from '../../core/board/symmetry.ts';
import { difficultyOf } from '../../core/problem/level.ts';
import {
  PROBLEM_CATEGORIES,
  type Level,
  type ProblemCategory,
  type SearchProblem,
} from '../../core/problem/problem.ts';
import type { LifeTag } from '../../core/reader/life/technique.ts';
import { makePackLine, type PackFile } from '../../db/pack/format.ts';

/** What a step of a course is to show. */
interface Lesson {
  readonly level: Level;
  readonly goal?: SearchProblem['goal'];
  readonly tag?: LifeTag;
}

/** After the composed problems, a capture's course goes on with these. */
const CAPTURE_COURSE: readonly Lesson[] = [{ level: 2 }, { level: 2 }, { level: 3 }];
const LIFE_COURSES: Partial<Record<ProblemCategory, readonly Lesson[]>> = {
  'life-and-death': [
    { level: 1, goal: 'live', tag: 'vital-point' },
    { level: 1, goal: 'kill', tag: 'vital-point' },
    { level: 1, goal: 'kill', tag: 'false-eye' },
    { level: 2, goal: 'live' },
    { level: 2, goal: 'kill', tag: 'hane' },
    { level: 2, goal: 'kill', tag: 'throw-in' },
    { level: 3, goal: 'live', tag: 'seki' },
    { level: 3, goal: 'kill', tag: 'shortage-of-liberties' },
  ],
  semeai: [
    { level: 1 },
    { level: 1 },
    { level: 2, tag: 'hane' },
    { level: 2, tag: 'eye-against-no-eye' },
    { level: 2, tag: 'approach-move' },
    { level: 3, tag: 'throw-in' },
  ],
};

const stoneCount = ({ position }: SearchProblem): number =>
  position.cells.filter((cell) => cell !== EMPTY).length;
const difficulty = (problem: SearchProblem): number => difficultyOf(problem, problem.line, problem.answers);

export function withBlackToPlay(problem: SearchProblem): SearchProblem {
  if (problem.toPlay === BLACK) return problem;
  return {
    ...problem,
    toPlay: BLACK,
    position: orientPosition(problem.position, { symmetry: 0, swapColours: true }),
  };
}

/** The composed problems, and for each lesson the barest problem of its level and goal, with its tag if any has. */
function courseOf(
  category: ProblemCategory,
  composed: readonly SearchProblem[],
  mined: readonly SearchProblem[],
): string[] {
  const course = composed.filter((problem) => problem.category === category);
  const barest = mined
    .filter((problem) => problem.category === category)
    .sort((a, b) => stoneCount(a) - stoneCount(b) || (a.id < b.id ? -1 : 1));
  for (const { level, goal = 'capture', tag } of LIFE_COURSES[category] ?? CAPTURE_COURSE) {
    const fitting = barest.filter(
      (each) => each.level === level && each.goal === goal && !course.includes(each),
    );
    const next = fitting.find(({ tags }) => tag !== undefined && tags.includes(tag)) ?? fitting.at(0);
    if (next) course.push(next);
  }
  return course.sort((a, b) => a.level - b.level).map(({ id }) => id);
}

/** Lays out the pack by category, from the easiest problem to the hardest. */
export function assemble(composed: readonly SearchProblem[], mined: readonly SearchProblem[]): PackFile {
  const problems = PROBLEM_CATEGORIES.flatMap((category) =>
    [...composed, ...mined]
      .filter((problem) => problem.category === category)
      .map((problem) => ({ problem, rank: difficulty(problem) }))
      .sort(
        (a, b) =>
          a.rank - b.rank ||
          stoneCount(a.problem) - stoneCount(b.problem) ||
          (a.problem.id < b.problem.id ? -1 : 1),
      )
      .map(({ problem }) => makePackLine(problem)),
  );
  const courses = Object.fromEntries(
    PROBLEM_CATEGORIES.map((category) => [category, courseOf(category, composed, mined)]),
  );
  const content = {
    experiment: composed.map(({ id }) => id),
    courses: courses as Record<ProblemCategory, string[]>,
    problems,
  };
  return {
    version: createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 12),
    ...content,
  };
}
