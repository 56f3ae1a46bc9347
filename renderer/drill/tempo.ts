import { on } from 'svelte/events';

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

/** Adds up thinking time. It is deaf to the wall clock, and stands still while the window is hidden. */
export class Stopwatch {
  #total = 0;
  #since: number | null = null;
  #isWanted = false;

  get milliseconds(): number {
    return Math.round(this.#total + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /** Follows the window until the returned function is called. */
  watch(): () => void {
    return on(document, 'visibilitychange', () => this.run(this.#isWanted));
  }

  run(isWanted: boolean): void {
    this.#total = this.milliseconds;
    this.#isWanted = isWanted;
    this.#since = isWanted && !document.hidden ? performance.now() : null;
  }

  restart(): void {
    this.#since = null;
    this.#total = 0;
    this.run(true);
  }
}
