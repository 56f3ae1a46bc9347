import { chainAt } from '../board/chain.ts';
import type { Colour } from '../board/colour.ts';
import type { Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import type { Line } from '../record/line.ts';

/** The user's word on a chain. It holds in every position that has a stone of that colour on that point. */
export interface Override {
  readonly point: Point;
  readonly colour: Colour;
  readonly isDead: boolean;
}

/** Whether each overruled stone is dead. Where two overrides meet in one chain, the later wins. */
export function overruledStones(position: Position, overrides: readonly Override[]): Map<Point, boolean> {
  const fates = new Map<Point, boolean>();
  for (const { point, colour, isDead } of overrides.toReversed()) {
    if (position.cells[point] !== colour || fates.has(point)) continue;
    for (const stone of chainAt(position, point)?.stones ?? []) fates.set(stone, isDead);
  }
  return fates;
}

/** The user's word that a group of a game is dead or alive. */
export interface Ruling {
  readonly colour: Colour;
  readonly stones: readonly Point[];
  readonly isDead: boolean;
  /** The number of moves that had been played. */
  readonly move: number;
  /** Those moves, if they are off the main line. The ruling then holds only where they have been played. */
  readonly variation?: readonly Point[];
}

/** The points played on a line, up to and with a step. */
export const movesTo = ({ steps }: Line, index: number): Point[] =>
  steps.slice(0, index + 1).flatMap(({ move }) => move?.point ?? []);

/** A ruling that was made on the main line bears on every line. */
export const bearsOn = ({ variation = [] }: Ruling, moves: readonly Point[]): boolean =>
  variation.every((point, index) => moves[index] === point);

/**
 * A ruling holds from its move on, and on the main line earlier too, wherever the group already stands whole. So a
 * group that is marked dead at the end is not taken for dead in the opening, when it was one healthy stone.
 */
export const overridesAt = (
  rulings: readonly Ruling[],
  { cells }: Position,
  moves: readonly Point[],
): Override[] =>
  rulings
    .filter((ruling) => bearsOn(ruling, moves))
    .filter(
      ({ colour, stones, move }) => moves.length >= move || stones.every((stone) => cells[stone] === colour),
    )
    .flatMap(({ colour, stones, isDead }) => stones.map((point) => ({ point, colour, isDead })));

/** The rulings after a group is turned from alive to dead, or back. Turning it back again withdraws the ruling. */
export function overrule(
  rulings: readonly Ruling[],
  { colour, stones, isDead }: Pick<Ruling, 'colour' | 'stones' | 'isDead'>,
  moves: readonly Point[],
  isMainLine: boolean,
): Ruling[] {
  const isOfThisLine = (ruling: Ruling): boolean => (ruling.variation ? bearsOn(ruling, moves) : isMainLine);
  const others = rulings.filter(
    (ruling) => !isOfThisLine(ruling) || ruling.colour !== colour || ruling.stones.join() !== stones.join(),
  );
  const isWithdrawn = rulings.some((ruling) => !others.includes(ruling) && ruling.isDead === isDead);
  const made = { colour, stones, isDead: !isDead, move: moves.length };
  return isWithdrawn ? others : [...others, isMainLine ? made : { ...made, variation: moves }];
}
