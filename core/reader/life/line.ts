import { PASS, type Point } from '../../board/point.ts';
import type { LifeReader } from './reader.ts';
import { KO_THREATS } from './search.ts';

/** How many of the loser's likeliest moves are looked at for one that needs an answer: at first, and further on. */
const FIRST_TRIES = 5;
const LATER_TRIES = 2;
/** A move that takes longer than this to show harmless is not harmless to a person either. */
const THREAT_NODES = 1500;
/** A seki that takes longer than this to tell from two eyes is still far off. */
const SEKI_NODES = 20_000;
/** So many of the moves that make a ko are compared. */
const KO_MOVES = 5;
/** Lines stop here, where what is left is mostly ko threats. A race goes on until stones come off. */
const LONGEST_LINE = 13;
const LONGEST_RACE = 61;

/** Whether the attacker, who can have a seki, gives the group two eyes by this move. */
export const throwsSekiAway = (reader: LifeReader, move: Point): boolean =>
  reader.isAttackersTurn &&
  reader.status(SEKI_NODES) === 'seki' &&
  reader.after([move], () => reader.status(SEKI_NODES)) === 'alive';

/**
 * The natural moves of a side that has lost the fight, and that its opponent has to answer, the most testing first.
 * There are none once the result is plain, and none gives up a seki. In a race every liberty is worth taking.
 */
export function resistances(reader: LifeReader, wanted = 1): Point[] {
  if (reader.isDead() !== null) return [];
  const tries = reader.line.length <= 3 ? FIRST_TRIES : LATER_TRIES;
  const likely = reader.likelyMoves().filter((move) => move !== PASS);
  const threats = reader.threats(true);
  const found: Point[] = [];
  for (const move of likely.slice(0, tries)) {
    const isThreat = reader.after([move, PASS], () => reader.wins(threats, THREAT_NODES)) !== false;
    if (isThreat && !throwsSekiAway(reader, move)) found.push(move);
    if (found.length === wanted) break;
  }
  const isRacing = reader.question.enclosure.isRace && !reader.settle(KO_THREATS.attacker, 0)?.maySeki;
  return found.length === 0 && isRacing ? likely.slice(0, 1) : found;
}

/** The winner's move where the result is clean: one that makes two eyes, if the group can do better than seki. */
export function winningMove(reader: LifeReader): Point | null {
  const threats = reader.threats(false);
  const isDoubtful = !reader.isAttackersTurn && reader.settle(threats)?.maySeki;
  return (isDoubtful ? reader.winningMove(threats, false) : null) ?? reader.winningMove(threats);
}

/** Each side plays what wins if it has the ko threats, until the ko has been taken and must be taken back. */
function koMove(reader: LifeReader): Point | null {
  const move = reader.winningMove(reader.fewestThreats());
  return move === PASS ? null : move;
}

/** The main line from the reader's position: the winner's best moves against the most testing resistance. */
export function lifeMainLine(reader: LifeReader, first?: Point): Point[] {
  const longest = reader.question.enclosure.isRace ? LONGEST_RACE : LONGEST_LINE;
  const start = reader.line.length;
  return reader.after(first === undefined ? [] : [first], () => {
    while (reader.isDead() === null) {
      const outcome = reader.outcome();
      const length = reader.line.length - start;
      if (outcome === 'unknown' || (length >= longest && outcome !== 'win')) break;
      const move =
        outcome === 'ko'
          ? koMove(reader)
          : outcome === 'win'
            ? winningMove(reader)
            : resistances(reader).at(0);
      if (move === null || move === undefined || move === PASS) break;
      reader.play(move);
    }
    return reader.line.slice(start);
  });
}

/**
 * In a ko: the moves that make the best one, those that come to the ko soonest first. A forcing move, or a wait
 * that the opponent cannot use, keeps the ko too but is not the point.
 */
export function koMoves(reader: LifeReader, most: number): { moves: Point[]; isComplete: boolean } {
  const threats = reader.fewestThreats(most);
  const found = reader.winningMove(threats);
  const { moves, isComplete } = reader.winningMoves(threats, most);
  const all = [...new Set([...moves, ...(found === null || found === PASS ? [] : [found])])];
  const delays = new Map(all.slice(0, KO_MOVES).map((move) => [move, movesToKo(reader, move)]));
  const delayOf = (move: Point): number => delays.get(move) ?? LONGEST_RACE;
  return { moves: all.sort((a, b) => delayOf(a) - delayOf(b)), isComplete };
}

function movesToKo(reader: LifeReader, first: Point): number {
  const line = lifeMainLine(reader, first);
  const taken = line.findIndex((_, i) =>
    reader.after(line.slice(0, i + 1), () => reader.position.ko !== null),
  );
  return taken < 0 ? LONGEST_LINE : taken;
}
