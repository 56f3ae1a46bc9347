import { chainsAt } from '../board/chain.ts';
import { EMPTY, opposite } from '../board/colour.ts';
import { distance, makeVertex, neighbours, PASS, type Point } from '../board/point.ts';
import { after, legalMoves, play } from '../board/rules.ts';
import { Fault } from '../fault.ts';
import { checkTargets, goalOf, type Effort, type Question, type Verdict } from './question.ts';
import { CAPTURE_LIMITS, SAFE_LIBERTIES, type Limits, type Purpose } from './search/horizon.ts';
import { Search, type Reading } from './capture/search.ts';

export { SAFE_LIBERTIES, type Purpose, type Reading };

export interface MoveReading {
  /** The target's fate once the move has been played. */
  readonly verdict: Verdict;
  /** The opponent's answer that refutes the move or makes a ko of it. Null if the move works or is unknown. */
  readonly reply: Point | null;
  readonly nodes: number;
}

// Listing the attacks means refuting dozens of them, so each is read within a share of the horizon. One further
// off than a knight's move works by mending a weakness or a ladder, after which the capture is a plain one.
const NEAR_STEPS = 3;
const NEAR_SHARE = 0.75;
const DISTANT_SHARE = 0.45;

let search: Search | undefined;

/** One search serves every question, and is made on first use because of its tables. */
const theSearch = (): Search => (search ??= new Search());

/** For the reader and its tests. Everything else names a purpose, and leaves the cost to `horizon.ts`. */
export function readWithin(question: Question, limits: Limits): Reading {
  checkTargets(question);
  return theSearch().read(question, limits);
}

/** A line, a list of moves and the judge ask the same questions again and again. So many answers are kept. */
const KEPT_READINGS = 500;
/** Looking an answer up costs about as much as a search this small. */
const WORTH_KEEPING_NODES = 50;
const kept = new Map<string, Reading>();

/** The target's fate with best play. Throws a `Fault` for a bad target, or a chain with no liberty. */
export function read(question: Question, purpose: Purpose = 'normal'): Reading {
  const limits = CAPTURE_LIMITS[purpose];
  if (limits.nodes < CAPTURE_LIMITS.quick.nodes) return readWithin(question, limits);
  const { position, toPlay, targets } = question;
  const key = JSON.stringify([purpose, toPlay, targets, position.width, position.ko, position.cells]);
  const reading = kept.get(key) ?? readWithin(question, limits);
  if (reading.nodes >= WORTH_KEEPING_NODES) kept.set(key, reading);
  if (kept.size > KEPT_READINGS) kept.delete(kept.keys().next().value ?? key);
  return reading;
}

/** The opponent's question after a move or a pass, or null if the move takes a target off the board. */
export function questionAfter(question: Question, move: Point): Question | null {
  const { position, toPlay, targets } = question;
  if (move !== PASS && position.cells[move] === undefined) {
    throw new Fault('move-off-board', 'The move is off the board.');
  }
  const outcome = play(position, toPlay, move);
  if (!outcome.legal) {
    const params = { vertex: makeVertex(position, move), violation: outcome.violation };
    throw new Fault('illegal-move', `${params.vertex} is illegal: ${params.violation}.`, params);
  }
  if (targets.some((target) => outcome.position.cells[target] === EMPTY)) return null;
  return { position: outcome.position, toPlay: opposite(toPlay), targets };
}

const afterPass = ({ position, toPlay, targets }: Question): Question => ({
  position: { ...position, ko: null },
  toPlay: opposite(toPlay),
  targets,
});

/** The verdict on a move that takes a target off the board: a lone stone taken in a ko may be taken back. */
export const takenVerdict = ({ position, toPlay }: Question, move: Point): Verdict =>
  after(position, toPlay, move).ko ? 'ko' : 'captures';

/** Judges any legal move or a pass, however odd. */
export function readMove(question: Question, move: Point, purpose: Purpose = 'normal'): MoveReading {
  checkTargets(question);
  const next = questionAfter(question, move);
  if (next) {
    const { verdict, move: reply, nodes } = read(next, purpose);
    return { verdict, reply, nodes };
  }
  const verdict = takenVerdict(question, move);
  return { verdict, reply: verdict === 'ko' ? PASS : null, nodes: 0 };
}

