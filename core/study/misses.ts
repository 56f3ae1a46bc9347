import type { Cause } from '../findings/finding.ts';

/** What the student's own mistakes have cost, over all their scanned games. */
export interface Losses {
  readonly games: number;
  /** The costliest first, without those that have cost nothing. */
  readonly causes: readonly { readonly cause: Cause; readonly points: number; readonly mistakes: number }[];
}

/** One of the student's games that has been scanned. */
export interface ScannedGame {
  /** As `YYYY-MM-DD`, or as much of that as is known. */
  readonly date: string | null;
  /** The moves that the student played. */
  readonly moves: number;
  readonly misses: number;
}

/** A run of games, next to each other in time. */
export interface MissRate {
  /** Its last game's place in the order of play, counted from 1. */
  readonly last: number;
  readonly from: string;
  readonly to: string;
  readonly moves: number;
  readonly misses: number;
}

export const per100Moves = ({ moves, misses }: Omit<ScannedGame, 'date'>): number => (100 * misses) / moves;

/** Most games have no miss, so a point of the graph pools enough of them to be more than noise. */
const MISSES_A_RUN = 6;
const MIN_RUNS = 4;
const MAX_RUNS = 12;

const sumOf = (games: readonly ScannedGame[], count: 'moves' | 'misses'): number =>
  games.reduce((sum, game) => sum + game[count], 0);

/** Games without a date are left out: the order of their import says nothing of when they were played. */
export function missRates(scanned: readonly ScannedGame[]): MissRate[] {
  const games = scanned
    .flatMap((game) => (game.date !== null && game.moves > 0 ? { ...game, date: game.date } : []))
    .sort((a, b) => a.date.localeCompare(b.date));
  if (games.at(0)?.date === games.at(-1)?.date) return [];
  const supported = Math.max(MIN_RUNS, Math.floor(sumOf(games, 'misses') / MISSES_A_RUN));
  const runs = Math.min(supported, MAX_RUNS, games.length);
  return Array.from({ length: runs }, (_, i) => {
    const [start, end] = [i, i + 1].map((edge) => Math.floor((edge * games.length) / runs));
    const run = games.slice(start, end);
    return {
      last: end,
      from: games[start].date,
      to: games[end - 1].date,
      moves: sumOf(run, 'moves'),
      misses: sumOf(run, 'misses'),
    };
  });
}
