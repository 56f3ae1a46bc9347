import { ATTACKER, DEFENDER, EDGE, NOWHERE, ROWS, STEPS, STRIDE, VACANT, type Grid } from '../search/grid.ts';
import { EXHAUSTED } from '../search/horizon.ts';

const STORE_WORDS = 2_500_000;

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/**
 * Builds and keeps zones. A zone is the spots that a proof depends on, a row to a word. The guarantee: the
 * proof still holds if the defender has `strays` more stones, anywhere outside the zone.
 */
export class CaptureZones {
  readonly #grid: Grid;
  readonly #rows = new Int32Array(ROWS);
  /** Each zone as its first row, its last row, and the rows between. */
  readonly #store = new Int32Array(STORE_WORDS);
  #stored = 0;

  constructor(grid: Grid) {
    this.#grid = grid;
  }

  reset(): void {
    this.#stored = 0;
  }

  /** Begins a new zone. */
  clear(): void {
    for (let row = this.#grid.height; row > 0; row--) this.#rows[row] = 0;
  }

  /** Keeps the zone that has been built, and returns its place. */
  keep(): number {
    const rows = this.#rows;
    const store = this.#store;
    const place = this.#stored;
    let first = 1;
    let last = this.#grid.height;
    while (rows[first] === 0) first++;
    while (rows[last] === 0) last--;
    if (place + ROWS > STORE_WORDS) throw EXHAUSTED;
    store[this.#stored++] = first;
    store[this.#stored++] = last;
    for (let row = first; row <= last; row++) store[this.#stored++] = rows[row];
    return place;
  }

  addKept(place: number): void {
    const store = this.#store;
    for (let row = store[place], i = place + 2; row <= store[place + 1]; row++) this.#rows[row] |= store[i++];
  }

  keptHas(place: number, spot: number): boolean {
    const store = this.#store;
    const row = spot >> 5;
    if (row < store[place] || row > store[place + 1]) return false;
    return ((store[place + 2 + row - store[place]] >> (spot & 31)) & 1) === 1;
  }

  /** Writes the empty spots of a kept zone into a list, and returns how many there are. */
  listVacant(place: number, list: Int16Array): number {
    const { cells } = this.#grid;
    const store = this.#store;
    let count = 0;
    for (let row = store[place], i = place + 2; row <= store[place + 1]; row++) {
      for (let bits = store[i++]; bits !== 0; bits &= bits - 1) {
        const spot = row * STRIDE + lowestBit(bits);
        if (cells[spot] === VACANT) list[count++] = spot;
      }
    }
    return count;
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
      if (cells[next] === VACANT && (room === NOWHERE || this.#has(next))) room = next;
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
    const { cells, chains, liberties, height } = this.#grid;
    if (strays === 0) return;
    for (let row = 1; row <= height; row++) {
      for (let bits = this.#rows[row]; bits !== 0; bits &= bits - 1) {
        const spot = row * STRIDE + lowestBit(bits);
        if (cells[spot] === ATTACKER && liberties[chains[spot]] <= strays)
          this.#addLiberty(chains[spot], NOWHERE);
      }
    }
  }

  #has(spot: number): boolean {
    return ((this.#rows[spot >> 5] >> (spot & 31)) & 1) === 1;
  }

  #add(spot: number): void {
    this.#rows[spot >> 5] |= 1 << (spot & 31);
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
      else if (cells[next] === VACANT && (choice === NOWHERE || this.#has(next))) choice = next;
    }
    this.#add(choice);
  }

  /** Prefers a liberty that the zone already has. */
  #chooseLiberty(chain: number, except: number, choice: number): number {
    const grid = this.#grid;
    for (let i = grid.rimStart[chain], end = grid.rimEnd[chain]; i < end; i++) {
      const spot = grid.rims[i];
      if (grid.cells[spot] !== VACANT || spot === except) continue;
      if (this.#has(spot)) return spot;
      if (choice === NOWHERE) choice = spot;
    }
    return choice;
  }
}
