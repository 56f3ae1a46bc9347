import type { Chain } from '../../board/chain.ts';
import { opposite, type Colour } from '../../board/colour.ts';
import type { Game } from './game.ts';
import type { Unsettled } from './status.ts';

/** A turn at which a chain's fate went to the side to move, and that side left it to the other. */
export interface Chance {
  readonly turn: number;
  readonly chain: Chain;
  readonly status: Unsettled;
}

/** A chain for as long as it stood unsettled. */
export interface Spell {
  readonly colour: Colour;
  /** The first position in which it was settled again, or the game's last. */
  readonly end: number;
  /** The side that came off worse, or null if the game ended first. */
  readonly loser: Colour | null;
  readonly chances: readonly Chance[];
}

function follow(game: Game, start: number, { colour, stones: [stone] }: Chain): Spell | null {
  const chances: Chance[] = [];
  for (let turn = start; turn < game.turns.length; turn++) {
    const standing = game.standingAt(turn, stone);
    const next = game.stateAt(turn + 1, stone, colour);
    if (standing?.status.state === 'unsettled') {
      const success = game.turns[turn].colour === colour ? 'safe' : 'caught';
      if (next !== success && next !== 'unclear')
        chances.push({ turn, chain: standing.chain, status: standing.status });
    }
    if (next === 'unclear') return null;
    if (next !== 'unsettled')
      return { colour, end: turn + 1, loser: next === 'safe' ? opposite(colour) : colour, chances };
  }
  return { colour, end: game.turns.length, loser: null, chances };
}

/** Every spell in which a chain stood unsettled and its loser let a chance go. One that ends in a ko is left out. */
export function findSpells(game: Game): Spell[] {
  return game.turns.flatMap((_, turn) =>
    game.standings[turn].flatMap(({ chain, status }) => {
      const wasOpen = (stone: number): boolean =>
        turn > 0 && game.stateAt(turn - 1, stone, chain.colour) === 'unsettled';
      const spell =
        status.state === 'unsettled' && !chain.stones.some(wasOpen) ? follow(game, turn, chain) : null;
      if (!spell) return [];
      const chances = spell.chances.filter(
        ({ turn }) => (spell.loser ?? game.turns[turn].colour) === game.turns[turn].colour,
      );
      return chances.length > 0 ? [{ ...spell, chances }] : [];
    }),
  );
}
