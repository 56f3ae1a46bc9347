import { on } from 'svelte/events';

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
