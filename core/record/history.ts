import { applyPatches, type Patch } from './edit.ts';

/** An edit, with the places that the user was at before and after it. */
export interface Edit<Place> {
  readonly patches: readonly Patch[];
  readonly before: Place;
  readonly after: Place;
  /** Edits in a row that have the same run, such as the keystrokes of one comment, are undone as one. */
  readonly run?: unknown;
}

/** Carries out edits to a game tree, and undoes and redoes them. */
export class History<Place> {
  readonly #done: Edit<Place>[] = [];
  readonly #undone: Edit<Place>[] = [];
  #run: unknown;

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  apply(edit: Edit<Place>): void {
    const inverse = carryOut(edit);
    if (edit.run === undefined || edit.run !== this.#run) this.#done.push(inverse);
    this.#run = edit.run;
    this.#undone.length = 0;
  }

  /** Returns the place to go to, or null if there was nothing to undo. */
  undo(): Place | null {
    return this.#shift(this.#done, this.#undone);
  }

  redo(): Place | null {
    return this.#shift(this.#undone, this.#done);
  }

  #shift(from: Edit<Place>[], to: Edit<Place>[]): Place | null {
    const edit = from.pop();
    if (!edit) return null;
    to.push(carryOut(edit));
    this.#run = undefined;
    return edit.after;
  }
}

/** Returns the edit that undoes it. */
function carryOut<Place>({ patches, before, after }: Edit<Place>): Edit<Place> {
  return { patches: applyPatches(patches), before: after, after: before };
}
