import type { Point } from '../../board/point.ts';
import { isLegal } from '../../board/rules.ts';
import { goalOf, successOf, type Question, type Verdict } from '../../reader/question.ts';
import { questionAfter, read, readMove } from '../../reader/reader.ts';
import { solve, type Solution } from '../../reader/solve.ts';
import { poseProblem } from '../assess.ts';
import { firstMoves, RightLines, type KeyLine, type TreeLine } from '../key.ts';
import { temptingMoves } from '../level.ts';
import type { SearchProblem } from '../problem.ts';
import { plainEscape } from './refutation.ts';

/** A move of the solver's that a file calls right or wrong, after the moves that lead to it. */
export interface Claim {
  readonly moves: readonly Point[];
  readonly right: boolean;
  /** A later move that merely lacks the mark of a right one. The author may mean only that there is a better. */
  readonly isImplied?: boolean;
}

export interface Dispute extends Claim {
  /** What the reader makes of the move. */
  readonly verdict: Verdict | 'illegal';
}

/** What the reader makes of a file's lines, taken as the answers to one question. */
export type Hearing =
  | { readonly state: 'agrees'; readonly problem: SearchProblem }
  | { readonly state: 'disagrees'; readonly disputes: readonly Dispute[] }
  /** Under `idle` nothing hangs on who moves first, so this cannot be what the author asks. */
  | { readonly state: 'idle' | 'unknown' };

export const rightMoves = (lines: readonly KeyLine[]): Point[] =>
  firstMoves(lines.filter((line) => line.right));

/** The first moves that the author calls wrong. */
export function wrongMoves(lines: readonly TreeLine[]): Point[] {
  const right = rightMoves(lines);
  return firstMoves(lines.filter((line) => line.isMarked)).filter((move) => !right.includes(move));
}

/** Each claim costs a reading. The earliest tell what the question is, and the file's word holds for the rest. */
const MAX_CLAIMS = 120;

/** Every move of the solver's on a right line, and the slip in each line that the author calls wrong. Earliest first. */
export function claimsOf(lines: readonly TreeLine[]): Claim[] {
  const known = new RightLines();
  const claims = new Map<string, Claim>();
  for (const { moves } of lines.filter(({ right }) => right)) {
    known.add(moves);
    for (let count = 1; count <= moves.length; count += 2)
      claims.set(moves.slice(0, count).join(), { moves: moves.slice(0, count), right: true });
  }
  for (const { moves, isCalledWrong } of lines.filter(({ right, isMarked }) => isMarked && !right)) {
    const shared = known.shared(moves);
    const count = shared + 1 + (shared % 2);
    const slip = moves.slice(0, count);
    const isImplied = count > 1 && !isCalledWrong && claims.get(slip.join())?.isImplied !== false;
    if (count <= moves.length) claims.set(slip.join(), { moves: slip, right: false, isImplied });
  }
  return [...claims.values()].sort((a, b) => a.moves.length - b.moves.length).slice(0, MAX_CLAIMS);
}

function disputeOf(start: Question, claim: Claim, looksTwice: boolean): Dispute | null {
  const { moves, right } = claim;
  let question = start;
  for (const [index, move] of moves.entries()) {
    if (!isLegal(question.position, question.toPlay, move))
      return right ? { ...claim, verdict: 'illegal' } : null;
    if (index === moves.length - 1) break;
    const next = questionAfter(question, move);
    // Once the target is off the board, the reader has nothing more to say.
    if (!next) return null;
    question = next;
  }
  const success = successOf(goalOf(question));
  const move = moves[moves.length - 1];
  let { verdict } = readMove(question, move, right && success === 'captures' ? 'quick' : 'normal');
  // A capture is a proof at any effort, but an escape only says that none was found.
  for (const effort of looksTwice ? (['normal', 'deep'] as const) : (['normal'] as const)) {
    if (verdict !== 'captures' && (verdict === success) !== right)
      ({ verdict } = readMove(question, move, effort));
  }
  return (verdict === success) === right ? null : { ...claim, verdict };
}

/** Beyond this share of a tree's wrong moves, those that work are not second bests: the question is too easy. */
const SECOND_BESTS = 1 / 3;

/** The claims that `test` disputes, but for a few second bests. Those still fail in the drill, on the author's word. */
export function* disputed(
  claims: readonly Claim[],
  test: (claim: Claim) => Dispute | null,
): Generator<Dispute> {
  let excused = Math.floor(SECOND_BESTS * claims.filter(({ right }) => !right).length);
  for (const claim of claims) {
    const dispute = test(claim);
    if (dispute && (!claim.isImplied || excused-- <= 0)) yield dispute;
  }
}

/** The claims that the reader does not bear out. It `looksTwice`, at deep effort, before it contradicts an author. */
export const disputesOf = (
  question: Question,
  claims: readonly Claim[],
  looksTwice: boolean,
): Generator<Dispute> => disputed(claims, (claim) => disputeOf(question, claim, looksTwice));

/**
 * Solves a question that agrees with its file. Most of a full reading goes on refuting idle moves, so where a quick
 * one finds exactly the author's captures, only the moves that tempt are read further.
 */
function solveAgreed(question: Question, lines: readonly KeyLine[]): Solution {
  const right = rightMoves(lines);
  if (goalOf(question) !== 'capture' || right.length === 0) return solve(question);
  const quick = solve(question, 'quick');
  const mayWork = (move: Point): boolean => {
    const next = right.includes(move) ? null : questionAfter(question, move);
    return (
      next !== null &&
      plainEscape(next, 'second-look') === null &&
      read(next, 'second-look').verdict === 'captures'
    );
  };
  const isSame =
    quick.verdict === 'captures' &&
    quick.moves.length === right.length &&
    right.every((move) => quick.moves.includes(move));
  return isSame && !temptingMoves(question).some(mayWork) ? quick : solve(question);
}

/** The reader's problem, with the file's right moves among its answers and the file's wrong ones not. */
export function captureProblem(question: Question, lines: readonly TreeLine[]): SearchProblem | undefined {
  const wrong = wrongMoves(lines);
  const success = successOf(goalOf(question));
  const first = solveAgreed(question, lines);
  const solution = first.verdict === success ? first : solve(question, 'deep');
  if (solution.verdict !== success || solution.moves.some((move) => wrong.includes(move))) return undefined;
  const answers = [...new Set([...solution.moves, ...rightMoves(lines)])];
  return answers.length > 0 ? { ...poseProblem(question, solution), answers } : undefined;
}
