import { PASS, type Area, type Point } from '../../core/board/point.ts';
import type { Situation } from '../../core/drill/advice.ts';
import { hintArea } from '../../core/drill/hint.ts';
import { HINTS } from '../../core/drill/report.ts';
import { call } from '../backend/client.ts';

export type Hint =
  | { readonly kind: 'technique' }
  | { readonly kind: 'area'; readonly area: Area; readonly move: Point }
  | { readonly kind: 'move'; readonly move: Point }
  /** No move works any more. */
  | { readonly kind: 'none' };

/** A showing's hints. The technique is told once, and the area and the move anew for each position. */
export class Hints {
  current = $state.raw<Hint | null>(null);
  /** The furthest step that has been given. */
  taken = $state(0);
  readonly #hasTechnique: boolean;

  constructor(hasTechnique: boolean) {
    this.#hasTechnique = hasTechnique;
  }

  /** The step that comes next in this position, or null after the last. */
  get next(): (typeof HINTS)[number] | null {
    const kind = this.current?.kind;
    if (kind === 'move' || kind === 'none') return null;
    if (kind === 'area') return 'move';
    return this.taken === 0 && this.#hasTechnique ? 'technique' : 'area';
  }

  async give(situation: Situation): Promise<void> {
    const hint = await this.#find(situation);
    this.current = hint;
    if (hint.kind !== 'none') this.taken = Math.max(this.taken, HINTS.indexOf(hint.kind) + 1);
  }

  async #find(situation: Situation): Promise<Hint> {
    if (this.next === 'technique') return { kind: 'technique' };
    if (this.current?.kind === 'area') return { kind: 'move', move: this.current.move };
    const move = await call('drill.hint', situation);
    if (move === null) return { kind: 'none' };
    if (move === PASS) return { kind: 'move', move };
    return { kind: 'area', move, area: hintArea(situation.task.position, move, Math.random) };
  }
}
