import type { FaultData } from '../fault.ts';
import { caseless } from './fold.ts';
import type { NameCount, GameHead } from './game.ts';

/** What became of records. An enriched game is a duplicate too, that had something to add. */
export interface RecordCounts {
  readonly games: number;
  readonly problems: number;
  readonly duplicates: number;
  readonly enriched: number;
}

export interface ImportCounts extends RecordCounts {
  /** Files that were read, but with a message. */
  readonly warnings: number;
  /** Files that gave no record. */
  readonly refused: number;
}

export const NOTHING_IMPORTED: ImportCounts = {
  games: 0,
  problems: 0,
  duplicates: 0,
  enriched: 0,
  warnings: 0,
  refused: 0,
};

export function addCounts(counts: ImportCounts, more: Partial<ImportCounts>): ImportCounts {
  const sum = (key: keyof ImportCounts): number => counts[key] + (more[key] ?? 0);
  return {
    games: sum('games'),
    problems: sum('problems'),
    duplicates: sum('duplicates'),
    enriched: sum('enriched'),
    warnings: sum('warnings'),
    refused: sum('refused'),
  };
}

/** Keeps a report's size bounded, far above what anyone would read. */
export const NOTES_LISTED = 10_000;

export interface FileNote {
  readonly file: string;
  readonly outcome: 'warning' | 'refused';
  readonly messages: readonly FaultData[];
}

export interface ImportReport extends ImportCounts {
  /** All of them, unless there are more than `NOTES_LISTED` of one outcome. */
  readonly notes: readonly FileNote[];
  /** Whether new or already there. */
  readonly firstGame: number | null;
  /** Whoever plays in most of its games, as the owner of a download from a server does. */
  readonly mainPlayer: NameCount | null;
  readonly isAutomatic: boolean;
  /** Why it ended early, if it did. What is counted was saved. */
  readonly stopped: FaultData | null;
}

/** Counts the players of an import as its games go by. */
export class PlayerCount {
  readonly #players = new Map<string, { readonly name: string; games: number }>();
  #games = 0;
  #leader: NameCount | null = null;

  add({ black, white }: GameHead): void {
    this.#games++;
    const names = [black, white].filter((name) => name !== null);
    for (const [key, name] of new Map(names.map((name) => [caseless(name), name]))) {
      const player = this.#players.get(key) ?? { name, games: 0 };
      this.#players.set(key, player);
      if (++player.games > (this.#leader?.games ?? 0)) this.#leader = player;
    }
  }

  /** The player who is in more than half of the games. */
  get main(): NameCount | null {
    return this.#leader && 2 * this.#leader.games > this.#games ? this.#leader : null;
  }
}
