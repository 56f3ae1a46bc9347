import { allChains } from '../board/chain.ts';
import { PASS, type Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { lifeQuestion } from '../reader/life/enclose.ts';
import { LifeReader } from '../reader/life/reader.ts';
import { aimOf, type LifeQuestion } from '../reader/life/question.ts';
import { solveLife, type LifeSolution } from '../reader/life/solve.ts';
import { checkTargets, goalOf, successOf, type Effort, type Question } from '../reader/question.ts';
import { read, readMove } from '../reader/reader.ts';
import { solve, type Solution } from '../reader/solve.ts';
import type { Sketch } from './edit.ts';
import { problemId } from './id.ts';
import { levelOf } from './level.ts';
import type { AnyQuestion, SearchProblem } from './problem.ts';

/** Makes a problem of a question that has been solved. */
export function poseProblem(
  question: AnyQuestion,
  solution: Pick<Solution | LifeSolution, 'moves' | 'line' | 'category' | 'tags'>,
): SearchProblem {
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
  /** Under `open` the group is not shut in well enough to be read. */
  | { readonly state: 'unknown' | 'open' }
  /** These stones have no liberty, so the position cannot arise. */
  | { readonly state: 'breathless'; readonly stones: readonly Point[] };

export const breathlessStones = (position: Position): Point[] =>
  allChains(position).flatMap(({ liberties, stones }) => (liberties.length === 0 ? stones : []));

/** The least effort that settles a question, or the most that there is. */
const effortFor = (question: Question): Effort => (read(question).verdict === 'unknown' ? 'deep' : 'normal');

export const isSettled = (question: Question, effort: Effort): boolean =>
  readMove(question, PASS, effort).verdict === successOf(goalOf(question));

/** A group's life is a problem if moving first gains something, be it only a ko. */
export function assessLife(question: LifeQuestion): Assessment {
  const reader = new LifeReader(question);
  const outcome = reader.outcome();
  if (outcome === 'unknown') return { state: 'unknown' };
  if (outcome === 'loss') return { state: 'fails', line: solveLife(reader).line };
  const waiting = reader.outcomeOf(PASS);
  if (waiting === 'unknown') return { state: 'unknown' };
  if (waiting === outcome)
    return outcome === 'ko' ? { state: 'ko', line: solveLife(reader).line } : { state: 'settled' };
  const solution = solveLife(reader);
  return solution.moves.length > 0
    ? { state: 'works', problem: poseProblem(question, solution) }
    : { state: 'unknown' };
}

/** The editor's question. To kill or to live is asked of the first target's whole group. */
export function assessSketch({ goal, enclosure, ...chains }: Sketch): Assessment {
  const isGroup = (goal === 'kill' || goal === 'live') && breathlessStones(chains.position).length === 0;
  if (!isGroup) return assess(chains);
  checkTargets(chains);
  const question = enclosure ? { ...chains, enclosure } : lifeQuestion(chains);
  return question ? assessLife(question) : { state: 'open' };
}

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
