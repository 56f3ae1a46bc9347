import { Board } from '../../board/board.ts';
import { chainsAt } from '../../board/chain.ts';
import { opposite } from '../../board/colour.ts';
import { neighbours, PASS, type Point } from '../../board/point.ts';
import { isLegal } from '../../board/rules.ts';
import { readMove } from '../../capture/reader.ts';
import { isSettled } from '../assess.ts';
import { commentOf, type KeyLine } from '../key.ts';
import { targetsAt } from '../targets.ts';
import type { Setup } from './setups.ts';

/** A stone that is captured on the way to two eyes is not what such a problem asks for. */
const ASKS_TO_LIVE = /\b(?:to|and) live\b|先活|做活|先生き|살리|사는|살기/i;
/** Each costs a reading, and a line that takes more chains than this is after the largest. */
const CANDIDATES = 4;

/** With marks on both colours, those on the opponent's stones are the target. */
export function markedTargets({ position, toPlay, marked }: Setup): Point[] {
  const enemies = marked.filter((point) => position.cells[point] === opposite(toPlay));
  return targetsAt(position, enemies.length > 0 ? enemies : marked);
}

/** The setup's enemy chains that a line captures: the largest first, and of equals the last to come off. */
function capturedBy({ position, toPlay }: Setup, { moves }: KeyLine): Point[] {
  const board = new Board(position).load(position);
  const taken = moves.flatMap((move, index) => {
    board.play(index % 2 === 0 ? toPlay : opposite(toPlay), move);
    return index % 2 === 0
      ? board.captured.filter((point) => position.cells[point] === opposite(toPlay))
      : [];
  });
  const chains = chainsAt(position, taken.toReversed()).sort((a, b) => b.stones.length - a.stones.length);
  return chains.map(({ stones }) => stones[0]);
}

const putInAtari = ({ position, toPlay }: Setup, move: Point): Point[] =>
  chainsAt(position, move === PASS ? [] : neighbours(position, move))
    .filter(({ colour, liberties }) => colour !== toPlay && liberties.length === 2)
    .map(({ stones }) => stones[0]);

/**
 * What the right lines capture. A defender who connects loses more than he must, and after a double atari he
 * chooses what to lose, so the target is the part that the answer really forces, where the reader finds one.
 */
export function capturedTargets(setup: Setup, right: readonly KeyLine[]): Point[] {
  const { position, toPlay } = setup;
  const captured = [...new Set(right.flatMap((line) => capturedBy(setup, line)))].slice(0, CANDIDATES);
  if (captured.length === 0 || ASKS_TO_LIVE.test(commentOf(setup.key))) return [];
  const [answer] = right[0].moves;
  const anyOf = [...new Set([...captured, ...putInAtari(setup, answer)])];
  const isForced = (targets: Point[]): boolean =>
    readMove({ position, toPlay, targets }, answer).verdict === 'captures' &&
    !isSettled({ position, toPlay, targets }, 'normal');
  const choices =
    anyOf.length > 1 && isLegal(position, toPlay, answer) ? [...captured.map((one) => [one]), anyOf] : [];
  return choices.find(isForced) ?? captured.slice(0, 1);
}
