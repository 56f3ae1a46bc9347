import { opposite, type Colour } from '../../core/board/colour.ts';
import type { Point } from '../../core/board/point.ts';
import type { Move, Position } from '../../core/board/position.ts';
import { figureOf, type Figure } from '../../core/problem/figure.ts';
import type { ChainFate } from '../../core/reader/fate.ts';
import { makeFaultData, type FaultData } from '../../core/fault.ts';
import { activeLine } from '../../core/record/cursor.ts';
import type { GameNode } from '../../core/record/tree.ts';
import type { BigPoint, Reinforcement } from '../../core/terrain/advice.ts';
import { callLatest } from '../backend/client.ts';
import type { OpenGame } from './game.svelte.ts';
import { requestsOf, type Scene, type MapRequest } from './scene.svelte.ts';

export type Side = 'attack' | 'defence';

export type Answer =
  | { readonly kind: 'waiting'; readonly stone?: Point }
  | { readonly kind: 'failed'; readonly fault: FaultData }
  | { readonly kind: 'fate'; readonly stone: Point; readonly fate: ChainFate; readonly side: Side }
  | { readonly kind: 'bigPoints'; readonly points: readonly BigPoint[] }
  | { readonly kind: 'reinforcement'; readonly colour: Colour; readonly best: Reinforcement | null };

export const alternating = (first: Colour, line: readonly Point[]): Move[] =>
  line.map((point, i) => ({ point, colour: i % 2 === 0 ? first : opposite(first) }));

/** The moves that an answer shows on the board. */
export function movesOf(answer: Answer | null): Move[] {
  const course = answer?.kind === 'fate' ? answer.fate[answer.side] : null;
  return course ? alternating(course.toPlay, course.line) : [];
}

/** The same moves as a book prints them. */
export function figureOfAnswer(position: Position, answer: Answer | null): Figure | null {
  const course = answer?.kind === 'fate' ? answer.fate[answer.side] : null;
  return course?.line.length ? figureOf({ position, toPlay: course.toPlay }, course.line) : null;
}

/** The user's latest question to an engine. Its answer shows only on the position that it was asked of. */
export class Inquiry {
  readonly #game: OpenGame;
  readonly #scene: () => Scene;
  #asked = $state.raw<{ readonly node: GameNode; readonly answer: Answer } | null>(null);

  constructor(game: OpenGame, scene: () => Scene) {
    this.#game = game;
    this.#scene = scene;
  }

  get answer(): Answer | null {
    return this.#asked?.node === this.#scene().step.node ? this.#asked.answer : null;
  }

  dismiss(): void {
    this.#asked = null;
  }

  askFate(stone: Point): Promise<void> {
    const { position, step } = this.#scene();
    return this.#ask({ kind: 'waiting', stone }, async () => {
      const fate = await callLatest('review.fate', { position, stone });
      const side =
        fate.defence?.toPlay === step.toPlay && fate.defence.line.length > 0 ? 'defence' : 'attack';
      return { kind: 'fate', stone, fate, side };
    });
  }

  show(side: Side): void {
    const asked = this.#asked;
    if (asked?.answer.kind === 'fate') this.#asked = { ...asked, answer: { ...asked.answer, side } };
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

  #request(): MapRequest & { colour: Colour } {
    const { cursor, step } = this.#scene();
    const site = { line: activeLine(cursor), index: cursor.index, ending: null };
    return { ...requestsOf(this.#game)(site), colour: step.toPlay };
  }

  async #ask(waiting: Answer, request: () => Promise<Answer>): Promise<void> {
    const asked = { node: this.#scene().step.node, answer: waiting };
    this.#asked = asked;
    const answer = await request().catch((error: unknown): Answer => ({
      kind: 'failed',
      fault: makeFaultData(error),
    }));
    if (this.#asked === asked) this.#asked = { ...asked, answer };
  }
}
