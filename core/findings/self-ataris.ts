import { chainAt } from '../board/chain.ts';
import { neighbours, PASS } from '../board/point.ts';
import type { Spell } from './chances.ts';
import type { Game } from './game.ts';
import { weakGroupOf } from './status.ts';

/** Stones with more liberties than this are not lost by one careless move, but in a long race. */
const MOST_LIBERTIES = 2;

function spellOf(game: Game, turn: number): Spell[] {
  const { colour, point, before, after, isLegal } = game.turns[turn];
  const joined = point === PASS || !isLegal ? null : chainAt(after, point);
  if (!joined || joined.liberties.length > MOST_LIBERTIES) return [];
  const next = game.standingAt(turn + 1, weakGroupOf(joined))?.status;
  const end = Math.min(turn + 2, game.turns.length);
  const isLost = end === turn + 1 || game.stateAt(end, weakGroupOf(joined)) === 'caught';
  if (!isLost || (next?.state !== 'unsettled' && next?.state !== 'caught')) return [];
  const group = neighbours(before, point)
    .flatMap((stone) => chainAt(before, stone) ?? [])
    .map((chain) => weakGroupOf(chain))
    .filter((each) => each.colour === colour && game.stateAt(turn, each) === 'safe')
    .sort((a, b) => b.stones.length - a.stones.length)
    .at(0);
  if (!group) return [];
  const attack = next.state === 'unsettled' ? next.attack : PASS;
  const status = { state: 'unsettled', attack, defence: PASS } as const;
  return [{ colour, end, loser: colour, chances: [{ turn, group, status }] }];
}

/**
 * The moves that filled a liberty of their own safe stones, and lost them. Each is a spell of one turn, in which
 * the defence was to leave the stones alone.
 */
export const findSelfAtaris = (game: Game): Spell[] => game.turns.flatMap((_, turn) => spellOf(game, turn));
