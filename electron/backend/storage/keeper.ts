import { TOPICS } from '../../../core/contract/messages.ts';
import { Fault } from '../../../core/fault.ts';
import { codeOf } from '../../../db/faults.ts';
import type { Services } from '../services.ts';
import type { Store } from '../threads/store.ts';
import type { LibraryPlace } from './place.ts';

const OTHER_WRITERS_POLL_MS = 1500;

/** What the user can get past by choosing a library. A driver that cannot load is not among it. */
const isTrouble = (error: unknown): error is Fault =>
  error instanceof Fault && /^(library|settings)\./.test(error.code) && error.code !== 'library.driver';

/** Keeps the app's library open, or else closed with the reason, which the page shows with its remedies. */
export class Keeper {
  readonly #store: Store;
  readonly #place: LibraryPlace;
  readonly #services: Pick<Services, 'changed' | 'log' | 'closing'>;
  /** What has yet to run on an open library. */
  readonly #starters: (() => unknown)[] = [];
  #opening: Promise<unknown> = Promise.resolve();
  #isStarted = false;
  #dataVersion: unknown;
  /** It is cleared only once the app is ready to be shown. */
  trouble: Fault | null = null;

  constructor(store: Store, place: LibraryPlace, services: Pick<Services, 'changed' | 'log' | 'closing'>) {
    this.#store = store;
    this.#place = place;
    this.#services = services;
  }

  get isReadOnly(): boolean {
    return this.#store.isReadOnly;
  }

  onStart(start: () => unknown): void {
    this.#starters.push(start);
  }

  /** Returns the trouble, if there is any. That of a library which `--library` named is thrown. */
  async start(): Promise<Fault | null> {
    this.#isStarted = true;
    await this.#open();
    if (this.trouble && this.#place.isNamed) throw this.trouble;
    const timer = setInterval(() => void this.#poll().catch(this.#services.log), OTHER_WRITERS_POLL_MS);
    this.#services.closing.addEventListener('abort', () => clearInterval(timer));
    return this.trouble;
  }

  /** Closes the library while `work` replaces or moves its file, opens it again, and announces that all has changed. */
  async replace(work: () => unknown): Promise<void> {
    try {
      await this.#store.whileClosed(work);
    } finally {
      await this.#open().finally(() => this.#services.changed(...TOPICS));
    }
  }

  /** Makes that file the user's library, if it opens. */
  async switchTo(file: string): Promise<void> {
    await this.#store.tryOpening(file);
    await this.replace(() => this.#place.choose(file));
  }

  #open(): Promise<void> {
    const opened = this.#opening.then(async () => {
      this.#store.refusal = null;
      try {
        this.#dataVersion = await this.#store.dataVersion();
        while (this.#isStarted && this.#starters.length > 0) {
          await this.#runStarter();
          this.#starters.shift();
        }
        this.trouble = null;
      } catch (error) {
        await this.#stop(error);
      }
    });
    this.#opening = opened.catch(() => null);
    return opened;
  }

  async #runStarter(): Promise<void> {
    try {
      await this.#starters[0]();
    } catch (error) {
      if (!this.isReadOnly || codeOf(error) !== 'library.unwritable') throw error;
    }
  }

  async #stop(error: unknown): Promise<void> {
    if (!isTrouble(error)) throw error;
    this.#services.log(error);
    this.trouble = this.#store.refusal = error;
    await this.#store.whileClosed(() => null);
  }

  /** Notices another process's writes, and a library that has gone or that another computer has opened. */
  async #poll(): Promise<void> {
    if (this.trouble) return;
    try {
      const version = await this.#store.dataVersion();
      if (version !== this.#dataVersion) this.#services.changed(...TOPICS);
      this.#dataVersion = version;
    } catch (error) {
      if (this.trouble) return;
      await this.#stop(error);
      this.#services.changed('settings');
    }
  }
}
