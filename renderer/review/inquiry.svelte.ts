import type { Colour } from '../../core/board/colour.ts';
import type { Point } from '../../core/board/point.ts';
import type { Effect, StoneStatus } from '../../core/commentary/status.ts';
import { makeFaultData, type FaultData } from '../../core/fault.ts';
import { activeLine } from '../../core/record/cursor.ts';
import type { GameNode } from '../../core/record/tree.ts';
import type { BigPoint, Reinforcement } from '../../core/terrain/advice.ts';
import { callLatest, startJob, type Job } from '../backend/client.ts';
import type { OpenGame } from './game.svelte.ts';
import { requestsOf, type MappedPosition, type MapRequest } from './scene.svelte.ts';

export type InquiryState =
  | { readonly kind: 'waiting'; readonly stone?: Point; readonly search?: Job<StoneStatus> }
  | { readonly kind: 'failed'; readonly fault: FaultData }
  /** `shown` is the index of the line that is on the board. */
  | { readonly kind: 'status'; readonly stone: Point; readonly status: StoneStatus; readonly shown: number }
  | { readonly kind: 'bigPoints'; readonly points: readonly BigPoint[] }
  | { readonly kind: 'reinforcement'; readonly colour: Colour; readonly best: Reinforcement | null };

/** The reader is asked what a move did only once the user has rested on it this long. */
const REST_MS = 120;

/** The user's latest question to an engine. It is dropped with its position. Made while a component mounts. */
export class Inquiry {
  readonly #game: OpenGame;
  readonly #scene: () => MappedPosition;
  #asked = $state.raw<{ readonly node: GameNode; readonly answer: InquiryState } | null>(null);
  #effect = $state.raw<{ readonly node: GameNode; readonly effect: Effect | null } | null>(null);
  #reading: Job<Effect | null> | undefined;
  readonly #node = $derived.by(() => this.#game.step.node);

  constructor(game: OpenGame, scene: () => MappedPosition) {
    this.#game = game;
    this.#scene = scene;
    $effect(() => {
      const node = this.#node;
      const timer = setTimeout(() => (this.#reading = this.#readEffect(node)), REST_MS);
      // The engine's thread is wanted for the next position's map.
      return () => {
        clearTimeout(timer);
        this.#reading?.cancel();
        this.dismiss();
      };
    });
  }

  get answer(): InquiryState | null {
    return this.#asked?.node === this.#scene().step.node ? this.#asked.answer : null;
  }

  /** The group that the last move killed or made live. */
  get effect(): Effect | null {
    return this.#effect?.node === this.#scene().step.node ? this.#effect.effect : null;
  }

  dismiss(): void {
    if (this.#asked?.answer.kind === 'waiting') this.#asked.answer.search?.cancel();
    this.#asked = null;
  }

  askStatus(stone: Point): Promise<void> {
    const { position, step } = this.#scene();
    this.#reading?.cancel();
    const search = startJob('review.status', { position, stone });
    return this.#ask({ kind: 'waiting', stone, search }, async () => {
      const status = await search.result;
      const [first] = status.lines;
      const inTurn = status.lines.findIndex(({ of, toPlay }) => of === first.of && toPlay === step.toPlay);
      return { kind: 'status', stone, status, shown: Math.max(0, inTurn) };
    });
  }

  show(shown: number): void {
    const asked = this.#asked;
    if (asked?.answer.kind === 'status') this.#asked = { ...asked, answer: { ...asked.answer, shown } };
  }

  askBigPoints(): Promise<void> {
    return this.#ask({ kind: 'waiting' }, async () => ({
      kind: 'bigPoints',
      points: await callLatest('review.bigPoints', this.#request()),
    }));
  }

  /** For the group with that stone, or else for the side to play. */
  askReinforcement(stone?: Point): Promise<void> {
    const request = this.#request();
    const colour = (stone !== undefined && request.position.cells[stone]) || request.colour;
    return this.#ask({ kind: 'waiting', stone }, async () => ({
      kind: 'reinforcement',
      colour,
      best: await callLatest('review.reinforcement', { ...request, colour, stone }),
    }));
  }

  #readEffect(node: GameNode): Job<Effect | null> | undefined {
    const { cursor, step } = this.#game;
    if (!step.move || cursor.index === 0) return undefined;
    const position = activeLine(cursor).positionAt(cursor.index - 1);
    const job = startJob('review.effect', { position, ...step.move });
    // Without it, the move's sentence is still true.
    job.result.then((effect) => (this.#effect = { node, effect })).catch(() => null);
    return job;
  }

  #request(): MapRequest & { colour: Colour } {
    const { cursor, step } = this.#scene();
    const site = { line: activeLine(cursor), index: cursor.index, ending: null };
    return { ...requestsOf(this.#game)(site), colour: step.toPlay };
  }

  async #ask(waiting: InquiryState, request: () => Promise<InquiryState>): Promise<void> {
    this.dismiss();
    const asked = { node: this.#scene().step.node, answer: waiting };
    this.#asked = asked;
    const answer = await request().catch((error: unknown): InquiryState => ({
      kind: 'failed',
      fault: makeFaultData(error),
    }));
    if (this.#asked === asked) this.#asked = { ...asked, answer };
  }
}
