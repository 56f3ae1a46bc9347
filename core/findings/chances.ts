import { opposite, type Colour } from '../board/colour.ts';
import type { Game } from './game.ts';
import type { WeakGroup, Unsettled } from './status.ts';

/** A turn at which some stones' fate went to the side to move, and that side left it to the other. */
export interface Chance {
  readonly turn: number;
  readonly group: WeakGroup;
  readonly status: Unsettled;
}

/** Stones for as long as they stood unsettled. */
export interface Spell {
  readonly colour: Colour;
  /** The first position in which they were settled again, or the game's last. */
  readonly end: number;
  /** The side that came off worse, or null if the game ended first. */
  readonly loser: Colour | null;
  /** Those of both sides. */
  readonly chances: readonly Chance[];
}

function follow(game: Game, start: number, group: WeakGroup): Spell | null {
  const { colour } = group;
  const chances: Chance[] = [];
  for (let turn = start; turn < game.turns.length; turn++) {
    const standing = game.standingAt(turn, group);
    const next = game.stateAt(turn + 1, group);
    if (next === 'unclear') return null;
    const success = game.turns[turn].colour === colour ? 'safe' : 'caught';
    if (standing?.status.state === 'unsettled' && next !== success)
      chances.push({ turn, group: standing.group, status: standing.status });
    if (next !== 'unsettled')
      return { colour, end: turn + 1, loser: next === 'safe' ? opposite(colour) : colour, chances };
  }
  return { colour, end: game.turns.length, loser: null, chances };
}

/** Every spell in which stones stood unsettled and a chance was let go. One that ends in a ko is left out. */
export function findSpells(game: Game): Spell[] {
  return game.turns.flatMap((_, turn) =>
    game.standings[turn].flatMap(({ group, status }) => {
      if (status.state !== 'unsettled') return [];
      const wasOpen = game.standings[turn - 1]?.some(
        (last) =>
          last.status.state === 'unsettled' &&
          last.group.chains.length === group.chains.length &&
          last.group.targets.every((target) => group.stones.includes(target)),
      );
      const spell = wasOpen ? null : follow(game, turn, group);
      return spell?.chances.length ? [spell] : [];
    }),
  );
}
