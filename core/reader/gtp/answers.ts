import { chainsAt } from '../../board/chain.ts';
import { makeVertex, PASS, type Point } from '../../board/point.ts';
import { Fault } from '../../fault.ts';
import { koMoves, winningMove } from '../life/line.ts';
import type { LifeReader } from '../life/reader.ts';
import { KO_THREATS } from '../life/search.ts';
import { goalOf, successOf, type Question } from '../question.ts';
import { canAttackerWait, questionAfter, takenVerdict, type Reading } from '../reader.ts';

export type Reader = (question: Question) => Reading;

// GNU Go's codes, for the side that asks.
const FAILS = 0;
const WORKS = 1;
const GOOD_KO = 2;
const BAD_KO = 3;
const OPPONENTS_CODES = [WORKS, FAILS, BAD_KO, GOOD_KO];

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

/** The share of the budget for which a race is read from one side, before it is tried from the other. */
const FIRST_SHARE = 0.1;

/** For finding the best way into a ko. */
const KO_NODES = 100_000;

const vertex = (reader: LifeReader, move: Point): string => makeVertex(reader.position, move).toUpperCase();

function owlCodeOf(reader: LifeReader): number {
  const outcome = reader.outcome();
  if (outcome === 'unknown') throw new Fault('gtp', 'unknown: the search ran out of nodes');
  if (outcome === 'ko') return reader.wins(KO_THREATS.neither) ? GOOD_KO : BAD_KO;
  return outcome === 'win' ? WORKS : FAILS;
}

function moveFor(reader: LifeReader, code: number): Point {
  if (code === WORKS) return winningMove(reader) ?? PASS;
  return koMoves(reader, KO_NODES).moves.at(0) ?? PASS;
}

/** The answer to `owl_does_attack` or `owl_does_defend`. */
export const owlCodeAfter = (reader: LifeReader, move: Point): number =>
  OPPONENTS_CODES[reader.after([move], () => owlCodeOf(reader))];

/** The answer to `owl_attack` or `owl_defend`: the code and, unless it fails, the move. */
export function owlCodeAndMove(reader: LifeReader): string {
  const code = owlCodeOf(reader);
  return code === FAILS ? String(code) : `${code} ${vertex(reader, moveFor(reader, code))}`;
}

/** Whether the attacker loses the first question if he loses a chain that the second one's group lives by. */
function hangsOn({ question: { enclosure } }: LifeReader, { question }: LifeReader): boolean {
  const held = chainsAt(question.position, question.targets).filter(({ stones }) =>
    enclosure.cutters.some((cutter) => stones.includes(cutter)),
  );
  return held.some(({ stones }) => stones.length >= question.enclosure.need);
}

/** The answer to `analyze_semeai`: a code for one's own group living, a code for the other dying, and the move. */
export function raceCodesAndMove(own: LifeReader, other: LifeReader): string {
  // The side that wins a race outright has kept its own stones, so either clean kill answers both questions.
  const isQuickLoss = (): boolean => own.wins(own.threats(true), own.budget * FIRST_SHARE) === false;
  const isHard = other.outcome(other.budget * FIRST_SHARE) === 'unknown';
  if (isHard && hangsOn(own, other) && isQuickLoss()) return `${FAILS} ${FAILS} PASS`;
  other.budget -= own.nodes;
  const kills = owlCodeOf(other);
  const attack = kills === FAILS ? null : moveFor(other, kills);
  if (kills === WORKS && attack !== null && hangsOn(other, own))
    return `${WORKS} ${WORKS} ${vertex(own, attack)}`;
  own.budget = Math.max(other.budget, own.budget * FIRST_SHARE);
  const lives = owlCodeOf(own);
  if (attack !== null) {
    const livesAfter = owlCodeAfter(own, attack);
    if (kills === WORKS || livesAfter === WORKS || (lives !== WORKS && livesAfter !== FAILS))
      return `${livesAfter} ${kills} ${vertex(own, attack)}`;
  }
  if (lives === FAILS) return `${FAILS} ${kills} ${vertex(own, attack ?? PASS)}`;
  const defence = moveFor(own, lives);
  return `${lives} ${kills === FAILS ? kills : owlCodeAfter(other, defence)} ${vertex(own, defence)}`;
}
