import { allChains } from '../board/chain.ts';
import { PASS, type Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { aimOf } from '../reader/life/question.ts';
import type { LifeSolution } from '../reader/life/solve.ts';
import { goalOf, successOf, type Effort, type Question } from '../reader/question.ts';
import { read, readMove } from '../reader/reader.ts';
import { solve, type Solution } from '../reader/solve.ts';
import { problemId } from './id.ts';
import { levelOf } from './level.ts';
import type { AnyQuestion, SearchProblem } from './problem.ts';

/** Makes a problem of a question that has been solved. */
export function poseProblem(question: AnyQuestion, solution: Solution | LifeSolution): SearchProblem {
  const { position, toPlay, targets, enclosure } = question;
  const { moves, line, category, tags } = solution;
  const level = levelOf(question, line, moves);
  return {
    judge: 'search',
    key: null,
    id: problemId(question),
    position,
    toPlay,
    targets,
    ...(enclosure && { enclosure }),
    goal: aimOf(question),
    category,
    tags,
    answers: moves,
    line,
    level,
  };
}

/** Whether a question makes a problem, and if not, why. */
export type Assessment =
  | { readonly state: 'works'; readonly problem: SearchProblem }
  /** The goal cannot be reached, or only by a ko; the line shows how. */
  | { readonly state: 'fails' | 'ko'; readonly line: readonly Point[] }
  /** The goal is reached even after a pass. */
  | { readonly state: 'settled' }
  | { readonly state: 'unknown' }
  /** These stones have no liberty, so the position cannot arise. */
  | { readonly state: 'breathless'; readonly stones: readonly Point[] };

export const breathlessStones = (position: Position): Point[] =>
  allChains(position).flatMap(({ liberties, stones }) => (liberties.length === 0 ? stones : []));

/** The least effort that settles a question, or the most that there is. */
const effortFor = (question: Question): Effort => (read(question).verdict === 'unknown' ? 'deep' : 'normal');

export const isSettled = (question: Question, effort: Effort): boolean =>
  readMove(question, PASS, effort).verdict === successOf(goalOf(question));

export function assess(question: Question): Assessment {
  const stones = breathlessStones(question.position);
  if (stones.length > 0) return { state: 'breathless', stones };
  const effort = effortFor(question);
  if (isSettled(question, effort)) return { state: 'settled' };
  const solution = solve(question, effort);
  if (solution.verdict === 'unknown') return { state: 'unknown' };
  if (solution.verdict !== successOf(goalOf(question))) {
    return { state: solution.verdict === 'ko' ? 'ko' : 'fails', line: solution.line };
  }
  return solution.moves.length > 0
    ? { state: 'works', problem: poseProblem(question, solution) }
    : { state: 'unknown' };
}
