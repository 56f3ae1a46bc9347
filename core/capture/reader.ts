import { chainsAt } from '../board/chain.ts';
import { EMPTY, opposite } from '../board/colour.ts';
import { makeVertex, neighbours, PASS, type Point } from '../board/point.ts';
import { isLegal, legalMoves, play } from '../board/rules.ts';
import { Fault } from '../fault.ts';
import { goalOf, successOf, type Effort, type Question, type Verdict } from './question.ts';
import { LIMITS, SAFE_LIBERTIES, type Limits } from './search/horizon.ts';
import { Search, type Reading } from './search/search.ts';

export { SAFE_LIBERTIES, type Reading };

export interface MoveReading {
  /** The target's fate once the move has been played. */
  readonly verdict: Verdict;
  /** The opponent's answer that refutes the move or makes a ko of it. Null if the move works or is unknown. */
  readonly reply: Point | null;
  readonly nodes: number;
}

let search: Search | undefined;

/** One search serves every question, and is made on first use because of its tables. */
const theSearch = (): Search => (search ??= new Search());

function checkTargets({ position, targets }: Question): void {
  if (targets.length === 0) throw new Fault('target-missing', 'Name at least one stone as the target.');
  for (const target of targets) {
    if (position.cells[target] === undefined)
      throw new Fault('target-off-board', 'The target is off the board.');
    const vertex = makeVertex(position, target);
    if (position.cells[target] === EMPTY) {
      throw new Fault('target-empty', `There is no stone at ${vertex} to be the target.`, { vertex });
    }
    if (position.cells[target] !== position.cells[targets[0]]) {
      throw new Fault('target-colours', 'The targets must all be of one colour.');
    }
  }
}

/** Reads within limits of the caller's own. An allowance of 0 leaves the attacker nothing but ataris. */
export function readWithin(question: Question, limits: Limits): Reading {
  checkTargets(question);
  return theSearch().read(question, limits);
}

/** The target's fate with best play. Throws a `Fault` for a bad target, or a chain with no liberty. */
export const read = (question: Question, effort: Effort = 'normal'): Reading =>
  readWithin(question, LIMITS[effort]);

/** The opponent's question after a move or a pass, or null if the move takes a target off the board. */
export function questionAfter(question: Question, move: Point): Question | null {
  const { position, toPlay, targets } = question;
  const outcome = play(position, toPlay, move);
  if (!outcome.legal) {
    const params = { vertex: makeVertex(position, move), violation: outcome.violation };
    throw new Fault('illegal-move', `${params.vertex} is illegal: ${params.violation}.`, params);
  }
  if (targets.some((target) => outcome.position.cells[target] === EMPTY)) return null;
  return { position: outcome.position, toPlay: opposite(toPlay), targets };
}

/** Judges any legal move or a pass, however odd. */
export function readMove(question: Question, move: Point, effort: Effort = 'normal'): MoveReading {
  checkTargets(question);
  const next = questionAfter(question, move);
  if (next) {
    const { verdict, move: reply, nodes } = read(next, effort);
    return { verdict, reply, nodes };
  }
  const outcome = play(question.position, question.toPlay, move);
  const isKo = outcome.legal && outcome.position.ko !== null;
  return { verdict: isKo ? 'ko' : 'captures', reply: isKo ? PASS : null, nodes: 0 };
}

/** The points where an attacking stone could change the reading that has just been made. */
function pointsInPlay({ position, targets }: Question): Point[] {
  const liberties = chainsAt(position, targets).flatMap((chain) => chain.liberties);
  const around = (points: Point[]): Point[] => [
    ...new Set([...points, ...points.flatMap((point) => neighbours(position, point))]),
  ];
  const stones = chainsAt(position, targets).flatMap((chain) => chain.stones);
  const near = around([...theSearch().playedPoints(), ...stones, ...around(liberties)]);
  const weak = chainsAt(position, near).filter((chain) => chain.liberties.length < SAFE_LIBERTIES);
  const beside = chainsAt(position, around(weak.flatMap((chain) => chain.stones)));
  const short = beside.filter((chain) => chain.liberties.length <= 2);
  return [...new Set([...near, ...[...weak, ...short].flatMap((chain) => chain.liberties)])];
}

/**
 * Every move on the board that reaches the goal without a ko, in reading order. Where a pass would do as
 * well, which `readMove(question, PASS)` tells, that is nearly every legal move.
 */
export function workingMoves(question: Question, effort: Effort = 'normal'): Point[] {
  const { position, toPlay } = question;
  const success = successOf(goalOf(question));
  const works = (move: Point): boolean => readMove(question, move, effort).verdict === success;
  const canWait = works(PASS);
  const inPlay = new Set(pointsInPlay(question));
  if (canWait) return legalMoves(position, toPlay).filter((move) => !inPlay.has(move) || works(move));
  return [...inPlay].filter((move) => isLegal(position, toPlay, move) && works(move)).sort((a, b) => a - b);
}
