import { PASS, type Point } from '../../core/board/point.ts';
import { legalMoves } from '../../core/board/rules.ts';
import { successOf, type Effort, type Question, type Verdict } from '../../core/capture/question.ts';
import { questionAfter, readMove } from '../../core/capture/reader.ts';
import { temptingMoves } from '../../core/problem/miner/level.ts';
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

/** Whether the reader at its deepest agrees on both sides' verdicts, the answers and the tempting moves. */
export function holdsAtDepth(problem: Problem): boolean {
  const { answers, goal } = problem;
  const agrees = (move: Point): boolean => {
    const { verdict } = readMove(problem, move, 'deep');
    return verdict !== 'unknown' && (verdict === successOf(goal)) === answers.includes(move);
  };
  return isUnsettled(problem, 'deep') && [...new Set([...answers, ...temptingMoves(problem)])].every(agrees);
}
