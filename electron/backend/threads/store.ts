import { Fault } from '../../../core/fault.ts';
import { claim, type LibraryClaim } from '../../../db/claim.ts';
import { unwritable } from '../../../db/faults.ts';
import type { Writes } from '../../../db/operations.ts';
import type { LibraryPlace } from '../storage/place.ts';
import { CLOSE, DATA_VERSION } from './operations.ts';
import { Pool, type RunOptions } from './pool.ts';

/** What the private copy of a read-only library takes. The app derives all of it, so nothing of the user's is lost. */
const UPKEEP: readonly string[] = [
  DATA_VERSION,
  ...(['takePack', 'storeReread', 'storeCorrections'] satisfies (keyof Writes)[]),
];

interface Connections {
  readonly writer: Pool;
  readonly reader: Pool;
  readonly claim: LibraryClaim;
}

/** A fault of a private copy is the library's own, and is told by that name. */
function renamed(error: unknown, copy: string, file: string): unknown {
  if (!(error instanceof Fault)) return error;
  const rename = (text: string | number): string => String(text).replaceAll(copy, () => file);
  const params = Object.entries(error.params).map(([key, value]) => [key, rename(value)] as const);
  return new Fault(error.code, rename(error.message), Object.fromEntries(params));
}

async function connect(workerFile: string, file: string, mayCreate: boolean): Promise<Connections> {
  const held = await claim(file, mayCreate);
  const writer = new Pool(workerFile, { role: 'writer', file: held.file, mayCreate });
  try {
    // The writer creates and migrates the library, so the reader must come second.
    await writer.run({ name: DATA_VERSION, input: null });
  } catch (error) {
    await writer.close();
    held.release();
    throw renamed(error, held.file, file);
  }
  // A command whose output is cut short, as by `head`, ends without closing.
  process.once('exit', held.release);
  return { writer, reader: new Pool(workerFile, { role: 'reader', file: held.file }), claim: held };
}

async function disconnect({ reader, writer, claim: held }: Connections): Promise<void> {
  // The writer closes last, since the last connection folds the write-ahead log into the file.
  for (const pool of [reader, writer]) {
    if (pool.isStarted) await pool.run({ name: CLOSE, input: null }, { priority: 'idle' }).catch(() => null);
    await pool.close();
  }
  process.off('exit', held.release);
  held.release();
}

/** The library's two connections, each on a thread of its own. They open when first needed. */
export class Store {
  readonly #workerFile: string;
  readonly #place: LibraryPlace;
  #connections: Promise<Connections> | null = null;
  /** Settles when the library may be used: at once, unless it is being replaced. */
  #available: Promise<unknown> = Promise.resolve();
  /** Why the library stays closed. Requests fail with it, until it is cleared. */
  refusal: Fault | null = null;
  isReadOnly = false;
  replacements = 0;

  constructor(workerFile: string, place: LibraryPlace) {
    this.#workerFile = workerFile;
    this.#place = place;
  }

  async run(side: 'reader' | 'writer', name: string, input: unknown, options?: RunOptions): Promise<unknown> {
    await this.#available;
    if (this.refusal) throw this.refusal;
    this.#connections ??= this.#open().catch((error: unknown) => {
      this.#connections = null;
      throw error;
    });
    const connections = await this.#connections;
    if (this.isReadOnly && side === 'writer' && !UPKEEP.includes(name)) throw unwritable(this.#place.file);
    return connections[side].run({ name, input }, options);
  }

  /** A number that changes when another process has written. */
  dataVersion(): Promise<unknown> {
    return this.run('writer', DATA_VERSION, null, { priority: 'idle' });
  }

  /** Closes the library for the length of `work`, which may replace or move it. Requests wait meanwhile. */
  whileClosed(work: () => unknown): Promise<void> {
    this.replacements++;
    const done = this.#available.then(async () => {
      await this.#close();
      await work();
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

  /** Opens another library and closes it again, to learn whether it can be used. */
  async tryOpening(file: string): Promise<void> {
    await disconnect(await connect(this.#workerFile, file, false));
  }

  async #open(): Promise<Connections> {
    const { file, mayCreate } = this.#place.find();
    const connections = await connect(this.#workerFile, file, mayCreate);
    this.isReadOnly = connections.claim.isReadOnly;
    this.#place.markUsed();
    return connections;
  }

  async #close(): Promise<void> {
    const connections = await this.#connections?.catch(() => null);
    this.#connections = null;
    if (connections) await disconnect(connections);
  }
}
