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

/** A game has a miss or two, so a point of the graph needs many games to be more than noise. */
const MAX_RUNS = 12;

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
  const runs = Math.min(MAX_RUNS, games.length);
  return Array.from({ length: runs }, (_, i) => {
    const [start, end] = [i, i + 1].map((edge) => Math.floor((edge * games.length) / runs));
    const run = games.slice(start, end);
    const dates = run.flatMap(({ date }) => date ?? []);
    return {
      first: start + 1,
      last: end,
      from: dates.at(0) ?? null,
      to: dates.at(-1) ?? null,
      moves: run.reduce((sum, game) => sum + game.moves, 0),
      misses: run.reduce((sum, game) => sum + game.misses, 0),
    };
  });
}
