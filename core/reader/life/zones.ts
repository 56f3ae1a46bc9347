import { EDGE, NOWHERE, STEPS, VACANT, type Grid, type Side } from '../search/grid.ts';
import { INSIDE, type Arena } from './arena.ts';
import type { Eyes } from './eyes.ts';
import type { Tree } from './tree.ts';

export const WORDS = 4;

/**
 * Builds zones. A zone is the spots that a result depends on, a bit for each spot of the arena. The guarantee:
 * the winner still wins if the loser has any more stones outside the zone, or any fewer.
 */
export class Zones {
  readonly #words = new Int32Array(WORDS);
  readonly #grid: Grid;
  readonly #arena: Arena;
  readonly #eyes: Eyes;
  readonly #kept: Int32Array;
  readonly #guarded = new Int32Array(1024);
  #stamp = 0;

  constructor(grid: Grid, arena: Arena, eyes: Eyes, tree: Tree) {
    this.#grid = grid;
    this.#arena = arena;
    this.#eyes = eyes;
    this.#kept = tree.zones;
  }

  /** Begins a new zone. */
  clear(): void {
    const words = this.#words;
    words[0] = words[1] = words[2] = words[3] = 0;
  }

  addAll(): void {
    const words = this.#words;
    words[0] = words[1] = words[2] = words[3] = -1;
  }

  add(spot: number): void {
    const bit = this.#arena.bits[spot];
    if (bit >= 0) this.#words[bit >> 5] |= 1 << bit;
  }

  addKept(node: number): void {
    for (let word = 0; word < WORDS; word++) this.#words[word] |= this.#kept[WORDS * node + word];
  }

  keptHas(node: number, spot: number): boolean {
    const bit = this.#arena.bits[spot];
    return bit >= 0 && (this.#kept[WORDS * node + (bit >> 5)] & (1 << bit)) !== 0;
  }

  /** Gives each of the winner's chains in the zone a liberty that no stray stone can take, and keeps the zone. */
  keep(node: number, winner: Side): void {
    const { cells, chains } = this.#grid;
    const { spots, count } = this.#arena;
    const words = this.#words;
    const stamp = (this.#stamp = (this.#stamp + 1) | 0);
    for (let word = 0; word << 5 < count; word++) {
      for (let bits = words[word]; bits !== 0; bits &= bits - 1) {
        const bit = (word << 5) + 31 - Math.clz32(bits & -bits);
        if (bit >= count) break;
        const chain = chains[spots[bit]];
        if (cells[spots[bit]] !== winner || this.#guarded[chain] === stamp) continue;
        this.#guarded[chain] = stamp;
        if (!this.#eyes.isSafe(chain)) this.add(this.#chooseLiberty(chain, NOWHERE));
      }
    }
    for (let word = 0; word < WORDS; word++) this.#kept[WORDS * node + word] = words[word];
  }

  /** Adds what makes the winner's move legal, and makes it join and capture what it does. */
  addMove(winner: Side, spot: number): void {
    if (spot === NOWHERE) return;
    const { cells, chains, liberties } = this.#grid;
    // The stone has a liberty in the zone of the next position, as every chain there has.
    let breathes = this.#has(spot) || (this.#arena.roles[spot] & INSIDE) === 0;
    let liberty = NOWHERE;
    this.add(spot);
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      if (cells[next] === winner) {
        this.add(next);
        if (this.#eyes.isSafe(chains[next])) breathes = true;
        else liberty = this.#better(liberty, this.#chooseLiberty(chains[next], spot));
      } else if (cells[next] === VACANT) {
        if (this.#arena.roles[next] & winner) breathes = true;
        liberty = this.#better(liberty, next);
      } else if (cells[next] !== EDGE && liberties[chains[next]] === 1) {
        this.addEnclosed(chains[next]);
        breathes = true;
      }
    }
    if (!breathes) this.add(liberty);
  }

  /** Adds what keeps a move of the loser's illegal. */
  addForbidden(loser: Side, spot: number): void {
    const { cells, chains } = this.#grid;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      if (cells[next] === loser) this.addEnclosed(chains[next]);
      else if (cells[next] !== EDGE && cells[next] !== VACANT && !this.#eyes.isSafe(chains[next])) {
        this.add(next);
        this.add(this.#chooseLiberty(chains[next], spot));
      }
    }
  }

  /** Adds a chain, with its liberties and the stones that touch it. */
  addEnclosed(chain: number): void {
    const grid = this.#grid;
    let stone = chain;
    do {
      this.add(stone);
      stone = grid.nextStone[stone];
    } while (stone !== chain);
    for (let i = grid.rimStart[chain], end = grid.rimEnd[chain]; i < end; i++) this.add(grid.rims[i]);
  }

  #has(spot: number): boolean {
    const bit = this.#arena.bits[spot];
    return bit < 0 || (this.#words[bit >> 5] & (1 << bit)) !== 0;
  }

  #better(one: number, other: number): number {
    return one === NOWHERE || (other !== NOWHERE && this.#has(other)) ? other : one;
  }

  /** Prefers a liberty that the zone already has. */
  #chooseLiberty(chain: number, except: number): number {
    const grid = this.#grid;
    let choice = NOWHERE;
    for (let i = grid.rimStart[chain], end = grid.rimEnd[chain]; i < end; i++) {
      const spot = grid.rims[i];
      if (grid.cells[spot] !== VACANT || spot === except) continue;
      if (this.#has(spot)) return spot;
      if (choice === NOWHERE) choice = spot;
    }
    return choice;
  }
}
