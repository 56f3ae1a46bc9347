import type { Colour } from '../board/colour.ts';
import type { Point, Size } from '../board/point.ts';
import type { Cause } from '../findings/finding.ts';

/** What the library knows of a game without reading its record. What is unknown is null. */
export interface GameHead extends Size {
  readonly black: string | null;
  readonly white: string | null;
  readonly blackRank: string | null;
  readonly whiteRank: string | null;
  readonly event: string | null;
  /** ISO, possibly without its day or month. */
  readonly date: string | null;
  readonly result: string | null;
  readonly handicap: number;
  readonly komi: number | null;
  readonly moves: number;
}

export interface Costliest {
  readonly move: number;
  readonly stake: number;
  readonly cause: Cause;
}

export interface GameRow extends GameHead {
  /** The user's own, in a game of theirs. Null until it has been scanned. */
  readonly mistakes: number | null;
  readonly costliest: Costliest | null;
  readonly id: number;
  readonly favourite: boolean;
  readonly trashed: boolean;
  readonly tags: readonly string[];
}

export interface LibraryGame extends GameRow {
  readonly sgf: string;
  /** Rises whenever the record changes. */
  readonly revision: number;
  readonly collections: readonly string[];
  /** The name of the file that it first came from. Null for a game that was made here. */
  readonly source: string | null;
}

export interface SavedGame {
  readonly id: number;
  readonly revision: number;
}

/** A colour, 0 for a draw, or null where the result is unknown. */
export type Winner = Colour | 0 | null;

export function winnerOf(result: string | null): Winner {
  if (result?.startsWith('B+')) return 1;
  if (result?.startsWith('W+')) return -1;
  return result === '0' ? 0 : null;
}

/** The games that are neither Black's nor White's wins were drawn, or have no known result. */
export interface WinCounts {
  readonly games: number;
  readonly blackWins: number;
  readonly whiteWins: number;
}

/** A move on the board as it was asked about. Moves that its symmetry makes alike are counted as one. */
export interface NextMove extends WinCounts {
  readonly colour: Colour;
  readonly point: Point;
}

/** A game in which a position or a pattern was found. */
export interface Hit {
  readonly game: number;
  /** The number of moves after which it first appears. */
  readonly move: number;
  readonly swapColours: boolean;
}

export interface PositionHits extends WinCounts {
  /** The commonest first. */
  readonly next: readonly NextMove[];
  /** The latest games first, as many as were asked for. */
  readonly hits: readonly Hit[];
}

export interface NameCount {
  readonly name: string;
  readonly games: number;
}

/** What there is to filter by. The counts leave out the trash. */
export interface Facets {
  readonly games: number;
  readonly trashed: number;
  readonly sizes: readonly Size[];
  readonly tags: readonly NameCount[];
  readonly collections: readonly NameCount[];
  readonly hasMyNames: boolean;
}

export interface WinsAndLosses {
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
}

export interface MyResults {
  readonly overall: WinsAndLosses;
  readonly asBlack: WinsAndLosses;
  readonly asWhite: WinsAndLosses;
  /** The most often met first. */
  readonly opponents: readonly (WinsAndLosses & { readonly name: string })[];
}

/** At four bytes a character, two names, a date and an id stay under the 255 bytes that file systems allow. */
const NAME_CHARACTERS = 24;

/** Keeps only what is harmless on every system, in a shell, and at the start of a name. */
function safe(text: string | null): string {
  const words = (text ?? '').normalize('NFC').match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  return [...words.join('_')].slice(0, NAME_CHARACTERS).join('');
}

/** Without an extension. The id makes it distinct, whatever the file system does about case or accents. */
export function gameFileStem({
  id,
  date,
  black,
  white,
}: Pick<GameRow, 'id' | 'date' | 'black' | 'white'>): string {
  const parts = [date, safe(black), safe(white)].filter(Boolean);
  return [...(parts.length > 0 ? parts : ['game']), id].join('-');
}

/** Black and White in the games that a new library starts with. */
export const SAMPLE_PLAYERS = ['GNU Go A', 'GNU Go B'] as const;
