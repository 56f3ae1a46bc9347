import { CLOSE, DATA_VERSION } from './operations.ts';
import { Pool, type RunOptions } from './pool.ts';

interface Connections {
  readonly writer: Pool;
  readonly reader: Pool;
}

/** The library's two connections, each on a thread of its own. They open when first needed. */
export class Store {
  readonly #workerFile: string;
  #file: string;
  #connections: Promise<Connections> | null = null;
  /** Settles when the library may be used: at once, unless it is being replaced. */
  #available: Promise<unknown> = Promise.resolve();

  constructor(workerFile: string, file: string) {
    this.#workerFile = workerFile;
    this.#file = file;
  }

  get file(): string {
    return this.#file;
  }

  async run(side: keyof Connections, name: string, input: unknown, options?: RunOptions): Promise<unknown> {
    await this.#available;
    this.#connections ??= this.#open();
    return (await this.#connections)[side].run({ name, input }, options);
  }

  /** A number that changes when another process has written. */
  dataVersion(): Promise<unknown> {
    return this.run('writer', DATA_VERSION, null, { priority: 'idle' });
  }

  /** Closes the library for the length of `work`, which may name another file to open. Requests wait meanwhile. */
  whileClosed(work: (file: string) => Promise<string | undefined>): Promise<void> {
    const done = this.#available.then(async () => {
      await this.#close();
      this.#file = (await work(this.#file)) ?? this.#file;
    });
    this.#available = done.catch(() => undefined);
    return done;
  }

  /** Finishes the requests that were made, and refuses later ones. */
  async close(refusal: Error): Promise<void> {
    const done = this.#available.then(() => this.#close());
    this.#available = done.then(() => Promise.reject(refusal));
    await this.#available.catch(() => undefined);
  }

  async #open(): Promise<Connections> {
    const writer = new Pool(this.#workerFile, { role: 'writer', file: this.#file });
    try {
      // The writer creates and migrates the library, so the reader must come second.
      await writer.run({ name: DATA_VERSION, input: null });
    } catch (error) {
      await writer.close();
      this.#connections = null;
      throw error;
    }
    return { writer, reader: new Pool(this.#workerFile, { role: 'reader', file: this.#file }) };
  }

  async #close(): Promise<void> {
    const connections = await this.#connections?.catch(() => null);
    this.#connections = null;
    // The writer closes last, since the last connection folds the write-ahead log into the file.
    for (const pool of connections ? [connections.reader, connections.writer] : []) {
      if (pool.isStarted)
        await pool.run({ name: CLOSE, input: null }, { priority: 'idle' }).catch(() => null);
      await pool.close();
    }
  }
}
