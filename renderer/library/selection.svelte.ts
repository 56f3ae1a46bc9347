/** A selection is replaced whole, so 100,000 members need not each be reactive. */
const setOf = (ids: readonly number[]): ReadonlySet<number> => new Set(ids);

/** Which of a list of games are selected, and which of them the keyboard is on. */
export class Selection {
  readonly #ids: () => readonly number[];
  #current = $state<number | null>(null);
  /** Null while the current game alone is selected. */
  #marked = $state.raw<ReadonlySet<number> | null>(null);
  #anchor: number | null = null;
  /** Where the keyboard was, so that it stays in place when its game leaves the list. */
  #lastIndex = 0;

  /** -1 in an empty list. */
  readonly index: number = $derived.by(() => {
    const ids = this.#ids();
    const found = this.#current === null ? -1 : ids.indexOf(this.#current);
    if (found >= 0) this.#lastIndex = found;
    return Math.min(this.#lastIndex, ids.length - 1);
  });

  /** In the list's order. A game that has left the list is never acted on. */
  readonly ids: readonly number[] = $derived.by(() => {
    const marked = this.#marked;
    const kept = marked ? this.#ids().filter((id) => marked.has(id)) : [];
    if (kept.length > 0) return kept;
    return this.index < 0 ? [] : [this.#ids()[this.index]];
  });

  constructor(ids: () => readonly number[], current: number | null) {
    this.#ids = ids;
    this.#current = current;
  }

  /** Whether games were ticked, rather than one merely being looked at. */
  isTicked(id: number): boolean {
    return this.#marked?.has(id) ?? false;
  }

  has(id: number): boolean {
    return this.ids.length === 1 ? this.ids[0] === id : this.isTicked(id);
  }

  reset(): void {
    [this.#current, this.#marked, this.#anchor, this.#lastIndex] = [null, null, null, 0];
  }

  /** Moves the keyboard, and leaves what is ticked as it is. */
  moveTo(index: number): void {
    this.#anchor = this.#current = this.#idAt(index);
  }

  only(index: number): void {
    this.moveTo(index);
    this.#marked = null;
  }

  toggle(index: number, keepsCurrent: boolean): void {
    const id = this.#idAt(index);
    const isTicking = this.ids.some((each) => this.isTicked(each));
    const before = isTicking || keepsCurrent ? this.ids : [];
    const after = before.includes(id) ? before.filter((each) => each !== id) : [...before, id];
    this.moveTo(index);
    this.#marked = after.length > 0 ? setOf(after) : null;
  }

  extendTo(index: number): void {
    const ids = this.#ids();
    if (this.#anchor === null || !ids.includes(this.#anchor)) this.#anchor = ids[this.index];
    this.#current = this.#idAt(index);
    const ends = [ids.indexOf(this.#anchor), ids.indexOf(this.#current)];
    this.#marked = setOf(ids.slice(Math.min(...ends), Math.max(...ends) + 1));
  }

  tickAll(isTicked: boolean): void {
    this.#marked = isTicked ? setOf(this.#ids()) : null;
  }

  #idAt(index: number): number {
    const ids = this.#ids();
    return ids[Math.max(0, Math.min(index, ids.length - 1))];
  }
}
