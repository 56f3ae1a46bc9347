import { makeFaultData, type FaultData } from '../../core/fault.ts';
import { unsaved, type Unsaved } from '../backend/unsaved.ts';

/** These take the screen away, and the save is tried again when the library is back. */
const OUT_OF_REACH = ['library.missing', 'library.empty', 'library.elsewhere'];

/** Saves one thing again and again: one save at a time, and always the latest state last. */
export class Saver implements Unsaved {
  readonly #store: () => Promise<void>;
  #isDirty = false;
  #isStoring = false;
  #fault = $state.raw<FaultData | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;
  #storing = Promise.resolve();

  constructor(store: () => Promise<void>) {
    this.#store = store;
  }

  /** Why the last save failed. The next change tries again, and so does `flush`. */
  get fault(): FaultData | null {
    return this.#fault;
  }

  get isUnsent(): boolean {
    return this.#isDirty || this.#fault !== null;
  }

  /** A delay gathers a burst of changes, such as typing, into one save. */
  changed(delayMs = 0): void {
    this.#isDirty = true;
    unsaved.add(this);
    clearTimeout(this.#timer);
    if (delayMs > 0) this.#timer = setTimeout(() => void this.flush(), delayMs);
    else void this.flush();
  }

  /** Settles when every change is saved, or a save has failed. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    if (!this.#isStoring) this.#storing = this.#storeAll();
    return this.#storing;
  }

  /** A last try, for when the screen is left. What failed is given up, unless the library is only out of reach. */
  async close(): Promise<void> {
    await this.flush();
    if (!OUT_OF_REACH.includes(this.#fault?.code ?? '')) unsaved.delete(this);
  }

  async #storeAll(): Promise<void> {
    this.#isStoring = true;
    try {
      while (this.#isDirty) {
        this.#isDirty = false;
        await this.#store();
        this.#fault = null;
      }
      unsaved.delete(this);
    } catch (error) {
      this.#isDirty = true;
      this.#fault = makeFaultData(error);
    }
    this.#isStoring = false;
  }
}
