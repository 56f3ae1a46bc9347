import type { Point } from '../../board/point.ts';
import { isLegal } from '../../board/rules.ts';
import { goalOf, type Question } from '../../reader/question.ts';
import { questionAfter, read } from '../../reader/reader.ts';
import { solve, type Solution } from '../../reader/solve.ts';
import { isSettled } from '../assess.ts';
import { firstMoves, type KeyLine } from '../key.ts';
import { temptingMoves } from '../level.ts';
import { plainEscape } from './refutation.ts';

/**
 * The solution of a capture whose file is plainly right, or null. Most of a full reading goes on refuting idle
 * moves. Where a quick one finds exactly the author's answers, only the moves that tempt or that the file rejects
 * are read further.
 */
export function confirmKey(question: Question, lines: readonly KeyLine[]): Solution | null {
  const right = firstMoves(lines.filter((line) => line.right));
  if (goalOf(question) !== 'capture' || right.length === 0 || isSettled(question, 'quick')) return null;
  const solution = solve(question, 'quick');
  const { verdict, moves } = solution;
  if (verdict !== 'captures' || moves.length !== right.length) return null;
  if (!right.every((move) => moves.includes(move))) return null;

  const mayWork = (move: Point): boolean => {
    if (right.includes(move) || !isLegal(question.position, question.toPlay, move)) return false;
    const next = questionAfter(question, move);
    return (
      next !== null &&
      plainEscape(next, 'second-look') === null &&
      read(next, 'second-look').verdict === 'captures'
    );
  };
  return [...new Set([...firstMoves(lines), ...temptingMoves(question)])].some(mayWork) ? null : solution;
}
