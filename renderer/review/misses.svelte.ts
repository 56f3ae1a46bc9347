import { untrack } from 'svelte';
import type { GameFinding, GameFindings } from '../../core/contract/findings.ts';
import { cursorAt, endTrial } from '../../core/record/cursor.ts';
import { Line } from '../../core/record/line.ts';
import type { GameNode } from '../../core/record/tree.ts';
import { call } from '../backend/client.ts';
import { live, type Live } from '../backend/live.svelte.ts';
import type { OpenGame } from './game.svelte.ts';

/** A mistake, with the step of the main line just before it. */
export interface PlacedMiss extends GameFinding {
  readonly index: number;
  readonly node: GameNode;
}

/** The captures and escapes that were missed in a game. Made while a component mounts. */
export class Misses {
  readonly #game: OpenGame;
  readonly #found: Live<GameFindings>;

  constructor(game: OpenGame) {
    this.#game = game;
    this.#found = live(async () => {
      const { id, isRecording } = game;
      void this.#lastNode;
      if (id === null || isRecording) return { findings: [], isScanning: false };
      await untrack(() => game.saver.flush());
      return call('findings.ofGame', { game: id });
    }, ['findings']);
  }

  readonly #mainLine = $derived.by(() => new Line(this.#game.layout.branches[0].nodes));
  /** It is another node whenever the main line is another, and the game must then be scanned again. */
  readonly #lastNode = $derived(this.#mainLine.nodes.at(-1));

  readonly #placed: readonly PlacedMiss[] = $derived.by(() =>
    (this.#found.value?.findings ?? []).flatMap((finding) => {
      const index = this.#mainLine.indexOfMove(finding.move - 1);
      const isCurrent = this.#mainLine.steps[index + 1]?.move?.point === finding.played;
      return isCurrent ? { ...finding, index, node: this.#mainLine.nodes[index] } : [];
    }),
  );

  readonly all = $derived(this.#placed.filter(({ isDismissed }) => !isDismissed));
  /** Those of which the user has said "Not a mistake". */
  readonly dismissed = $derived(this.#placed.filter(({ isDismissed }) => isDismissed));

  get isScanning(): boolean {
    return this.#found.value?.isScanning ?? this.#found.isLoading;
  }

  get error(): unknown {
    return this.#found.error;
  }

  retry(): void {
    this.#found.reload();
  }

  at(node: GameNode): PlacedMiss | undefined {
    return this.all.find((miss) => miss.node === node);
  }

  show({ index }: PlacedMiss): void {
    this.#game.cursor = cursorAt(this.#mainLine.nodes.slice(0, index + 1));
  }

  async bringBack(miss: PlacedMiss): Promise<void> {
    await call('findings.dismiss', { problem: miss.problem, isDismissed: false });
    this.show(miss);
  }

  /** After the last comes the first again. */
  showNext(direction: 1 | -1): void {
    const { index } = endTrial(this.#game.cursor);
    const next =
      direction > 0
        ? (this.all.find((miss) => miss.index > index) ?? this.all.at(0))
        : (this.all.findLast((miss) => miss.index < index) ?? this.all.at(-1));
    if (next) this.show(next);
  }
}
