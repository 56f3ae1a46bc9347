import { untrack } from 'svelte';
import { BLACK, opposite, type Colour } from '../../core/board/colour.ts';
import type { GameFinding, GameFindings } from '../../core/contract/findings.ts';
import { winnerOf } from '../../core/library/game.ts';
import { cursorAt, endTrial } from '../../core/record/cursor.ts';
import { Line } from '../../core/record/line.ts';
import type { GameNode } from '../../core/record/tree.ts';
import { call } from '../backend/client.ts';
import { live, type Live } from '../backend/live.svelte.ts';
import type { OpenGame } from './game.svelte.ts';

/** A mistake, with the step of the main line just before it. */
export interface PlacedFinding extends GameFinding {
  readonly index: number;
  readonly node: GameNode;
}

/** The mistakes of a game's main line. Made while a component mounts. */
export class Mistakes {
  readonly #game: OpenGame;
  readonly #found: Live<GameFindings>;
  readonly #me: Live<Colour | null>;

  constructor(game: OpenGame) {
    this.#game = game;
    this.#found = live(async () => {
      const { id, isRecording } = game;
      void this.#lastNode;
      if (id === null || isRecording) return { findings: [], isScanning: false };
      await untrack(() => game.saver.flush());
      return call('findings.ofGame', { game: id });
    }, ['findings']);
    this.#me = live(
      async () => (game.id === null ? null : call('review.myColour', { game: game.id })),
      ['games'],
    );
  }

  readonly mainLine = $derived.by(() => new Line(this.#game.layout.branches[0].nodes));
  /** It is another node whenever the main line is another, and the game must then be scanned again. */
  readonly #lastNode = $derived(this.mainLine.nodes.at(-1));

  readonly #placed: readonly PlacedFinding[] = $derived.by(() =>
    (this.#found.value?.findings ?? []).flatMap((finding) => {
      const index = this.mainLine.indexOfMove(finding.move - 1);
      const isCurrent = this.mainLine.steps[index + 1]?.move?.point === finding.played;
      return isCurrent ? { ...finding, index, node: this.mainLine.nodes[index] } : [];
    }),
  );

  readonly all = $derived(this.#placed.filter(({ isDismissed }) => !isDismissed));
  /** Those of which the user has said "Not a mistake". */
  readonly dismissed = $derived(this.#placed.filter(({ isDismissed }) => isDismissed));

  /** The user's own first, or else the loser's. Each side's are in the order of play. */
  readonly sides = $derived.by(() => {
    const first = this.me ?? opposite(winnerOf(this.#game.info.result) || opposite(BLACK));
    return [first, opposite(first)].map((colour) => ({
      colour,
      list: this.all.filter((mistake) => mistake.colour === colour),
    }));
  });

  /** The side that the user played. */
  get me(): Colour | null {
    return this.#me.value ?? null;
  }

  get isMeKnown(): boolean {
    return this.#me.value !== undefined;
  }

  get isScanning(): boolean {
    return this.#found.value?.isScanning ?? this.#found.isLoading;
  }

  get error(): unknown {
    return this.#found.error;
  }

  retry(): void {
    this.#found.reload();
  }

  at(node: GameNode): PlacedFinding | undefined {
    return this.all.find((mistake) => mistake.node === node);
  }

  /** The mistake that was this node's move. */
  madeAt(node: GameNode): PlacedFinding | undefined {
    return this.all.find(({ index }) => this.mainLine.nodes[index + 1] === node);
  }

  goBefore(move: number): void {
    this.#game.cursor = cursorAt(this.mainLine.nodes.slice(0, this.mainLine.indexOfMove(move - 1) + 1));
  }

  dismiss({ problem }: PlacedFinding): Promise<void> {
    return call('findings.dismiss', { problem, isDismissed: true });
  }

  async bringBack({ problem, move }: PlacedFinding): Promise<void> {
    await call('findings.dismiss', { problem, isDismissed: false });
    this.goBefore(move);
  }

  /** In the order in which they are listed, and after the last the first again. */
  next(direction: 1 | -1): PlacedFinding | undefined {
    const listed = this.sides.flatMap(({ list }) => list);
    const { index } = endTrial(this.#game.cursor);
    const here = listed.findIndex((mistake) => mistake.index === index);
    if (here >= 0) return listed.at((here + direction) % listed.length);
    const [{ list: first }] = this.sides;
    return direction > 0
      ? (first.find((mistake) => mistake.index > index) ?? listed.at(0))
      : (first.findLast((mistake) => mistake.index < index) ?? listed.at(-1));
  }
}
