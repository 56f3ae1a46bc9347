export const BLACK = 1;
export const WHITE = -1;
export const EMPTY = 0;

export type Colour = typeof BLACK | typeof WHITE;
export type Cell = Colour | typeof EMPTY;

export const COLOURS: readonly Colour[] = [BLACK, WHITE];

export const opposite = (colour: Colour): Colour => (colour === BLACK ? WHITE : BLACK);

export const makeColour = (colour: Colour): 'B' | 'W' => (colour === BLACK ? 'B' : 'W');

/** Reads `B`, `black`, `W` or `white`, in any case. */
export function parseColour(text: string): Colour | null {
  if (/^b(lack)?$/i.test(text)) return BLACK;
  return /^w(hite)?$/i.test(text) ? WHITE : null;
}
