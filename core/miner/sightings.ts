import { Board } from '../board/board.ts';
import { chainAt, chainsAt, type Chain } from '../board/chain.ts';
import { EMPTY, opposite } from '../board/colour.ts';
import { diagonals, distance, neighbours, PASS, type Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { play } from '../board/rules.ts';
import type { Question } from '../reader/question.ts';
import { applyNode, mainLine, moveOf, sizeOf } from '../record/replay.ts';
import type { GameNode } from '../record/tree.ts';

/** A chain that is short of liberties, with its attacker to play whoever's turn it really was. */
export interface Sighting {
  readonly attack: Question;
  readonly target: Chain;
  /** The number of moves that the game had reached. */
  readonly move: number;
  /** Whether the attacker has been given a move. Only a ladder or a tesuji is worth that. */
  readonly isAltered?: boolean;
}

const MAX_LIBERTIES = 3;
/** A larger chain is a group's life and death, and does not fit a diagram. */
const MAX_STONES = 9;

/** Whether the shape has the makings of a snapback or a connect-and-die: a mouth, or a weak friend to join. */
export function isDamezumari(position: Position, target: Chain): boolean {
  if (target.stones.length < 2) return false;
  return target.liberties.some((liberty) => {
    const beside = neighbours(position, liberty);
    const isMouth =
      beside.every((next) => position.cells[next] !== -target.colour) &&
      beside.filter((next) => position.cells[next] === EMPTY).length === 1;
    const friends = beside.filter(
      (next) => position.cells[next] === target.colour && !target.stones.includes(next),
    );
    return isMouth || chainsAt(position, friends).some((friend) => friend.liberties.length <= MAX_LIBERTIES);
  });
}

const isInReach = ({ stones, liberties }: Chain): boolean =>
  liberties.length >= 2 && liberties.length <= MAX_LIBERTIES && stones.length <= MAX_STONES;

const sight = (position: Position, target: Chain, move: number): Sighting => ({
  attack: { position, toPlay: opposite(target.colour), targets: [target.stones[0]] },
  target,
  move,
});

/**
 * Strong players mend a shape just before it fails. So this gives the attacker one more move, joined to his
 * own stones, as if the defender had played elsewhere: on a third liberty, or else beside one of the two.
 */
function* oneMoveAway(position: Position, target: Chain, move: number): Generator<Sighting> {
  const { cells } = position;
  const { liberties, colour } = target;
  const isTight = liberties.length === 2;
  if (!isTight && !isDamezumari(position, target)) return;
  const beyond = liberties
    .flatMap((liberty) => neighbours(position, liberty))
    .filter((next) => !liberties.includes(next));
  for (const point of isTight ? new Set(beyond) : liberties) {
    if (cells[point] !== EMPTY || neighbours(position, point).every((next) => cells[next] !== -colour))
      continue;
    const played = play(position, opposite(colour), point);
    if (!played.legal || played.captured.length > 0) continue;
    const [filler, tightened] = [point, target.stones[0]].map((stone) => chainAt(played.position, stone));
    if (filler && tightened && filler.liberties.length >= MAX_LIBERTIES) {
      yield { ...sight(played.position, tightened, move), isAltered: true };
    }
  }
}

/** Strong players leave a cut only where the cutting stone can be taken. This makes the cuts beside a move. */
function* cutsNear(position: Position, point: Point, move: number): Generator<Sighting> {
  const { cells } = position;
  for (const corner of diagonals(position, point).filter((each) => cells[each] === cells[point])) {
    const gaps = neighbours(position, point).filter((next) => distance(position, next, corner) === 1);
    const [cut, support] = cells[gaps[0]] === EMPTY ? gaps : gaps.toReversed();
    const cutter = cells[support];
    if (cells[cut] !== EMPTY || cutter === EMPTY || cutter === cells[point]) continue;
    const played = play(position, cutter, cut);
    const target = played.legal && played.captured.length === 0 ? chainAt(played.position, cut) : null;
    if (played.legal && target && isInReach(target)) yield sight(played.position, target, move);
  }
}

/** The double ataris beside a move: two chains with two liberties each, one of which they share. */
function* forksOf(position: Position, target: Chain, move: number): Generator<Sighting> {
  if (target.liberties.length !== 2) return;
  const alone = sight(position, target, move);
  for (const shared of target.liberties) {
    for (const other of chainsAt(position, neighbours(position, shared))) {
      const isTwin = other.colour === target.colour && other.liberties.length === 2;
      if (!isTwin || other.liberties.every((liberty) => target.liberties.includes(liberty))) continue;
      const [larger, smaller] = [target, other].sort((a, b) => b.stones.length - a.stones.length);
      const targets = [larger.stones[0], smaller.stones[0]];
      yield { attack: { ...alone.attack, targets }, target: larger, move };
    }
  }
}

/** Most chains have room to spare, and the stones on a point and beside it show that without a full count. */
function hasRoom(position: Position, stone: Point): boolean {
  const { cells } = position;
  const isEmpty = (point: Point): boolean => cells[point] === EMPTY;
  const own = [stone, ...neighbours(position, stone).filter((next) => cells[next] === cells[stone])];
  return new Set(own.flatMap((each) => neighbours(position, each).filter(isEmpty))).size > MAX_LIBERTIES;
}

/** The chains that each move of a game's main line leaves with two or three liberties. */
export function* sightings(root: GameNode): Generator<Sighting> {
  const board = new Board(sizeOf(root));
  let move = 0;
  for (const node of mainLine(root)) {
    applyNode(board, node);
    const point = moveOf(board, node)?.point;
    if (point === undefined) continue;
    move++;
    if (point === PASS || board.ko) continue;
    const position = board.toPosition();
    const touched = [point, ...neighbours(board, point)].filter(
      (each) => position.cells[each] && !hasRoom(position, each),
    );
    for (const target of chainsAt(position, touched)) {
      if (!isInReach(target)) continue;
      yield* forksOf(position, target, move);
      yield sight(position, target, move);
      yield* oneMoveAway(position, target, move);
    }
    yield* cutsNear(position, point, move);
  }
}
