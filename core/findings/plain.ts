import { chainsAt, type Chain } from '../board/chain.ts';
import { opposite } from '../board/colour.ts';
import { distance } from '../board/point.ts';
import type { Chance } from './chances.ts';
import type { Game } from './game.ts';
import { isTry, TRY_STEPS } from './manner.ts';
import { beliefIn, outlookOf, withMove } from './outlook.ts';
import { isSparse } from './prospects.ts';
import { fightsStarted, fightsWon } from './regret.ts';
import { stonesSwung, type Stake } from './stake.ts';
import { forWeight, isInAtari, MANY_STONES, weightOf, type WeakGroup } from './status.ts';

/** The stake for which one stone, two, or more are not left for an empty part of a sparse board. */
const LEAST_STAKE_ON_SPARSE_BOARD = {
  /** A ladder, a net or a snapback that was there to be played. */
  tesuji: [26, 6, 0],
  otherwise: [26, 15, 0],
};
/** So many stones are a real loss whatever the terrain says. */
export const PLAIN_STONES = 5;

/** Stones in atari need no reading, and are as hard to excuse as one more that does. */
const plainnessOf = (group: WeakGroup): number => weightOf(group) + Number(isInAtari(group));

/** Whether the move went to an empty part of a sparse board. */
export function isOpeningMove(game: Game, chance: Chance): boolean {
  const { colour, point, before } = game.turns[chance.turn];
  const enemies = before.cells.filter(
    (cell, near) => cell === -colour && distance(before, near, point) <= TRY_STEPS,
  );
  // Beside an enemy stone, a move may be worth a few stones, though never many.
  const mostEnemies = plainnessOf(chance.group) > MANY_STONES ? 1 : 0;
  return enemies.length <= mostEnemies && isSparse(before) && !isTry(game, chance);
}

/** The other stones whose fate the move took up: by a capture, an escape or a threat, or by the terrain. */
export function stonesTakenUp(game: Game, chance: Chance): number {
  const { turn, group } = chance;
  const { colour, point, before } = game.turns[turn];
  const forestalled = beliefIn(withMove(outlookOf(before), opposite(colour), point));
  const swung = chainsAt(before, stonesSwung(before, colour, game.beliefAt(turn + 1), forestalled));
  // On a sparse board, any move changes the terrain's mind about stones that it has nothing to do with.
  const isConcerned = ({ stones }: Chain): boolean =>
    stones.length > 1 && stones.some((stone) => distance(before, stone, point) <= TRY_STEPS);
  const stones = [
    ...(isSparse(before) ? swung.filter(isConcerned) : swung).flatMap((chain) => chain.stones),
    ...[...fightsWon(game, chance), ...fightsStarted(game, chance)].flatMap((other) => other.group.stones),
  ];
  return new Set(stones.filter((stone) => !group.stones.includes(stone))).size;
}

/** Whether the miss may be marked for the number of its stones, whatever it seems to have cost. */
export function isPlain(game: Game, chance: Chance, { points }: Stake): boolean {
  const weight = weightOf(chance.group);
  if (plainnessOf(chance.group) >= PLAIN_STONES) return true;
  const isTesuji = game.turns[chance.turn].colour !== chance.group.colour && !isInAtari(chance.group);
  return (
    points >= forWeight(LEAST_STAKE_ON_SPARSE_BOARD[isTesuji ? 'tesuji' : 'otherwise'], weight) &&
    isOpeningMove(game, chance)
  );
}
