import { BLACK, WHITE, type Colour } from '../board/colour.ts';
import type { Point } from '../board/point.ts';
import { kindOf, ownerOf } from './kind.ts';
import { RULE_SETS, type Scoring } from './scoring.ts';
import type { Terrain } from './terrain.ts';

/** A point of airspace is worth this much of a point of territory: its mean ownership in the fitting data. */
const AIRSPACE_WORTH = 1 / 3;

interface SideTally {
  /** Territory and sea, and a share of the airspace. */
  readonly held: number;
  /** Of those points, the eyes in a seki and the connections that are still to be made. */
  readonly sekiEyes: number;
  readonly repairs: number;
  /** The side's own stones. */
  readonly living: number;
  readonly dead: number;
}

/** What is on the board, in the few numbers that any rules need. */
export interface BoardTally {
  readonly black: SideTally;
  readonly white: SideTally;
  /** The neutral points that are still to be filled. */
  readonly neutral: number;
}

export function tallyOf({ groups, kinds, counts, count }: Terrain): BoardTally {
  const sideTally = (colour: Colour): SideTally => {
    const own = (points: readonly Point[] = []): number =>
      points.filter((point) => ownerOf(kinds[point]) === colour).length;
    const stones = (isDead: boolean): number =>
      groups
        .filter((group) => group.colour === colour && group.isDead === isDead)
        .reduce((sum, group) => sum + group.stones.length, 0);
    const firm = counts[kindOf(colour, 'territory')] + counts[kindOf(colour, 'sea')];
    return {
      held: firm + Math.round(AIRSPACE_WORTH * counts[kindOf(colour, 'airspace')]),
      sekiEyes: own(count?.sekiEyes),
      repairs: own(count?.repairs),
      living: stones(false),
      dead: stones(true),
    };
  };
  return { black: sideTally(BLACK), white: sideTally(WHITE), neutral: count?.neutral.length ?? 0 };
}

/** What a total is made of, in the order of a score sheet. `sekiEyes` and `repairs` are taken off, so are negative. */
export const SCORE_PARTS = [
  'terrain',
  'sekiEyes',
  'repairs',
  'prisoners',
  'stones',
  'neutral',
  'handicap',
  'komi',
] as const;

/** A part that the rules do not count is left out. */
export type SideScore = Readonly<Partial<Record<(typeof SCORE_PARTS)[number], number>> & { total: number }>;

export interface Score {
  readonly black: SideScore;
  readonly white: SideScore;
  /** Black's total less White's. */
  readonly lead: number;
}

export function scoreOf(tally: BoardTally, { rules, komi, handicap, prisoners, toPlay }: Scoring): Score {
  const { method, freeStones } = RULE_SETS[rules];
  const sideScore = (colour: Colour, own: SideTally, enemy: SideTally, taken: number): SideScore => {
    const byMethod =
      method === 'territory'
        ? { sekiEyes: 0 - own.sekiEyes, repairs: 0 - own.repairs, prisoners: taken + enemy.dead }
        : {
            stones: own.living,
            neutral: (colour === toPlay ? Math.ceil : Math.floor)(tally.neutral / 2),
            handicap: colour === WHITE ? Math.max(0, handicap - freeStones) : 0,
          };
    const parts = { terrain: own.held, ...byMethod, komi: colour === WHITE ? komi : 0 };
    return { ...parts, total: SCORE_PARTS.reduce((sum, part) => sum + (parts[part] ?? 0), 0) };
  };
  const black = sideScore(BLACK, tally.black, tally.white, prisoners.black);
  const white = sideScore(WHITE, tally.white, tally.black, prisoners.white);
  return { black, white, lead: black.total - white.total };
}

/** Black's lead in terrain and dead stones, for comparing maps. */
export function balanceOf(terrain: Terrain): number {
  const { black, white } = tallyOf(terrain);
  return black.held + white.dead - white.held - black.dead;
}
