import { adjacentChains, allChains, chainsAt } from '../board/chain.ts';
import { EMPTY } from '../board/colour.ts';
import { diagonals, neighbours, PASS, xOf, yOf, type Point, type Size } from '../board/point.ts';
import { withCells, type Position } from '../board/position.ts';
import { readLadder } from '../reader/ladder.ts';
import { goalOf, type Question } from '../reader/question.ts';
import { captureLine } from '../reader/line.ts';
import { questionAfter, read } from '../reader/reader.ts';
import { weakestTarget } from '../reader/steps.ts';
import type { Draft } from './drafts.ts';
import { temptingMoves } from '../problem/level.ts';

/** A wall is drawn to this many points from the play, which is enough for it to look whole. */
const WALL_REACH = 2;
/** The moves of a failure that belong to the fight. The rest of a failed ladder crosses an empty board. */
const FAILURE_PLIES = 3;

/** The number of a king's moves from one point to another. */
export const spacing = (size: Size, a: Point, b: Point): number =>
  Math.max(Math.abs(xOf(size, a) - xOf(size, b)), Math.abs(yOf(size, a) - yOf(size, b)));

export const around = (size: Size, point: Point): Point[] => [
  ...neighbours(size, point),
  ...diagonals(size, point),
];

/** How many squares of four stones of one colour there are. */
export const clumpsIn = ({ cells, width }: Position): number =>
  cells.filter(
    (cell, point) =>
      cell !== EMPTY &&
      point % width < width - 1 &&
      [1, width, width + 1].every((step) => cells[point + step] === cell),
  ).length;

/** Where the tempting moves that fail are punished, and the stones that break the ladders among them. */
function failures(question: Question, answer: Point): { played: Point[]; breakers: Point[] } {
  const played: Point[] = [];
  const breakers: Point[] = [];
  for (const move of temptingMoves(question)) {
    const next = move === answer ? null : questionAfter(question, move);
    if (!next) continue;
    if (goalOf(question) === 'escape') {
      if (read(next, 'quick').verdict === 'captures') played.push(move, ...captureLine(next, 'quick'));
      continue;
    }
    const { path, breaker } = readLadder(next);
    played.push(move, ...path.slice(0, FAILURE_PLIES - 1));
    if (breaker !== null) breakers.push(breaker);
  }
  return { played, breakers };
}

/** The seeds, and the stones joined to them that lie within reach of the zone. */
export function walls(position: Position, seeds: readonly Point[], zone: readonly Point[]): Set<Point> {
  const kept = new Set(seeds.filter((point) => position.cells[point] !== EMPTY));
  for (const stone of kept) {
    for (const next of neighbours(position, stone)) {
      const isJoined = position.cells[next] === position.cells[stone];
      if (isJoined && zone.some((point) => spacing(position, point, next) <= WALL_REACH)) kept.add(next);
    }
  }
  return kept;
}

/** The stones whose loss would leave a gap in a wall: each touches two kept chains of its own colour. */
function links(position: Position, kept: ReadonlySet<Point>): Point[] {
  const bare = keepOnly(position, kept);
  return [...new Set([...kept].flatMap((stone) => diagonals(position, stone)))].filter((point) => {
    const colour = position.cells[point];
    if (colour === EMPTY || kept.has(point)) return false;
    return chainsAt(bare, diagonals(position, point)).filter((chain) => chain.colour === colour).length >= 2;
  });
}

export const keepOnly = (position: Position, kept: ReadonlySet<Point>): Position =>
  withCells(
    position,
    [...position.cells.keys()].filter((point) => !kept.has(point)),
    EMPTY,
  );

/**
 * The question with the stones that play no part cleared away, the barest diagram first and then fuller
 * ones. Each has to be solved again. A ladder breaker beyond `reach` of the answer goes too.
 */
export function* clearings(draft: Draft, reach: number): Generator<Question> {
  const { position, toPlay, targets, line, threat } = draft;
  const chains = chainsAt(position, targets);
  const stones = chains.flatMap((chain) => chain.stones);
  const { played, breakers } = failures(draft, line[0]);
  const heart = [...stones, ...chains.flatMap((chain) => chain.liberties)];
  const zone = [...new Set([...heart, ...line, ...threat, ...played])].filter((point) => point !== PASS);
  const touching = [
    ...zone.flatMap((point) => neighbours(position, point)),
    ...stones.flatMap((stone) => around(position, stone)),
  ];
  const pressing = chainsAt(position, touching)
    .filter(({ liberties }) => liberties.length <= weakestTarget(draft).liberties.length + 1)
    .flatMap((chain) =>
      adjacentChains(position, chain).flatMap((enemy) =>
        enemy.stones.filter((stone) =>
          neighbours(position, stone).some((next) => chain.stones.includes(next)),
        ),
      ),
    )
    .filter((stone) => zone.some((point) => spacing(position, point, stone) <= WALL_REACH));
  const near = heart
    .flatMap((point) => around(position, point))
    .flatMap((point) => [point, ...neighbours(position, point)]);

  let seeds = stones;
  let size = 0;
  for (const more of [touching, pressing, near]) {
    seeds = [...seeds, ...more];
    const kept = walls(position, [...seeds, ...links(position, walls(position, seeds, zone))], zone);
    for (const breaker of breakers) if (spacing(position, breaker, line[0]) <= reach) kept.add(breaker);
    if (kept.size > size) yield { position: keepOnly(position, kept), toPlay, targets };
    size = kept.size;
  }
}

/**
 * The chains that look idle, the furthest from the answer first: clear of the play, no part of a wall, and not
 * what the target cuts off or would join.
 */
function bystanders({ position, targets, line, threat }: Draft): (readonly Point[])[] {
  const fight = chainsAt(position, targets);
  const play = [...fight.flatMap(({ stones }) => stones), ...line, ...threat];
  const besiegers = fight.flatMap((chain) => adjacentChains(position, chain)).flatMap(({ stones }) => stones);
  const isInPlay = (stone: Point): boolean => play.some((point) => spacing(position, point, stone) <= 1);
  const isInWall = (stone: Point): boolean =>
    [...neighbours(position, stone), ...diagonals(position, stone)].some((next) => besiegers.includes(next));
  return allChains(position)
    .map(({ stones }) => stones)
    .filter((stones) => !stones.some((stone) => isInPlay(stone) || isInWall(stone)))
    .sort((a, b) => spacing(position, b[0], line[0]) - spacing(position, a[0], line[0]));
}

/** Takes off each idle chain, if `redraft` finds that the problem stands without it. */
export function trimmed(draft: Draft, redraft: (question: Question) => Draft | null): Draft {
  return bystanders(draft).reduce((best, stones) => {
    const { position, toPlay, targets } = best;
    return redraft({ position: withCells(position, stones, EMPTY), toPlay, targets }) ?? best;
  }, draft);
}
