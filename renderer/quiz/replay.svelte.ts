import type { Point } from '../../core/board/point.ts';
import { CALM, prefersStillness } from '../drill/tempo.ts';

/** A line longer than this is a ladder, whose moves are all alike and go by quickly. */
const LONG_LINE = 14;
const BEAT_MS = 650;

/** A line that plays itself out once, and can then be stepped through. Make it while a component is set up. */
export class Replay {
  line = $state.raw<readonly Point[]>([]);
  count = $state(0);
  #isPlaying = $state(false);

  readonly moves = $derived(this.line.slice(0, this.count));

  constructor() {
    $effect(() => {
      if (!this.#isPlaying || this.count >= this.line.length) return;
      const isLong = this.line.length > LONG_LINE;
      const timer = setTimeout(() => this.count++, isLong && this.count > 1 ? CALM.ladder : BEAT_MS);
      return () => clearTimeout(timer);
    });
  }

  play(line: readonly Point[]): void {
    this.line = line;
    this.#isPlaying = !prefersStillness();
    this.count = this.#isPlaying ? Math.min(1, line.length) : line.length;
  }

  readonly step = (count: number): void => {
    this.#isPlaying = false;
    this.count = count;
  };
}
