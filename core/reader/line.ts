import { PASS, type Point } from '../board/point.ts';
import { Chase, QUIET_COST } from './chase.ts';
import { goalOf, type Effort, type Question, type Verdict } from './question.ts';
import { questionAfter, read, readMove, workingMoves } from './reader.ts';
import { directDefences, rankedReplies } from './replies.ts';
import { libertiesAfter, stepOf, stepsOf, weakestTarget } from './steps.ts';
import { isOpenNet } from './technique.ts';

/** Longer than any ladder on the largest board: it only ends a line that goes round in circles. */
const MAX_LINE = 240;
/** A ko is reached within a few moves, and what follows depends on threats elsewhere. */
const MAX_KO_LINE = 16;
/** An attacker who has twice failed to give atari is only pushing the target along. */
const MAX_SLACK_TRIES = 2;
/** The net, a push and a block, the other push, and the capture. */
const NET_PLIES = 5;
/** A chase that is shorter than this is over before a breaker could matter. */
const LADDER_PLIES = 9;

/**
 * A ladder needs no quiet move, but a net that holds as it stands is quicker and fears no breaker. A teacher
 * would show that, so it is the one exception to the rule of the fewest quiet moves.
 */
function netBeforeLadder(question: Question, effort: Effort): Point | undefined {
  const chase = new Chase(question);
  const ladder = chase.attacks(0).at(0);
  if (!ladder || ladder.cost < LADDER_PLIES) return undefined;
  return chase.attacks(1, undefined, NET_PLIES).find(({ move }) => {
    const step = stepOf(question, move);
    return step !== null && isOpenNet(step) && readMove(question, move, effort).verdict === 'captures';
  })?.move;
}

/**
 * The working attack with the fewest quiet moves and then the shortest line, or null if the reader finds
 * none. `known` lists moves that are known to work, to choose among.
 */
export function bestAttack(
  question: Question,
  effort: Effort = 'normal',
  known?: readonly Point[],
): Point | null {
  const works = (move: Point): boolean => readMove(question, move, effort).verdict === 'captures';
  const refuted = new Set<Point>();
  for (const { move, cost } of new Chase(question).cheapestAttacks(known)) {
    if (known || cost < QUIET_COST || (!refuted.has(move) && works(move))) return move;
    refuted.add(move);
  }
  const { liberties } = weakestTarget(question);
  const fill = liberties.find((move) =>
    known ? known.includes(move) : !refuted.has(move) && stepOf(question, move) !== null && works(move),
  );
  if (fill !== undefined) return fill;
  const reading = read(question, effort);
  if (reading.verdict === 'captures') return reading.move;
  return effort === 'deep' ? null : bestAttack(question, 'deep');
}

/** The plainest defence that escapes: the one with the most liberties, or else the reader's. */
export function bestDefence(question: Question, effort: Effort = 'normal'): Point | null {
  const direct = directDefences(question).find(
    ({ point }) => readMove(question, point, effort).verdict === 'escapes',
  );
  if (direct) return direct.point;
  const { verdict, move } = read(question, effort);
  return verdict === 'escapes' ? move : null;
}

type Chooser = (question: Question, line: readonly Point[]) => Point | null;

function playOut(start: Question, choose: Chooser, maxLength = MAX_LINE): Point[] {
  const line: Point[] = [];
  for (let question: Question | null = start; question && line.length < maxLength;) {
    const move = choose(question, line);
    if (move === null) break;
    line.push(move);
    question = questionAfter(question, move);
  }
  return line;
}

/** The line of a capture that is known to work. `moves` are the attacker's working moves, if he is to play. */
export function captureLine(start: Question, effort: Effort = 'normal', moves?: readonly Point[]): Point[] {
  return playOut(start, (question, line) => {
    if (goalOf(question) === 'escape') return rankedReplies(question)[0].move;
    if (line.length > 0) return bestAttack(question, effort);
    return (
      netBeforeLadder(question, effort) ?? bestAttack(question, effort, moves?.length ? moves : undefined)
    );
  });
}

/** The line of an escape that is known to work: on until the attacker's natural tries have been answered. */
export function escapeLine(start: Question, effort: Effort = 'normal'): Point[] {
  const line = playOut(start, (question, played) => {
    if (goalOf(question) === 'escape') {
      const defence = bestDefence(question, effort);
      return defence === PASS ? null : defence;
    }
    const slack = stepsOf(start, played).filter((step) => step.isAttack && libertiesAfter(step) > 1);
    return slack.length < MAX_SLACK_TRIES ? (rankedReplies(question).at(0)?.move ?? null) : null;
  });
  const endsOnTry = (line.length % 2 === 1) === (goalOf(start) === 'capture');
  return endsOnTry ? line.slice(0, -1) : line;
}

function koLine(start: Question, effort: Effort): Point[] {
  const choose: Chooser = (question, line) => {
    if (line.length > 0 && question.position.ko) return null;
    const { verdict, move } = read(question, effort);
    return verdict === 'ko' && move !== PASS ? move : null;
  };
  return playOut(start, choose, MAX_KO_LINE);
}

/** The main line for a verdict that is already known. */
export function lineFor(
  question: Question,
  verdict: Verdict,
  effort: Effort,
  moves?: readonly Point[],
): Point[] {
  if (verdict === 'captures') return captureLine(question, effort, moves);
  if (verdict === 'escapes') return escapeLine(question, effort);
  return verdict === 'ko' ? koLine(question, effort) : [];
}

/**
 * Best play from any position, the side to play first: until the stones come off, until the attacker's tries
 * have been answered, or until a ko is taken. Empty if the verdict is unknown.
 */
export function captureMainLine(question: Question, effort: Effort = 'normal'): Point[] {
  const { verdict } = read(question, effort);
  const isAttack = verdict === 'captures' && goalOf(question) === 'capture';
  return lineFor(question, verdict, effort, isAttack ? workingMoves(question, effort) : undefined);
}
