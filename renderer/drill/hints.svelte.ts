import { PASS } from '../../core/board/point.ts';
import { hintArea, type Hint } from '../../core/drill/hint.ts';
import type { Situation } from '../../core/drill/task.ts';
import { HINTS } from '../../core/study/attempt.ts';
import { call } from '../backend/client.ts';

/** A showing's hints. The technique is told once, and the area and the move anew for each position. */
export class Hints {
  current = $state.raw<Hint | null>(null);
  /** The furthest step that has been given. */
  taken = $state(0);
  readonly #hasTechnique: boolean;

  constructor(hasTechnique: boolean, taken: number) {
    this.taken = taken;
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
