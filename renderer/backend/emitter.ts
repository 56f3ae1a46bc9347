export class Emitter<Value> {
  readonly #listeners = new Set<(value: Value) => unknown>();

  /** Returns the function that stops the listening. */
  readonly on = (listener: (value: Value) => unknown): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  emit(value: Value): void {
    for (const listener of [...this.#listeners]) listener(value);
  }
}
