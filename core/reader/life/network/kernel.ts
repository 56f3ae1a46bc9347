import CODE from './kernel.json' with { type: 'json' };

/** Everything is a table of rows, each of so many 32-bit floats. */
export const WIDTH = 32;
export const ROW_BYTES = 4 * WIDTH;
/** The size of the memory, in pages of 64 KB. */
export const PAGES = 64;

/** Tables and lists are passed as addresses, and steps in bytes. An index has 16 bits. */
export interface Routines {
  readonly memory: WebAssembly.Memory;
  /** Adds to each row the first `inner` rows of a table, each times a factor. */
  multiply(
    to: number,
    factors: number,
    table: number,
    rows: number,
    inner: number,
    rowStep: number,
    innerStep: number,
  ): void;
  /** Adds to each row the rows of a table that its own few indexes name. */
  lookUp(to: number, table: number, indexes: number, rows: number, each: number): void;
  /** The reverse: adds each row to the rows of the table that its indexes name. */
  scatter(table: number, from: number, indexes: number, rows: number, each: number): void;
  /** Adds one row to another for each link. Both lists hold an index in every other place. */
  spread(to: number, from: number, toIndexes: number, fromIndexes: number, count: number): void;
  /** Clears each number whose counterpart in `by` is not positive. */
  mask(to: number, by: number, rows: number): void;
  /** Lists the products of each row with the one row `by`. */
  dot(to: number, from: number, by: number, rows: number): void;
}

let compiled: WebAssembly.Module | undefined;

/**
 * The network's arithmetic, and the memory that it works in. It is WebAssembly, whose vectors JavaScript lacks, and
 * whose sums and products come out alike on every machine. `build/reader/life/kernel.ts` is its source.
 */
export class Kernel {
  readonly routines: Routines;
  /** The whole memory. */
  readonly floats: Float32Array;
  readonly indexes: Int16Array;
  #reserved = 0;

  constructor() {
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(CODE), (byte) => byte.charCodeAt(0)));
    this.routines = new WebAssembly.Instance(compiled).exports as unknown as Routines;
    this.floats = new Float32Array(this.routines.memory.buffer);
    this.indexes = new Int16Array(this.routines.memory.buffer);
  }

  /** Sets rows aside, and returns the address of the first. */
  reserve(rows: number): number {
    return (this.#reserved += rows * ROW_BYTES) - rows * ROW_BYTES;
  }

  /** Sets aside a list of indexes. */
  reserveList(length: number): Int16Array {
    const start = this.reserve(Math.ceil((2 * length) / ROW_BYTES)) / 2;
    return this.indexes.subarray(start, start + length);
  }
}
