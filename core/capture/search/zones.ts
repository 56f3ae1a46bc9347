import {
  ATTACKER,
  DEFENDER,
  EDGE,
  MAX_PLY,
  NOWHERE,
  ROWS,
  STEPS,
  STRIDE,
  VACANT,
  type Grid,
} from './grid.ts';
import { UNPROVED } from './table.ts';

/** 16 MB. A proof that finds the store full is made again when it is needed. */
const STORE_WORDS = 1 << 22;

/**
 * For each ply of the current line, the spots that its proof depends on, a row to a word. The guarantee: the
 * proof still holds if the defender has `strays` more stones, anywhere outside the zone.
 */
export class Zones {
  readonly #grid: Grid;
  readonly #rows = new Int32Array((MAX_PLY + 1) * ROWS);
  readonly #store = new Int32Array(STORE_WORDS);
  #stored = 0;

  constructor(grid: Grid) {
    this.#grid = grid;
  }

  reset(): void {
    this.#stored = 0;
  }

  has(spot: number): boolean {
    return ((this.#rows[this.#grid.ply * ROWS + (spot >> 5)] >> (spot & 31)) & 1) === 1;
  }

  clear(): void {
    const base = this.#grid.ply * ROWS;
    for (let row = this.#grid.height; row > 0; row--) this.#rows[base + row] = 0;
  }

  /** Adds the zone of the move that has just been taken back. */
  addChild(): void {
    const rows = this.#rows;
    const base = this.#grid.ply * ROWS;
    for (let row = this.#grid.height; row > 0; row--) rows[base + row] |= rows[base + ROWS + row];
  }

  /** Writes the zone's empty spots into a list from `top` on, and returns the new top. */
  listVacant(list: Int16Array, top: number): number {
    const { cells, height, ply } = this.#grid;
    for (let row = 1; row <= height; row++) {
      for (let bits = this.#rows[ply * ROWS + row]; bits !== 0; bits &= bits - 1) {
        const spot = row * STRIDE + 31 - Math.clz32(bits & -bits);
        if (cells[spot] === VACANT) list[top++] = spot;
      }
    }
    return top;
  }

  /** Adds what makes an attacking move legal, and makes it join and capture what it does. */
  addAttack(spot: number, strays: number): void {
    if (spot === NOWHERE) return;
    const grid = this.#grid;
    const { cells, chains, liberties } = grid;
    let captures = false;
    this.#add(spot);
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      if (cells[next] === ATTACKER) this.#add(next);
      else if (cells[next] === DEFENDER && liberties[chains[next]] === 1) {
        this.#addEnclosed(chains[next]);
        captures = true;
      }
    }
    if (captures || grid.libertiesAfter(ATTACKER, spot, strays + 1) > strays) return;
    this.#keepBreathing(spot);
  }

  /** Adds what keeps the capture of a lone target from being a ko. */
  addNoKo(spot: number): void {
    const { cells, chains, sizes, liberties } = this.#grid;
    let room = NOWHERE;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      if (cells[next] === ATTACKER) return;
      if (cells[next] === DEFENDER && liberties[chains[next]] === 1 && sizes[chains[next]] > 1) return;
      if (cells[next] === VACANT && (room === NOWHERE || this.has(next))) room = next;
    }
    if (room !== NOWHERE) this.#add(room);
  }

  /** Adds what keeps a defending move illegal. */
  addForbidden(spot: number, strays: number): void {
    const { cells, chains, liberties } = this.#grid;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      if (cells[next] === DEFENDER) this.#addEnclosed(chains[next]);
      else if (cells[next] !== EDGE) {
        this.#add(next);
        if (liberties[chains[next]] <= strays + 1) this.#addLiberty(chains[next], spot);
      }
    }
  }

  /** Gives a liberty inside the zone to each of its attacking chains that the strays could capture. */
  guard(strays: number): void {
    const { cells, chains, liberties, height, ply } = this.#grid;
    if (strays === 0) return;
    for (let row = 1; row <= height; row++) {
      for (let bits = this.#rows[ply * ROWS + row]; bits !== 0; bits &= bits - 1) {
        const spot = row * STRIDE + 31 - Math.clz32(bits & -bits);
        if (cells[spot] === ATTACKER && liberties[chains[spot]] <= strays)
          this.#addLiberty(chains[spot], NOWHERE);
      }
    }
  }

  /** Keeps the zone, and returns where. */
  save(): number {
    const { height, ply } = this.#grid;
    const place = this.#stored;
    if (place + height > STORE_WORDS) return UNPROVED;
    for (let row = 0; row < height; row++) this.#store[place + row] = this.#rows[ply * ROWS + row + 1];
    this.#stored += height;
    return place;
  }

  keptHas(place: number, spot: number): boolean {
    return ((this.#store[place + (spot >> 5) - 1] >> (spot & 31)) & 1) === 1;
  }

  restore(place: number): void {
    const { height, ply } = this.#grid;
    for (let row = 0; row < height; row++) this.#rows[ply * ROWS + row + 1] = this.#store[place + row];
  }

  #add(spot: number): void {
    this.#rows[this.#grid.ply * ROWS + (spot >> 5)] |= 1 << (spot & 31);
  }

  #addEnclosed(chain: number): void {
    const grid = this.#grid;
    let stone = chain;
    do {
      this.#add(stone);
      stone = grid.nextStone[stone];
    } while (stone !== chain);
    for (let i = grid.rimStart[chain], end = grid.rimEnd[chain]; i < end; i++) this.#add(grid.rims[i]);
  }

  #addLiberty(chain: number, except: number): void {
    const spot = this.#chooseLiberty(chain, except, NOWHERE);
    if (spot !== NOWHERE) this.#add(spot);
  }

  /** Adds one liberty of the chain that an attacking stone here would be part of. */
  #keepBreathing(spot: number): void {
    const { cells, chains } = this.#grid;
    let choice = NOWHERE;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      if (cells[next] === ATTACKER) choice = this.#chooseLiberty(chains[next], spot, choice);
      else if (cells[next] === VACANT && (choice === NOWHERE || this.has(next))) choice = next;
    }
    this.#add(choice);
  }

  /** Prefers a liberty that the zone already has. */
  #chooseLiberty(chain: number, except: number, choice: number): number {
    const grid = this.#grid;
    for (let i = grid.rimStart[chain], end = grid.rimEnd[chain]; i < end; i++) {
      const spot = grid.rims[i];
      if (grid.cells[spot] !== VACANT || spot === except) continue;
      if (this.has(spot)) return spot;
      if (choice === NOWHERE) choice = spot;
    }
    return choice;
  }
}
