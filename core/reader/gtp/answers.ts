import { makeVertex, PASS, type Point } from '../../board/point.ts';
import { Fault } from '../../fault.ts';
import { goalOf, successOf, type Question } from '../question.ts';
import { canAttackerWait, questionAfter, takenVerdict, type Reading } from '../reader.ts';

export type Reader = (question: Question) => Reading;

// GNU Go's codes, for the side that asks.
export const FAILS = 0;
export const WORKS = 1;
export const GOOD_KO = 2;
export const BAD_KO = 3;
export const OPPONENTS_CODES = [WORKS, FAILS, BAD_KO, GOOD_KO];

function codeOf(question: Question, { verdict, isKoFavourable }: Reading): number {
  if (verdict === 'unknown') throw new Fault('gtp', 'unknown: the search ran out of nodes');
  if (verdict === 'ko') return isKoFavourable ? GOOD_KO : BAD_KO;
  return verdict === successOf(goalOf(question)) ? WORKS : FAILS;
}

/** The answer to `does_attack` or `does_defend`. */
export function codeAfter(reader: Reader, question: Question, move: Point): number {
  const next = questionAfter(question, move);
  if (!next) return takenVerdict(question, move) === 'ko' ? GOOD_KO : WORKS;
  return OPPONENTS_CODES[codeOf(next, reader(next))];
}

/** The answer to `attack` or `defend`: the code and, unless it fails, the move. */
export function codeAndMove(reader: Reader, question: Question): string {
  const reading = reader(question);
  const code = codeOf(question, reading);
  if (reading.move === null) return String(code);
  // For the defender, the reader itself prefers the pass.
  const startsKo = reading.verdict === 'ko' && goalOf(question) === 'capture';
  const move = startsKo && canAttackerWait(question, reading) ? PASS : reading.move;
  return `${code} ${makeVertex(question.position, move).toUpperCase()}`;
}
