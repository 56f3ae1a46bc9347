import { chainsAt, type Chain } from '../board/chain.ts';
import { EMPTY, opposite } from '../board/colour.ts';
import { neighbours, type Point } from '../board/point.ts';
import { play } from '../board/rules.ts';
import type { LifeQuestion } from '../reader/life/question.ts';

/** What makes a fight for life hard for a person, on the scale of the capture problems. */
const WEIGHTS = {
  /** Each point of the eye space is a move to consider at every turn, and so, less often, is each point at its rim. */
  room: 0.17,
  rim: 0.1,
  /** Each chain of the group brings a cut, and liberties of its own to count. */
  chain: 0.2,
  /** Each move that has to be foreseen. */
  ply: 0.09,
  /** Beginners look first at the moves that extend from their own stones, and last at those that give stones away. */
  apart: 0.45,
  sacrifice: 0.45,
  ko: 0.6,
  /** An enemy stone that is inside already points at the vital point. */
  hint: -0.15,
  /** In a race: each liberty to count, and a first move that fills none. */
  liberty: 0.22,
  indirect: 0.6,
} as const;

/** The rest of a longer line is only the filling of liberties. */
const LONGEST_READ = 13;
/** A wide choice matters less where the answer is plain at once: it counts for this share, and in full by move 6. */
const SHALLOWEST = 0.7;
const DEEPER = 0.05;
const MOST_HINTS = 3;
/** The barest race, of two liberties against two, starts here. */
const RACE_START = -0.3;

/** How often the side to play has stones taken that it played in the line, and whether the line has a ko. */
function replay(
  { position, toPlay }: LifeQuestion,
  line: readonly Point[],
): [sacrifices: number, ko: boolean] {
  const own = new Set<Point>();
  let sacrifices = 0;
  for (const [i, move] of line.entries()) {
    const played = play(position, i % 2 === 0 ? toPlay : opposite(toPlay), move);
    if (!played.legal) break;
    if (i % 2 === 0) own.add(move);
    else if (played.captured.some((stone) => own.has(stone))) sacrifices++;
    position = played.position;
  }
  return [sacrifices, position.ko !== null];
}

function siegeDifficulty({ position, targets, enclosure: { area } }: LifeQuestion): number {
  const { cells } = position;
  const empties = area.filter((point) => cells[point] === EMPTY);
  const room = empties.filter((point) => neighbours(position, point).every((next) => area.includes(next)));
  const hints = area.filter((point) => cells[point] === -cells[targets[0]]);
  return (
    room.length * WEIGHTS.room +
    (empties.length - room.length) * WEIGHTS.rim +
    targets.length * WEIGHTS.chain +
    Math.min(hints.length, MOST_HINTS) * WEIGHTS.hint
  );
}

function raceDifficulty({ position, toPlay, targets, enclosure }: LifeQuestion, first: Point): number {
  const racers = chainsAt(position, [...targets, ...enclosure.cutters]);
  const libertiesOf = (chains: readonly Chain[]): Set<Point> =>
    new Set(chains.flatMap(({ liberties }) => liberties));
  const isDirect = libertiesOf(racers.filter(({ colour }) => colour !== toPlay)).has(first);
  return (
    RACE_START +
    libertiesOf(racers).size * WEIGHTS.liberty +
    (racers.length - 2) * WEIGHTS.chain +
    (isDirect ? 0 : WEIGHTS.indirect)
  );
}

/** How hard a question of life and death, or a race, is for a person, given its main line. */
export function lifeDifficulty(question: LifeQuestion, line: readonly Point[]): number {
  const { position, toPlay, enclosure } = question;
  const [first] = line;
  const [sacrifices, isKo] = replay(question, line);
  const isApart =
    line.length > 0 && neighbours(position, first).every((next) => position.cells[next] !== toPlay);
  const breadth = enclosure.isRace ? raceDifficulty(question, first) : siegeDifficulty(question);
  return (
    breadth * Math.min(1, SHALLOWEST + line.length * DEEPER) +
    Math.min(line.length, LONGEST_READ) * WEIGHTS.ply +
    sacrifices * WEIGHTS.sacrifice +
    (isApart ? WEIGHTS.apart : 0) +
    (isKo ? WEIGHTS.ko : 0)
  );
}
