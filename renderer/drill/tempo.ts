/** Milliseconds between the things that happen on the board. */
export interface Tempo {
  /** From a move to its reply: long enough to see the one land before the other does. */
  readonly reply: number;
  readonly ladder: number;
}

export const CALM: Tempo = { reply: 380, ladder: 85 };
export const BRISK: Tempo = { reply: 160, ladder: 30 };

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));
