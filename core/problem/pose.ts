import { goalOf, type Question } from '../reader/question.ts';
import type { Solution } from '../reader/solve.ts';
import { problemId } from './id.ts';
import type { SearchProblem } from './problem.ts';
import { levelOf } from './level.ts';

/** Makes a problem of a question that has been solved. */
export function poseProblem(question: Question, { moves, line, category, tags }: Solution): SearchProblem {
  const { position, toPlay, targets } = question;
  const level = levelOf(question, line, moves);
  return {
    judge: 'search',
    key: null,
    id: problemId(question),
    position,
    toPlay,
    targets,
    goal: goalOf(question),
    category,
    tags,
    answers: moves,
    line,
    level,
  };
}
