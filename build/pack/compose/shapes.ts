import { allChains } from '../../../core/board/chain.ts';
import { EMPTY } from '../../../core/board/colour.ts';
import {
  diagonals,
  isOnBoard,
  lineOf,
  neighbours,
  pointAt,
  xOf,
  yOf,
  type Point,
} from '../../../core/board/point.ts';
import { withCells, type Position } from '../../../core/board/position.ts';
import type { Question } from '../../../core/reader/question.ts';
import { weakestTarget } from '../../../core/reader/steps.ts';
import { keepOnly, spacing, walls } from '../../../core/miner/clear.ts';
import type { Sighting } from '../../../core/miner/sightings.ts';
import { reworked } from './rework.ts';

/** A net is drawn round a few cutting stones. More make a clump. */
const MAX_NETTED = 4;
/** Nearer the edge than this line, a target is taken by driving it there, and needs no net. */
const LOWEST_LINE = 3;

/** The target and the walls that touch it, on an empty board. */
function cutOut({ attack, target: { stones } }: Sighting): Question {
  const { position } = attack;
  const touching = stones.flatMap((stone) => [...neighbours(position, stone), ...diagonals(position, stone)]);
  return { ...attack, position: keepOnly(position, walls(position, [...stones, ...touching], stones)) };
}

/** The same stones in the middle of the board, where the edge offers no other way to take them. */
function centred(attack: Question): Question[] {
  const { position, targets } = attack;
  const [liberty] = weakestTarget(attack).liberties;
  const dx = (position.width >> 1) - xOf(position, liberty);
  const dy = (position.height >> 1) - yOf(position, liberty);
  const fits = position.cells.every(
    (cell, point) =>
      cell === EMPTY || isOnBoard(position, xOf(position, point) + dx, yOf(position, point) + dy),
  );
  if (!fits) return [];
  const shift = pointAt(position, dx, dy);
  const cells = position.cells.map((_, point) => position.cells[point - shift] ?? EMPTY);
  return reworked(attack, { ...position, cells }, targets[0] + shift);
}

/** The points where one more stone would carry the attacker's wall on past a liberty. */
function flanksOf(attack: Question): Point[] {
  const { position, toPlay } = attack;
  const { stones, liberties } = weakestTarget(attack);
  return [...new Set(stones.flatMap((stone) => diagonals(position, stone)))].filter((point) => {
    const next = neighbours(position, point);
    return (
      position.cells[point] === EMPTY &&
      !liberties.includes(point) &&
      next.some((each) => liberties.includes(each)) &&
      next.some((each) => position.cells[each] === toPlay)
    );
  });
}

const hasNoAtari = (position: Position): boolean =>
  allChains(position).every(({ liberties }) => liberties.length > 1);

/** The target in the open with its own walls, as they stand and with one flank or two closed, to be netted. */
export function netShapesFrom(sighting: Sighting): Question[] {
  const { position } = sighting.attack;
  const { stones } = sighting.target;
  if (stones.length > MAX_NETTED || stones.some((stone) => lineOf(position, stone) < LOWEST_LINE)) return [];
  return centred(cutOut(sighting)).flatMap((shape) => {
    const flanks = flanksOf(shape);
    const pairs = flanks.flatMap((one, i) => flanks.slice(i + 1).map((other) => [one, other]));
    return [[], ...flanks.map((flank) => [flank]), ...pairs.filter(([a, b]) => spacing(position, a, b) > 1)]
      .map((added) => ({ ...shape, position: withCells(shape.position, added, shape.toPlay) }))
      .filter((each) => hasNoAtari(each.position));
  });
}
