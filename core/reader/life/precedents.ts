import { ATTACKER, DEFENDER, NOWHERE, VACANT, type Grid } from '../search/grid.ts';
import type { Arena } from './arena.ts';
import { MAX_POINTS } from './question.ts';
import { ABSENT, type Tree } from '../search/tree.ts';
import type { LifeZones } from './zones.ts';

/** The latest results that are kept, for each side to play. More cost as much time to look through as they save. */
const WORDS = 128;
const SLOTS = 32 * WORDS;
const CELLS = 3;
/** The spots of this many of the last moves are compared first, since they rule out most. */
const RECENT = 6;

/**
 * Settles a position by an earlier one that it matches inside that one's zone. So an exchange that plays no part in a fight does not have everything read again.
 *
 * For each spot and each thing that can stand on it there is a row of bits, one for each result that allows it.
 */
export class Precedents {
  readonly #grid: Grid;
  readonly #arena: Arena;
  readonly #tree: Tree;
  readonly #zones: LifeZones;
  readonly #allows = new Int32Array(MAX_POINTS * CELLS * WORDS);
  readonly #nodes = new Int32Array(SLOTS);
  readonly #states = new Int32Array(SLOTS);
  readonly #rows = new Int32Array(RECENT + MAX_POINTS);
  #added = 0;

  constructor(grid: Grid, arena: Arena, tree: Tree, zones: LifeZones) {
    this.#grid = grid;
    this.#arena = arena;
    this.#tree = tree;
    this.#zones = zones;
  }

  clear(): void {
    this.#added = 0;
  }

  /** Keeps the result of the node for the grid's position. */
  add(node: number, state: number): void {
    const { cells } = this.#grid;
    const { spots, count } = this.#arena;
    const allows = this.#allows;
    const slot = this.#added++ % SLOTS;
    const flag = 1 << slot;
    this.#nodes[slot] = node;
    this.#states[slot] = state;
    for (let bit = 0, at = slot >> 5; bit < count; bit++, at += CELLS * WORDS) {
      const cell = cells[spots[bit]];
      const others = this.#zones.keptHas(node, spots[bit]) ? 0 : flag;
      allows[at + VACANT * WORDS] = (allows[at + VACANT * WORDS] & ~flag) | others;
      allows[at + ATTACKER * WORDS] = (allows[at + ATTACKER * WORDS] & ~flag) | others;
      allows[at + DEFENDER * WORDS] = (allows[at + DEFENDER * WORDS] & ~flag) | others;
      allows[at + cell * WORDS] |= flag;
    }
  }

  /** A settled node whose result holds for the grid's position, or `ABSENT`. `line` ends with the last move, at `last`. */
  find(state: number, line: Int16Array, last: number): number {
    if (this.#added === 0) return ABSENT;
    const { cells, threats } = this.#grid;
    const { spots, bits, count } = this.#arena;
    const allows = this.#allows;
    const rows = this.#rows;
    for (let bit = 0; bit < count; bit++) rows[RECENT + bit] = (bit * CELLS + cells[spots[bit]]) * WORDS;
    for (let i = 0; i < RECENT; i++) {
      const spot = last > i ? line[last - i] : NOWHERE;
      rows[i] = rows[RECENT + (bits[spot] < 0 ? i % count : bits[spot])];
    }
    const [a, b, c, d, e, f] = [rows[0], rows[1], rows[2], rows[3], rows[4], rows[5]];
    const used = Math.min(SLOTS, this.#added);
    for (let word = (used - 1) >> 5; word >= 0; word--) {
      let slots = allows[a + word] & allows[b + word] & allows[c + word] & allows[d + word];
      slots &= allows[e + word] & allows[f + word];
      for (let i = RECENT; slots !== 0 && i < RECENT + count; i++) slots &= allows[rows[i] + word];
      for (; slots !== 0; slots &= slots - 1) {
        const slot = (word << 5) + 31 - Math.clz32(slots & -slots);
        if (slot < used && this.#states[slot] === state && this.#tree.holdsWith(this.#nodes[slot], threats))
          return this.#nodes[slot];
      }
    }
    return ABSENT;
  }
}
