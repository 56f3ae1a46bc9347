import { RUSH_MS } from '../../core/study/rush.ts';

const TICK_MS = 200;

/** Counts a Rush down. It does not read the date, so setting the system's clock does not move it. */
export class RushClock {
  seconds = $state(RUSH_MS / 1000);

  /** Returns the function that stops it. */
  run(onend: () => void): () => void {
    const end = performance.now() + RUSH_MS;
    const timer = setInterval(() => {
      this.seconds = Math.max(0, Math.ceil((end - performance.now()) / 1000));
      if (this.seconds === 0) onend();
    }, TICK_MS);
    return () => clearInterval(timer);
  }
}
