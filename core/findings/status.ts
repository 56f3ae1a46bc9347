import type { Chain } from '../board/chain.ts';
import { EMPTY, opposite, type Colour } from '../board/colour.ts';
import { neighbours, PASS, type Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import type { Question } from '../reader/question.ts';
import { directDefences } from '../reader/replies.ts';
import { questionAfter, read, type Purpose, type Reading } from '../reader/reader.ts';

/** What a fight is about: one chain, or the two chains of a double atari, either of which will do. */
export interface WeakGroup {
  readonly colour: Colour;
  readonly chains: readonly Chain[];
  /** The first stone of each chain. */
  readonly targets: readonly Point[];
  readonly stones: readonly Point[];
}

/** Stones whose fate goes to whoever moves first. */
export interface Unsettled {
  readonly state: 'unsettled';
  readonly attack: Point;
  readonly defence: Point;
}

/** `unclear` is a ko, or more than the scan can read. */
export type Status = Unsettled | { readonly state: 'safe' | 'caught' | 'unclear' };
export type State = Status['state'];

/** Fewer stones than this are given up all the time, and matter only for what they cut. */
export const MANY_STONES = 3;

/** How far a player reads for one stone, for two, and for more: from a ladder or a net to a few quiet moves. */
const READING: readonly Purpose[] = ['scan-stone', 'scan-pair', 'scan-group'];
/** Stones with liberties to spare are read only if at most so many empty points lie beyond those. */
const MOST_ROOM = 3;

export const weakGroupOf = (...chains: Chain[]): WeakGroup => ({
  colour: chains[0].colour,
  chains,
  targets: chains.map(({ stones }) => stones[0]),
  stones: chains.flatMap(({ stones }) => stones),
});

/** Its stones. A double atari takes only the lesser chain, but breaks through, which is worth a stone more. */
export const weightOf = ({ chains }: WeakGroup): number =>
  Math.min(...chains.map(({ stones }) => stones.length)) + chains.length - 1;

export const isInAtari = ({ chains }: WeakGroup): boolean => chains[0].liberties.length === 1;

/** The entry for a weight, in a table that starts at one stone and whose last entry stands for the rest. */
export const forWeight = <T>(table: readonly T[], weight: number): T =>
  table[Math.min(weight, table.length) - 1];

function roomOf(position: Position, { liberties }: Chain): number {
  const beyond = liberties.flatMap((liberty) => neighbours(position, liberty));
  return new Set(beyond.filter((point) => position.cells[point] === EMPTY && !liberties.includes(point)))
    .size;
}

/** Whether a chain is short enough of liberties, for its size, to be worth reading. */
export function isPressed(position: Position, chain: Chain): boolean {
  const { stones, liberties } = chain;
  const ample = stones.length === 1 ? 3 : 4;
  if (liberties.length !== ample) return liberties.length < ample;
  return stones.length !== 2 && roomOf(position, chain) <= MOST_ROOM;
}

/** An extension or a capture that works is the defence that a player would choose, and is soon read. */
function readDefence(question: Question, purpose: Purpose): Pick<Reading, 'verdict' | 'move'> {
  const direct = directDefences(question).find(({ point }) => {
    const next = questionAfter(question, point);
    return next !== null && read(next, purpose).verdict === 'escapes';
  });
  if (direct) return { verdict: 'escapes', move: direct.point };
  return read(question, purpose);
}

export function readStatus(position: Position, group: WeakGroup): Status {
  const { colour, targets } = group;
  const purpose = forWeight(READING, weightOf(group));
  const attack = read({ position, toPlay: opposite(colour), targets }, purpose);
  if (attack.verdict === 'escapes' || attack.verdict === 'unknown') return { state: 'safe' };
  if (attack.verdict === 'ko') return { state: 'unclear' };
  const defence = readDefence({ position, toPlay: colour, targets }, purpose);
  if (defence.verdict === 'captures') return { state: 'caught' };
  if (defence.verdict !== 'escapes' || attack.move === null || defence.move === null)
    return { state: 'unclear' };
  if (attack.move === PASS || defence.move === PASS) return { state: 'unclear' };
  return { state: 'unsettled', attack: attack.move, defence: defence.move };
}
