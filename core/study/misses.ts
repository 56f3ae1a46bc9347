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
  /** The games' places in the order of play, counted from 1. */
  readonly first: number;
  readonly last: number;
  readonly from: string | null;
  readonly to: string | null;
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

/** Dated games are put in order among the places that they hold, and undated ones stay where they were imported. */
function inOrderOfPlay(imported: readonly ScannedGame[]): ScannedGame[] {
  const dated = imported.filter(({ date }) => date !== null);
  dated.sort((a, b) => (a.date ?? '').localeCompare(b.date ?? ''));
  let next = 0;
  return imported.map((game) => (game.date === null ? game : dated[next++]));
}

/** `imported` is in the order of import. */
export function missRates(imported: readonly ScannedGame[]): MissRate[] {
  const games = inOrderOfPlay(imported.filter(({ moves }) => moves > 0));
  const supported = Math.max(MIN_RUNS, Math.floor(sumOf(games, 'misses') / MISSES_A_RUN));
  const runs = Math.min(supported, MAX_RUNS, games.length);
  return Array.from({ length: runs }, (_, i) => {
    const [start, end] = [i, i + 1].map((edge) => Math.floor((edge * games.length) / runs));
    const run = games.slice(start, end);
    const dates = run.flatMap(({ date }) => date ?? []);
    return {
      first: start + 1,
      last: end,
      from: dates.at(0) ?? null,
      to: dates.at(-1) ?? null,
      moves: sumOf(run, 'moves'),
      misses: sumOf(run, 'misses'),
    };
  });
}
