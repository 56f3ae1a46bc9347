import { NOWHERE, type Grid, type Side } from './grid.ts';
import { LIMITS, NEVER } from './horizon.ts';

const BUCKETS = 1 << 17;
/** A node makes one entry at most, so nothing is ever thrown out. */
const CAPACITY = LIMITS.deep.nodes + 1;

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
    const links = this.#links;
    const turn = (grid.ko << 8) + (grid.threats << 2) + toPlay;
    const low = grid.hashLow ^ Math.imul(turn, 0x9e3779b1);
    const high = grid.hashHigh;
    const bucket = low & (BUCKETS - 1);
    let head = this.#heads[bucket];
    // A head left by an earlier question points past the end, or at another bucket's entry.
    if (head >= this.#count || (links[3 * head] & (BUCKETS - 1)) !== bucket) head = -1;
    for (let entry = head; entry >= 0; entry = links[3 * entry + 2]) {
      if (links[3 * entry] === low && links[3 * entry + 1] === high) return entry;
    }
    const entry = this.#count++;
    this.#heads[bucket] = entry;
    links[3 * entry] = low;
    links[3 * entry + 1] = high;
    links[3 * entry + 2] = head;
    this.need[entry] = 0;
    this.enough[entry] = NEVER;
    this.move[entry] = NOWHERE;
    this.zone[entry] = UNPROVED;
    return entry;
  }
}
