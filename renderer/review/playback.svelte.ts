import type { OpenGame } from './game.svelte.ts';
import { view } from './view.svelte.ts';

/** Plays a game back at the chosen speed, while the component that made it is mounted. */
export class Playback {
  isPlaying = $state(false);
  readonly #game: OpenGame;

  constructor(game: OpenGame) {
    this.#game = game;
    $effect(() => {
      if (!this.isPlaying) return;
      const timer = setInterval(() => this.#advance(), 1000 / view.speed);
      return () => clearInterval(timer);
    });
  }

  /** At the end, it starts again from the beginning. */
  toggle(): void {
    this.isPlaying = !this.isPlaying;
    if (!this.isPlaying) return;
    if (this.#game.isAtEnd) this.#game.go(this.#game.cursor.trial?.anchor ?? 0);
    else this.#advance();
  }

  #advance(): void {
    this.#game.stepBy(1);
    if (this.#game.isAtEnd) this.isPlaying = false;
  }
}