/** In a ko that the attacker is to start: whether he would need no more ko threats if he passed instead. */
export function canAttackerWait(question: Question, { move, isKoFavourable }: Reading): boolean {
  if (move === null || !questionAfter(question, move)) return false;
  const captures = (asked: Question, threats: number): boolean =>
    theSearch().proves(asked, CAPTURE_LIMITS.quick, threats);
  const passed = afterPass(question);
  const enough = isKoFavourable ? 0 : 2;
  return captures(passed, enough) && (captures(passed, enough - 1) || !captures(question, enough - 1));
}

/** The points where a stone could change what a pass leads to: beside the lines read, or on weak chains there. */
function pointsInPlay(question: Question, limits: Limits): Set<Point> {
  const { position, targets } = question;
  const around = (points: readonly Point[]): Point[] => [
    ...new Set([...points, ...points.flatMap((point) => neighbours(position, point))]),
  ];
  const stones = chainsAt(position, targets).flatMap((chain) => chain.stones);
  const near = around([...theSearch().playedPoints(afterPass(question), limits), ...around(around(stones))]);
  const weak = chainsAt(position, near).filter((chain) => chain.liberties.length < SAFE_LIBERTIES);
  const beside = chainsAt(position, around(weak.flatMap((chain) => chain.stones)));
  const short = beside.filter((chain) => chain.liberties.length <= 2);
  return new Set([...near, ...[...weak, ...short].flatMap((chain) => chain.liberties)]);
}

function workingAttacks(question: Question, moves: Point[], limits: Limits): Point[] {
  const { position, targets } = question;
  const stones = chainsAt(position, targets).flatMap((chain) => chain.stones);
  const works = (move: Point, within: Limits): boolean => {
    const next = questionAfter(question, move);
    return next ? theSearch().proves(next, within) : takenVerdict(question, move) === 'captures';
  };
  const near = { ...limits, allowance: limits.allowance * NEAR_SHARE };
  const canWait = works(PASS, near);
  const distant = canWait ? near : { ...limits, allowance: limits.allowance * DISTANT_SHARE };
  const inPlay = pointsInPlay(question, distant);
  const found = readWithin(question, limits);
  const isNear = (move: Point): boolean =>
    stones.some((stone) => distance(position, stone, move) <= NEAR_STEPS);
  return moves.filter((move) => {
    if (move === found.move && found.verdict === 'captures') return true;
    return inPlay.has(move) ? works(move, isNear(move) ? near : distant) : canWait;
  });
}

function workingDefences(question: Question, moves: Point[], limits: Limits): Point[] {
  const works = (move: Point): boolean => {
    const next = questionAfter(question, move);
    return next !== null && readWithin(next, limits).verdict === 'escapes';
  };
  const urgent = theSearch().urgentPoints(question, limits);
  const inPlay = urgent ? new Set(urgent) : pointsInPlay(question, limits);
  const canWait = !urgent && works(PASS);
  return moves.filter((move) => (inPlay.has(move) ? works(move) : canWait));
}

/**
 * Every move on the board that reaches the goal without a ko, in reading order. Where a pass would do as
 * well, which `readMove(question, PASS)` tells, that is nearly every legal move.
 */
export function workingMoves(question: Question, effort: Effort = 'normal'): Point[] {
  checkTargets(question);
  const limits = CAPTURE_LIMITS[effort];
  const legal = legalMoves(question.position, question.toPlay);
  const singles = theSearch().singles(question);
  const parts = singles.length > 1 ? [...singles, question] : singles;
  // A defence must save every target, and an attack need take only one.
  if (goalOf(question) === 'escape')
    return parts.reduce((moves, part) => workingDefences(part, moves, limits), legal);
  const working = new Set<Point>();
  for (const part of parts) {
    const untried = legal.filter((move) => !working.has(move));
    for (const move of workingAttacks(part, untried, limits)) working.add(move);
  }
  return legal.filter((move) => working.has(move));
}
