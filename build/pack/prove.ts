import { isDeepStrictEqual } from 'node:util';
import { PASS } from '../../core/board/point.ts';
import { legalMoves } from '../../core/board/rules.ts';
import {
  EFFORTS,
  goalOf,
  successOf,
  type Effort,
  type Question,
  type Verdict,
} from '../../core/reader/question.ts';
import { questionAfter, readMove, workingMoves } from '../../core/reader/reader.ts';
import { flawOf, isUnsettled, othersFailPlainly } from '../../core/miner/worth.ts';
import { poseProblem } from '../../core/problem/assess.ts';
import { solve } from '../../core/reader/solve.ts';
import type { SearchProblem } from '../../core/problem/problem.ts';
import type { Referee } from './gnugo.ts';

function holdsAgainstAll(question: Question | null, success: Verdict): boolean {
  if (!question) return true;
  // More effort can only find more captures, so the cheapest that finds one has proved it.
  const efforts: readonly Effort[] = success === 'captures' ? EFFORTS : ['deep'];
  return [PASS, ...legalMoves(question.position, question.toPlay)].every((reply) =>
    efforts.some((effort) => readMove(question, reply, effort).verdict === success),
  );
}

/** Whether each answer still works after every legal reply on the board. */
export const holdsAgainstEveryReply = (problem: SearchProblem): boolean =>
  problem.answers.every((answer) =>
    holdsAgainstAll(questionAfter(problem, answer), successOf(goalOf(problem))),
  );

/** Whether the reader at its deepest agrees on both sides' verdicts, and finds the same answers on the whole board. */
export function holdsAtDepth(problem: SearchProblem): boolean {
  const [{ answers }, goal] = [problem, goalOf(problem)];
  return (
    isUnsettled(problem, 'deep') &&
    answers.every((answer) => readMove(problem, answer, 'deep').verdict === successOf(goal)) &&
    workingMoves(problem, 'deep').every((move) => answers.includes(move))
  );
}

/** Why a stored problem is not what the reader and the miner's rules make of its stones today, or null if it is. */
export function staleness(problem: SearchProblem): string | null {
  const solution = solve(problem);
  if (solution.verdict !== successOf(goalOf(problem))) return 'not solved';
  if (!isDeepStrictEqual(poseProblem(problem, solution), problem)) return 'solved otherwise';
  return flawOf(problem) ?? (othersFailPlainly(problem) ? null : 'another move may work');
}

/** The proof that a problem fails, or null if it passes them all. The cheapest comes first. */
export async function failedProof(problem: SearchProblem, referee: Referee): Promise<string | null> {
  if (!(await referee.confirms(problem))) return 'disputed by GNU Go';
  if (!holdsAtDepth(problem)) return 'different at deep effort';
  return holdsAgainstEveryReply(problem) ? null : 'broken by a reply';
}
