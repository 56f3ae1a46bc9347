import { BLACK, WHITE, type Colour } from '../board/colour.ts';
import { kindOf } from './kind.ts';
import type { Terrain } from './terrain.ts';

/** A point of airspace is worth this much of a point of territory: its mean ownership in the fitting data. */
const AIRSPACE_WORTH = 1 / 3;

export interface Prisoners {
  /** The white stones that Black has taken. */
  readonly black: number;
  readonly white: number;
}

export interface Scoring {
  readonly komi: number;
  readonly prisoners: Prisoners;
  /** Territory scoring counts prisoners, as Japanese and Korean rules do; area scoring counts living stones. */
  readonly method?: 'territory' | 'area';
}

export interface SideScore {
  /** Territory and sea, and a share of the airspace. */
  readonly terrain: number;
  /** Stones taken and dead enemy stones. Zero under area scoring. */
  readonly prisoners: number;
  /** Living stones. Zero under territory scoring. */
  readonly stones: number;
  readonly komi: number;
  readonly total: number;
}

export interface Score {
  readonly black: SideScore;
  readonly white: SideScore;
  /** Black's total less White's. */
  readonly lead: number;
}

function stoneCount({ groups }: Terrain, colour: Colour, isDead: boolean): number {
  const counted = groups.filter((group) => group.colour === colour && group.isDead === isDead);
  return counted.reduce((sum, { stones }) => sum + stones.length, 0);
}

function heldPoints({ counts }: Terrain, colour: Colour): number {
  const firm = counts[kindOf(colour, 'territory')] + counts[kindOf(colour, 'sea')];
  return firm + Math.round(AIRSPACE_WORTH * counts[kindOf(colour, 'airspace')]);
}

export function estimateScore(terrain: Terrain, { komi, prisoners, method = 'territory' }: Scoring): Score {
  const sideScore = (colour: Colour, enemy: Colour, taken: number, bonus: number): SideScore => {
    const parts = {
      terrain: heldPoints(terrain, colour),
      prisoners: method === 'territory' ? taken + stoneCount(terrain, enemy, true) : 0,
      stones: method === 'area' ? stoneCount(terrain, colour, false) : 0,
      komi: bonus,
    };
    return { ...parts, total: parts.terrain + parts.prisoners + parts.stones + parts.komi };
  };
  const black = sideScore(BLACK, WHITE, prisoners.black, 0);
  const white = sideScore(WHITE, BLACK, prisoners.white, komi);
  return { black, white, lead: black.total - white.total };
}

/** Black's lead on the board, before komi. With the prisoners, it does not jump when dead stones come off. */
export const balanceOf = (terrain: Terrain, prisoners: Prisoners = { black: 0, white: 0 }): number =>
  estimateScore(terrain, { komi: 0, prisoners }).lead;
