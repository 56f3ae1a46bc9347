import { distance, PASS, type Point } from '../../core/board/point.ts';
import { legalMoves } from '../../core/board/rules.ts';
import { EFFORTS, successOf, type Effort, type Question, type Verdict } from '../../core/capture/question.ts';
import { questionAfter, readMove } from '../../core/capture/reader.ts';
import { temptingMoves } from '../../core/problem/miner/level.ts';
import { isUnsettled } from '../../core/problem/miner/worth.ts';
import type { Problem } from '../../core/problem/problem.ts';
import { targetStones } from '../../core/problem/targets.ts';

/** A reply further than this from an escaped target is as good as a pass, and is read at `quick`. */
const NEAR = 3;

function holdsAgainstAll(question: Question | null, success: Verdict): boolean {
  if (!question) return true;
  const { position, toPlay } = question;
  const stones = targetStones(question);
  const effortsFor = (reply: Point): Effort[] => {
    // More effort can only find more captures, so the cheapest that finds one has proved it.
    if (success === 'captures') return [...EFFORTS];
    const isNear = reply === PASS || stones.some((stone) => distance(position, stone, reply) <= NEAR);
    return [isNear ? 'normal' : 'quick'];
  };
  return [PASS, ...legalMoves(position, toPlay)].every((reply) =>
    effortsFor(reply).some((effort) => readMove(question, reply, effort).verdict === success),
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
