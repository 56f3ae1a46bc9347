import type { Colour } from '../board/colour.ts';
import type { Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import type { Override } from './overrides.ts';
import type { Group } from './terrain.ts';

/** The user's word that a group of a game is dead or alive. */
export interface Ruling {
  readonly colour: Colour;
  readonly stones: readonly Point[];
  readonly isDead: boolean;
  /** The number of moves that had been played. */
  readonly move: number;
}

/**
 * A ruling holds from its move on, and earlier wherever the group already stands whole. So a group that is
 * marked dead at the end is not taken for dead in the opening, when it was one healthy stone.
 */
export const overridesAt = (rulings: readonly Ruling[], { cells }: Position, move: number): Override[] =>
  rulings
    .filter((ruling) => move >= ruling.move || ruling.stones.every((stone) => cells[stone] === ruling.colour))
    .flatMap(({ colour, stones, isDead }) => stones.map((point) => ({ point, colour, isDead })));

/** The rulings after a group is turned from alive to dead, or back. Turning it back again withdraws the ruling. */
export function overrule(
  rulings: readonly Ruling[],
  { colour, stones, isDead }: Group,
  move: number,
): Ruling[] {
  const others = rulings.filter(
    (ruling) => ruling.colour !== colour || ruling.stones.join() !== stones.join(),
  );
  const isWithdrawn = rulings.some((ruling) => !others.includes(ruling) && ruling.isDead === isDead);
  return isWithdrawn ? others : [...others, { colour, stones, isDead: !isDead, move }];
}
