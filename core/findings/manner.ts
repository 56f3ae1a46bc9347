import { distance } from '../board/point.ts';
import type { Chance, Spell } from './chances.ts';
import type { Game } from './game.ts';
import { MANY_STONES, weightOf } from './status.ts';

/** A move this near some stones is a try at their fight. */
export const TRY_STEPS = 2;
/** A fight that is over within this many moves was urgent to both players. */
export const URGENT_MOVES = 4;

/**
 * `misread`: the player tried at the fight, and failed. `punished`: the player went elsewhere, and the opponent took
 * the chance at once. `lingering`: both left it alone for a while, and may have known better.
 */
export type Manner = 'misread' | 'punished' | 'lingering';

export function isTry({ turns }: Game, { turn, group }: Chance): boolean {
  const { before, point } = turns[turn];
  return group.stones.some((stone) => distance(before, stone, point) <= TRY_STEPS);
}

/** Whether the opponent settled the fight with the very next move. */
export const isPunished = ({ end, loser }: Spell, { turn }: Chance): boolean =>
  loser !== null && end - turn <= 2;

export function mannerOf(game: Game, spell: Spell, chance: Chance): Manner {
  const { turn, group } = chance;
  const { colour, point } = game.turns[turn];
  const isUrgent = spell.end - spell.chances[0].turn <= URGENT_MOVES;
  if (!isPunished(spell, chance)) return 'lingering';
  if (group.chains.some(({ liberties }) => liberties.includes(point))) return 'misread';
  // A move beside one's own lone stone is as often a way to give it up.
  const isSacrifice = colour === group.colour && weightOf(group) === 1;
  if (isTry(game, chance) && !isSacrifice && (isUrgent || weightOf(group) >= MANY_STONES)) return 'misread';
  return isUrgent ? 'punished' : 'lingering';
}
