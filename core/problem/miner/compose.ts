import { allChains, chainAt } from '../../board/chain.ts';
import { BLACK, EMPTY, opposite, WHITE, type Cell } from '../../board/colour.ts';
import {
  diagonals,
  distance,
  isOnBoard,
  lineOf,
  neighbours,
  pointAt,
  xOf,
  yOf,
  type Point,
} from '../../board/point.ts';
import { emptyPosition, withCells, type Position } from '../../board/position.ts';
import { ladderWorks } from '../../capture/ladder.ts';
import type { Question } from '../../capture/question.ts';
import { spacing } from './clear.ts';
import type { Sighting } from './sightings.ts';

/** With more stones added than this, a shape would no longer look like a game's. */
const MAX_ADDED = 3;
/** A net is drawn round a few cutting stones. More make a clump. */
const MAX_NETTED = 5;
/** A wall is carried to the centre as far as this from the target. */
const WALL_REACH = 2;

/** The question on a reworked board, unless the change has left some chain without a liberty. */
function reworked(from: Sighting, position: Position, stone: Point): Sighting[] {
  const target = chainAt(position, stone);
  if (!target || target.liberties.length !== 2) return [];
  if (allChains(position).some(({ liberties }) => liberties.length === 0)) return [];
  const attack = { position, toPlay: from.attack.toPlay, targets: [target.stones[0]] };
  return [{ attack, target, move: from.move, isAltered: true }];
}

/** Takes back an atari and the target's answer, so that the snapback has to be foreseen. */
function oneExchangeEarlier(snapback: Sighting): Sighting[] {
  const { position, toPlay } = snapback.attack;
  const { stones } = snapback.target;
  return stones.flatMap((answer) => {
    const rest = stones.filter((stone) => stone !== answer);
    if (rest.length < 2) return [];
    return rest.flatMap((stone) =>
      neighbours(position, stone)
        .filter((atari) => position.cells[atari] === toPlay)
        .flatMap((atari) => reworked(snapback, withCells(position, [answer, atari], EMPTY), stone)),
    );
  });
}

/**
 * Where two of the target's liberties lie side by side, makes one a mouth to throw into, and closes the ways
 * round the other, which leaves a snapback. Every stone that is added touches one of its own colour.
 */
export function snapbacksFrom(sighting: Sighting): Sighting[] {
  const { position, toPlay } = sighting.attack;
  const { liberties, stones, colour } = sighting.target;
  const beside = (point: Point, cell: Cell): Point[] =>
    neighbours(position, point).filter((next) => position.cells[next] === cell);
  const isSupported = (point: Point, cell: Cell): boolean =>
    [...neighbours(position, point), ...diagonals(position, point)].some(
      (next) => position.cells[next] === cell && !stones.includes(next),
    );
  const withMouth = (mouth: Point, lip: Point): Sighting[] => {
    const jaws = beside(mouth, EMPTY).filter((point) => point !== lip);
    const gaps = [...new Set([...liberties, ...beside(lip, EMPTY)])].filter(
      (point) => point !== mouth && point !== lip,
    );
    if (jaws.length > 1 || jaws.length + gaps.length > MAX_ADDED || jaws.some((jaw) => gaps.includes(jaw)))
      return [];
    if (!jaws.every((jaw) => isSupported(jaw, colour)) || !gaps.every((gap) => isSupported(gap, toPlay)))
      return [];
    return reworked(sighting, withCells(withCells(position, gaps, toPlay), jaws, colour), stones[0]);
  };
  if (stones.length < 2) return [];
  return liberties
    .filter((mouth) => beside(mouth, toPlay).length === 0)
    .flatMap((mouth) =>
      beside(mouth, EMPTY).flatMap((lip) => (liberties.includes(lip) ? withMouth(mouth, lip) : [])),
    )
    .filter(({ attack }) => ladderWorks(attack))
    .flatMap((snapback) => [...oneExchangeEarlier(snapback), snapback]);
}

/** The target and the walls that touch it, without whatever lies in front of the point `net`. */
function cutOut({ attack: { position }, target }: Sighting, head: Point, net: Point): Map<Point, Cell> {
  const along = (of: typeof xOf, point: Point): number =>
    (of(position, point) - of(position, head)) * (of(position, net) - of(position, head));
  const isWanted = (point: Point): boolean =>
    position.cells[point] !== EMPTY &&
    (along(xOf, point) < 0 || along(yOf, point) < 0) &&
    target.stones.some((stone) => spacing(position, stone, point) <= WALL_REACH);
  const touching = target.stones.flatMap((stone) => [
    ...neighbours(position, stone),
    ...diagonals(position, stone),
  ]);
  const kept = new Set([...target.stones, ...touching.filter(isWanted)]);
  for (const stone of kept) {
    for (const next of neighbours(position, stone)) {
      if (position.cells[next] === position.cells[stone] && isWanted(next)) kept.add(next);
    }
  }
  return new Map([...kept].map((stone) => [stone, position.cells[stone]]));
}

/**
 * Where the target's two liberties lie at right angles, sets it up to be netted: the flanks are closed, and
 * the shape is carried to the centre of an empty board, where the edge offers no other way to take it.
 */
export function netFrom(sighting: Sighting): Question | null {
  const { position, toPlay } = sighting.attack;
  const { liberties, stones } = sighting.target;
  if (liberties.length !== 2 || stones.length > MAX_NETTED) return null;
  const head = stones.find((stone) => liberties.every((liberty) => distance(position, stone, liberty) === 1));
  if (head === undefined || spacing(position, liberties[0], liberties[1]) !== 1) return null;
  if (stones.some((stone) => lineOf(position, stone) === 1)) return null;
  const net = liberties[0] + liberties[1] - head;
  const shape = cutOut(sighting, head, net);
  for (const flank of liberties.map((liberty) => 2 * liberty - net)) {
    if (shape.get(flank) !== opposite(toPlay)) shape.set(flank, toPlay);
  }

  const [dx, dy] = [(position.width >> 1) - xOf(position, net), (position.height >> 1) - yOf(position, net)];
  if (
    ![...shape.keys()].every((point) =>
      isOnBoard(position, xOf(position, point) + dx, yOf(position, point) + dy),
    )
  )
    return null;
  const shift = pointAt(position, dx, dy);
  const moved = (cell: Cell): Point[] =>
    [...shape].flatMap(([point, held]) => (held === cell ? [point + shift] : []));
  const centred = withCells(withCells(emptyPosition(position), moved(BLACK), BLACK), moved(WHITE), WHITE);
  return reworked(sighting, centred, head + shift).at(0)?.attack ?? null;
}
