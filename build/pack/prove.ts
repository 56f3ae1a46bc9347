import { PASS } from '../../core/board/point.ts';
import { legalMoves } from '../../core/board/rules.ts';
import { successOf, type Effort, type Question, type Verdict } from '../../core/capture/question.ts';
import { questionAfter, readMove } from '../../core/capture/reader.ts';
import { solve } from '../../core/capture/solve.ts';
import { isUnsettled } from '../../core/problem/miner/worth.ts';
import type { Problem } from '../../core/problem/problem.ts';

function holdsAgainstAll(question: Question | null, success: Verdict): boolean {
  if (!question) return true;
  // More effort can only find more captures, so a capture may be shown by the cheapest that finds it.
  const efforts: Effort[] = success === 'captures' ? ['normal', 'deep'] : ['normal'];
  return [PASS, ...legalMoves(question.position, question.toPlay)].every((reply) =>
    efforts.some((effort) => readMove(question, reply, effort).verdict === success),
  );
}

/** Whether each answer still works after every legal reply on the board. */
export const holdsAgainstEveryReply = (problem: Problem): boolean =>
  problem.answers.every((answer) => holdsAgainstAll(questionAfter(problem, answer), successOf(problem.goal)));

/** Whether the reader at its deepest finds the same verdicts, the same answers and no others. */
export function holdsAtDepth(problem: Problem): boolean {
  if (!isUnsettled(problem, 'deep')) return false;
  const { moves, category } = solve(problem, 'deep');
  return (
    category === problem.category &&
    moves.length === problem.answers.length &&
    moves.every((move) => problem.answers.includes(move))
  );
}
