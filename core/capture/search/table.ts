import { DEFENDER, highKey, lowKey, NOWHERE, type Grid, type Side } from './grid.ts';
import { LIMITS, NEVER } from './horizon.ts';

const BUCKETS = 1 << 17;
/** A node makes one entry at most, so nothing is ever thrown out. */
const CAPACITY = LIMITS.deep.nodes + 1;

const turnKey = (grid: Grid, toPlay: Side): number =>
  Math.imul((grid.ko << 8) + (grid.threats << 2) + toPlay, 0x9e3779b1);

export const ABSENT = -1;
export const UNPROVED = -1;
/** Marks a position whose proof is under way, so that a line that comes back to it fails. */
export const OPEN = -2;

/** What one question has learnt about each position. Entries are handed out in order, so clearing is free. */
export class Table {
  /** The attack fails with less than this allowance. */
  readonly need = new Int16Array(CAPACITY);
  /** With this allowance the attack beats the natural defences. */
  readonly enough = new Int16Array(CAPACITY);
  /** The move that last worked for the side to move. */
  readonly move = new Int16Array(CAPACITY);
  /** What the attacker's move cost. */
  readonly cost = new Int16Array(CAPACITY);
  /** Where the zone of the position's proof is kept, or `UNPROVED` or `OPEN`. */
  readonly zone = new Int32Array(CAPACITY);
  /** How many stones played elsewhere that zone allows for. */
  readonly strays = new Int16Array(CAPACITY);

  readonly #heads = new Int32Array(BUCKETS);
  readonly #links = new Int32Array(3 * CAPACITY);
  #count = 0;

  clear(): void {
    this.#count = 0;
  }

  /** The entry for the grid's position, which is made if it is new. */
  entry(grid: Grid, toPlay: Side): number {
    const low = grid.hashLow ^ turnKey(grid, toPlay);
    const found = this.#find(low, grid.hashHigh);
    if (found !== ABSENT) return found;
    const next = this.#head(low);
    const entry = this.#count++;
    this.#heads[low & (BUCKETS - 1)] = entry;
    this.#links[3 * entry] = low;
    this.#links[3 * entry + 1] = grid.hashHigh;
    this.#links[3 * entry + 2] = next;
    this.need[entry] = 0;
    this.enough[entry] = NEVER;
    this.move[entry] = NOWHERE;
    this.zone[entry] = UNPROVED;
    return entry;
  }

  /** The entry for the same position less one of the defender's stones, or `ABSENT`. */
  twin(grid: Grid, toPlay: Side, stone: number): number {
    const low = grid.hashLow ^ turnKey(grid, toPlay) ^ lowKey(DEFENDER, stone);
    return this.#find(low, grid.hashHigh ^ highKey(DEFENDER, stone));
  }

  #head(low: number): number {
    const bucket = low & (BUCKETS - 1);
    const head = this.#heads[bucket];
    // A head left by an earlier question points past the end, or at another bucket's entry.
    return head < this.#count && (this.#links[3 * head] & (BUCKETS - 1)) === bucket ? head : ABSENT;
  }

  #find(low: number, high: number): number {
    const links = this.#links;
    let entry = this.#head(low);
    while (entry !== ABSENT && (links[3 * entry] !== low || links[3 * entry + 1] !== high))
      entry = links[3 * entry + 2];
    return entry;
  }
}
