import type { Chain } from '../../board/chain.ts';
import { distance, PASS, type Point, type Size } from '../../board/point.ts';
import type { Chance } from './chances.ts';
import type { Game } from './game.ts';
import { sizeOfMove, stakeOf } from './stake.ts';

/** A move this near a chain is a try at its fight, and a reply this near a move answers it. */
const LOCAL = 2;
/** A ko is still being fought this many moves after it was last taken. */
const KO_MOVES = 3;
/** A miss must be this many times the size of another fight that the move took up, since both are only estimates. */
const CLEARLY_LARGER = 1.3;
/** A miss must be worth this many points more than the move that was played. */
const LEAST_MARGIN = 7;

export const isBeside = (size: Size, { stones }: Chain, point: Point): boolean =>
  point !== PASS && stones.some((stone) => distance(size, stone, point) <= LOCAL);

/** Whether the move takes a ko, or is a threat or the answer to one. */
function isInKo({ turns }: Game, turn: number): boolean {
  return turns.slice(Math.max(0, turn + 1 - KO_MOVES), turn + 1).some(({ after }) => after.ko !== null);
}

/** Whether the opponent answered the move, and left the chance still there. */
function isForcing(game: Game, { turn, chain }: Chance): boolean {
  const [{ point, before }, reply] = [game.turns[turn], game.turns.at(turn + 1)];
  if (!reply || game.stateAt(turn + 2, chain.stones[0], chain.colour) !== 'unsettled') return false;
  return reply.point !== PASS && (reply.captured > 0 || distance(before, point, reply.point) <= LOCAL + 1);
}

/** The excuses that need no weighing. */
export function isPlainlyExcused(game: Game, chance: Chance): boolean {
  const { turn } = chance;
  const { isLegal, point } = game.turns[turn];
  return !isLegal || point === PASS || isInKo(game, turn) || isForcing(game, chance);
}

/** The stakes of the other fights that the move wins or starts. */
function otherStakes(game: Game, { turn, chain: missed }: Chance): number[] {
  const { colour, before, after } = game.turns[turn];
  const isOther = ({ stones }: Chain): boolean => !stones.includes(missed.stones[0]);
  const won = game.standings[turn].flatMap(({ chain, status }) => {
    const isWon =
      game.stateAt(turn + 1, chain.stones[0], chain.colour) === (chain.colour === colour ? 'safe' : 'caught');
    return status.state === 'unsettled' && isOther(chain) && isWon
      ? [stakeOf(before, { chain, status }).points]
      : [];
  });
  const threatened = game.standings[turn + 1].flatMap(({ chain, status }) => {
    const isNew = chain.colour !== colour && game.stateAt(turn, chain.stones[0], chain.colour) === 'safe';
    return status.state === 'unsettled' && isOther(chain) && isNew
      ? [stakeOf(after, { chain, status }).points]
      : [];
  });
  return [...won, ...threatened];
}

/** Whether the move met a threat about as large as the miss, made one, or was the better half of a trade. */
export const isOutweighed = (game: Game, chance: Chance, stake: number): boolean =>
  otherStakes(game, chance).some((other) => other * CLEARLY_LARGER > stake);

/** Whether the move that was played was too large for the stake to be `times` its size. */
export function isBigMove(game: Game, { turn }: Chance, stake: number, times: number): boolean {
  const { colour, point, before } = game.turns[turn];
  const size = sizeOfMove(before, colour, point, game.beliefAt(turn + 1), game.beliefAt(turn));
  return stake < times * size || stake - size < LEAST_MARGIN;
}
