import { Board } from '../../board/board.ts';
import { adjacentChains, chainsAt } from '../../board/chain.ts';
import { opposite } from '../../board/colour.ts';
import { distance, neighbours, PASS, type Point } from '../../board/point.ts';
import { isLegal } from '../../board/rules.ts';
import { readMove } from '../../reader/reader.ts';
import { isSettled } from '../assess.ts';
import type { KeyLine } from '../key.ts';
import { targetsAt } from '../problem.ts';
import type { Setup } from './setups.ts';

/** Each costs a reading, and a line that takes more chains than this is after the largest. */
const CANDIDATES = 4;

/** A net or a ladder's first atari is played within this many steps of its prey. */
const REACH = 3;

/**
 * With marks on both colours, those on the opponent's stones are the target. A triangle that the right lines
 * never come near only points something out, such as the last move.
 */
export function markedTargets({ position, toPlay, marked, key }: Setup, right: readonly KeyLine[]): Point[] {
  const enemies = marked.filter((point) => position.cells[point] === opposite(toPlay));
  const targets = targetsAt(position, enemies.length > 0 ? enemies : marked);
  if (key.properties.MA || right.length === 0) return targets;
  const chains = chainsAt(position, targets);
  const fight = [...chains, ...chains.flatMap((chain) => adjacentChains(position, chain))];
  const isNear = (move: Point): boolean =>
    move !== PASS &&
    fight.some(({ stones }) => stones.some((stone) => distance(position, stone, move) <= REACH));
  return right.some(({ moves }) => moves.some(isNear)) ? targets : [];
}

/** The stones that each of the solver's moves takes. */
function capturesOf({ position, toPlay }: Setup, { moves }: KeyLine): Point[][] {
  const board = new Board(position).load(position);
  return moves.map((move, index) => {
    board.play(index % 2 === 0 ? toPlay : opposite(toPlay), move);
    return index % 2 === 0
      ? board.captured.filter((point) => position.cells[point] === opposite(toPlay))
      : [];
  });
}

/** The setup's enemy chains that a line captures: the largest first, and of equals the last to come off. */
function capturedBy(setup: Setup, line: KeyLine): Point[] {
  const { position } = setup;
  const taken = capturesOf(setup, line).flat();
  const chains = chainsAt(position, taken.toReversed()).sort((a, b) => b.stones.length - a.stones.length);
  return chains.map(({ stones }) => stones[0]);
}

const lastOwnMove = ({ moves }: KeyLine): number => moves.length - 2 + (moves.length % 2);

/** Where the solver has more to do after a capture, it was only a step on the way. */
export const takenInPassing = (setup: Setup, right: readonly KeyLine[]): Set<Point> =>
  new Set(right.flatMap((line) => capturesOf(setup, line).slice(0, lastOwnMove(line)).flat()));

const putInAtari = ({ position, toPlay }: Setup, move: Point): Point[] =>
  chainsAt(position, move === PASS ? [] : neighbours(position, move))
    .filter(({ colour, liberties }) => colour !== toPlay && liberties.length === 2)
    .map(({ stones }) => stones[0]);

/**
 * What the right lines end by capturing. A defender who connects loses more than he must, and after a double atari he
 * chooses what to lose, so the target is the part that the answer really forces, where the reader finds one.
 */
export function capturedTargets(setup: Setup, right: readonly KeyLine[]): Point[] {
  const { position, toPlay } = setup;
  const inPassing = takenInPassing(setup, right);
  const captured = [...new Set(right.flatMap((line) => capturedBy(setup, line)))]
    .filter((stone) => !inPassing.has(stone))
    .slice(0, CANDIDATES);
  if (captured.length === 0) return [];
  const [answer] = right[0].moves;
  const anyOf = [...new Set([...captured, ...putInAtari(setup, answer)])];
  const isForced = (targets: Point[]): boolean =>
    readMove({ position, toPlay, targets }, answer).verdict === 'captures' &&
    !isSettled({ position, toPlay, targets }, 'quick');
  const choices =
    anyOf.length > 1 && isLegal(position, toPlay, answer) ? [...captured.map((one) => [one]), anyOf] : [];
  return choices.find(isForced) ?? captured.slice(0, 1);
}
