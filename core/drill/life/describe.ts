import { chainsAt, type Chain } from '../../board/chain.ts';
import { EMPTY, type Colour } from '../../board/colour.ts';
import { neighbours, PASS, type Point } from '../../board/point.ts';
import { withCells, type Position } from '../../board/position.ts';
import { lifeMainLine } from '../../reader/life/line.ts';
import type { LifeQuestion } from '../../reader/life/question.ts';
import type { LifeReader } from '../../reader/life/reader.ts';
import { falseEyes } from '../../reader/life/technique.ts';
import type { Finish, Refutation } from '../judgement.ts';
import { momentAfter } from '../task.ts';

const defenderOf = ({ position, targets }: LifeQuestion): Colour => position.cells[targets[0]] as Colour;

/** Of the chains that these stones began in, those that are still on the board, as they now stand. */
const standing = ({ question, line, position }: LifeReader, stones: readonly Point[]): Chain[] =>
  chainsAt(position, momentAfter({ ...question, targets: stones }, line).targets);

const largest = (chains: readonly Chain[]): Chain | undefined =>
  chains.toSorted((a, b) => b.stones.length - a.stones.length)[0];

/** Whether the group's main chain has joined safe stones, or reached the open. */
function isOut(reader: LifeReader): boolean {
  const { area, defendersGround } = reader.question.enclosure;
  const main = largest(standing(reader, reader.question.targets));
  if (!main || reader.isDead() !== false) return false;
  return (
    main.stones.some((stone) => !area.includes(stone)) ||
    main.liberties.some((point) => defendersGround.includes(point))
  );
}

/** An eye that the line shows to be false, whose corners the attacker holds already and did not hold at the start. */
function spoiledEye(reader: LifeReader, line: readonly Point[]): Point | undefined {
  const { question, position } = reader;
  const defender = defenderOf(question);
  const isFalseIn = (stones: Position, eye: Point): boolean => {
    const open = neighbours(stones, eye).filter((next) => stones.cells[next] === EMPTY);
    return falseEyes(withCells(stones, open, defender), question.enclosure.area, defender).includes(eye);
  };
  const end = reader.after(line, () => reader.position);
  return [position, end]
    .flatMap((stones) => falseEyes(stones, question.enclosure.area, defender))
    .find((eye) => isFalseIn(position, eye) && !isFalseIn(question.position, eye));
}

/** The race as it stands with the loser to play. It is `close` if he would have won had the winner not answered. */
function lostRace(reader: LifeReader, at: Point, isClose: boolean): Refutation {
  const { targets, enclosure } = reader.question;
  const racers = [targets, enclosure.cutters].map((stones) => largest(standing(reader, stones)));
  const [own, theirs] = reader.isAttackersTurn ? racers.toReversed() : racers;
  const isByOne = isClose && own && theirs?.liberties.length === own.liberties.length + 1;
  return { kind: 'race', at, margin: isByOne ? 'liberty' : isClose ? 'move' : null };
}

/** Whether the line ends with the stones taken that the group was racing with. */
const takesRival = (reader: LifeReader, line: readonly Point[]): boolean => {
  const { cutters } = reader.question.enclosure;
  return reader.after(
    line,
    () => standing(reader, cutters).length < chainsAt(reader.question.position, cutters).length,
  );
};

/** Why the student has lost, in terms of the board after the reply `at`. The reader stands before that reply. */
export function refutationBy(reader: LifeReader, at: Point, answers: readonly Point[]): Refutation {
  const { question } = reader;
  const { isRace } = question.enclosure;
  const isVital = reader.line.length === 1 && answers.includes(at);
  const isClose = isRace && at !== PASS && reader.outcomeOf(PASS) === 'loss';
  return reader.after([at], (): Refutation => {
    const line = lifeMainLine(reader);
    if (reader.isAttackersTurn) {
      if (reader.status() === 'seki') return { kind: 'seki', at };
      if (isOut(reader)) return { kind: 'gets-out', at };
      return isRace && takesRival(reader, line)
        ? lostRace(reader, at, isClose)
        : { kind: 'lives', at, isVital };
    }
    if (momentAfter(question, reader.line).isDecided) return { kind: 'taken', at };
    if (isRace) return lostRace(reader, at, isClose);
    const eye = spoiledEye(reader, line);
    return eye === undefined ? { kind: 'dies', at, isVital } : { kind: 'false-eye', at, eye };
  });
}

/** How the student has won. The reader stands after his last move. */
export function finishOf(reader: LifeReader): Finish {
  const { question } = reader;
  const { isRace, cutters } = question.enclosure;
  if (reader.isAttackersTurn) {
    const status = reader.status();
    if (status === 'seki') return { kind: 'seki' };
    if (isRace && cutters.length > 0 && takesRival(reader, [])) return { kind: 'race' };
    return { kind: isOut(reader) ? 'out' : 'alive' };
  }
  if (isRace) return { kind: 'race' };
  const eye = spoiledEye(reader, []);
  return eye === undefined ? { kind: 'dead' } : { kind: 'false-eye', eye };
}
