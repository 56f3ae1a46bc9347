import type { Fight } from './fight.ts';
import { AREA, ATTACKER, DEFENDER, NOWHERE, STEPS, VACANT, type Grid } from './grid.ts';
import { NEVER, SAFE_LIBERTIES } from './horizon.ts';
import type { MoveStack } from './moves.ts';

/** What a move costs, by the target's liberties before it. */
const FILL = [0, 0, 0, 1, 2];
const NET = [0, 3, 2, 4, 5];
const WIDE_NET = [0, 8, 5, 8, 10];
const RESCUE = [0, 1, 1, 1, 2];
const OUTER_RESCUE = [0, 2, 2, 3, 4];
const PROTECT = [0, 3, 3, 3, 4];
const OUTER_PROTECT = [0, 5, 5, 6, 7];
const APPROACH = [0, 2, 2, 2, 3];
const SQUEEZE = [0, 2, 2, 3, 4];
const WAIT = 2;
const SACRIFICE = 2;

/** The least that the attacker must spend against a chain with this many liberties. */
export const FLOOR = [0, 0, 0, 1, 3, NEVER];

/** Lists the attacker's moves and prices them. The list depends on the position alone. */
export class Attacks {
  readonly #fight: Fight;
  readonly #grid: Grid;
  readonly #moves: MoveStack;
  readonly #liberties = new Int32Array(4);
  readonly #extensions = new Int32Array(4);
  readonly #reached = new Int32Array(AREA);
  readonly #listed = new Int32Array(AREA);
  readonly #examined = new Int32Array(AREA);
  readonly #prices = new Int32Array(AREA);
  readonly #spots = new Int32Array(AREA);
  #count = 0;
  #visit = 0;

  constructor(fight: Fight, moves: MoveStack) {
    this.#fight = fight;
    this.#grid = fight.grid;
    this.#moves = moves;
  }

  reset(): void {
    this.#visit = 0;
    this.#reached.fill(0);
    this.#listed.fill(0);
    this.#examined.fill(0);
  }

  /** Pushes the moves within the allowance, and returns the least allowance that would add another. */
  list(allowance: number): number {
    const grid = this.#grid;
    const { targets } = this.#fight;
    let need = NEVER;
    for (let i = 0; i < targets.length; i++) {
      const chain = grid.chains[targets[i]];
      if (grid.liberties[chain] < SAFE_LIBERTIES) need = Math.min(need, this.#listAgainst(chain, allowance));
    }
    if (grid.ko !== NOWHERE && grid.threats <= 0) {
      if (allowance >= WAIT) this.#moves.push(NOWHERE, -1000, WAIT);
      else need = Math.min(need, WAIT);
    }
    return need;
  }

  #listAgainst(target: number, allowance: number): number {
    const grid = this.#grid;
    const { cells, rims } = grid;
    const own = this.#liberties;
    const extensions = this.#extensions;
    this.#visit += 16;
    this.#count = 0;
    let count = 0;
    for (let i = grid.rimStart[target], end = grid.rimEnd[target]; i < end; i++) {
      if (cells[rims[i]] === VACANT) own[count++] = rims[i];
    }
    let longest = 0;
    for (let i = 0; i < count; i++) {
      extensions[i] = this.#extend(own[i], i);
      longest = Math.max(longest, extensions[i]);
      this.#offer(own[i], FILL[count]);
    }
    let need = NEVER;
    if (longest <= SAFE_LIBERTIES) {
      const least = RESCUE[count] + FLOOR[Math.max(0, longest - 1)];
      if (allowance >= least) this.#offerQuietMoves(target, count);
      else need = least;
    }

    for (let i = 0; i < this.#count; i++) {
      const spot = this.#spots[i];
      const reached = this.#reached[spot] - this.#visit;
      let best = 0;
      let sum = 0;
      let isFill = false;
      for (let j = 0; j < count; j++) {
        if (own[j] === spot) {
          isFill = true;
          continue;
        }
        const after = extensions[j] - (reached > 0 ? (reached >> j) & 1 : 0);
        sum += after;
        if (after > best) best = after;
      }
      if (best >= SAFE_LIBERTIES || (isFill && count === 1)) continue;
      let cost = this.#prices[spot];
      const floor = FLOOR[Math.max(best, isFill ? count - 1 : count)];
      if (cost + floor > allowance) {
        need = Math.min(need, cost + floor);
        continue;
      }
      if (!grid.isLegal(ATTACKER, spot) || this.#takesTarget(spot)) continue;
      const liberties = grid.libertiesAfter(ATTACKER, spot, 4);
      if (liberties === 1 && !(isFill && count === 2)) cost += isFill ? 1 : SACRIFICE;
      if (cost + floor > allowance) need = Math.min(need, cost + floor);
      else
        this.#moves.push(spot, (liberties === 1 ? -8 : 2 * liberties) - 8 * best - 2 * sum - 4 * cost, cost);
    }
    return need;
  }

  #takesTarget(spot: number): boolean {
    const grid = this.#grid;
    const { targets } = this.#fight;
    for (let i = 0; i < targets.length; i++) {
      const chain = grid.chains[targets[i]];
      if (grid.liberties[chain] === 1 && grid.firstLiberty(chain) === spot) return true;
    }
    return false;
  }

  /** Counts the target's liberties after it extends here, and marks each with the bit for `index`. */
  #extend(liberty: number, index: number): number {
    const grid = this.#grid;
    const { cells, chains, rims } = grid;
    let count = 0;
    for (let way = 0; way < 4; way++) {
      const next = liberty + STEPS[way];
      if (cells[next] === VACANT) count += this.#reach(next, index);
      if (cells[next] !== DEFENDER) continue;
      const chain = chains[next];
      if (grid.liberties[chain] > SAFE_LIBERTIES + 1) return SAFE_LIBERTIES + 1;
      for (let i = grid.rimStart[chain], end = grid.rimEnd[chain]; i < end; i++) {
        if (cells[rims[i]] === VACANT && rims[i] !== liberty) count += this.#reach(rims[i], index);
      }
    }
    return count;
  }

  #reach(spot: number, index: number): number {
    const before = Math.max(this.#reached[spot], this.#visit);
    this.#reached[spot] = before | (1 << index);
    return 1 - ((before >> index) & 1);
  }

  #offer(spot: number, price: number): void {
    if (this.#listed[spot] !== this.#visit) {
      this.#listed[spot] = this.#visit;
      this.#spots[this.#count++] = spot;
    } else if (this.#prices[spot] <= price) return;
    this.#prices[spot] = price;
  }

  #offerLiberties(chain: number, price: number): void {
    const grid = this.#grid;
    const { cells, rims } = grid;
    for (let i = grid.rimStart[chain], end = grid.rimEnd[chain]; i < end; i++) {
      if (cells[rims[i]] === VACANT) this.#offer(rims[i], price);
    }
  }

  #offerQuietMoves(target: number, count: number): void {
    const grid = this.#grid;
    const { cells, chains, liberties, rims } = grid;
    this.#examined[target] = this.#visit;
    for (let i = grid.rimStart[target], end = grid.rimEnd[target]; i < end; i++) {
      if (cells[rims[i]] !== ATTACKER) continue;
      const chain = chains[rims[i]];
      if (liberties[chain] === 1) this.#strengthen(chain, RESCUE[count]);
      else if (liberties[chain] <= count) this.#strengthen(chain, PROTECT[count]);
      else if (liberties[chain] === count + 1) this.#strengthen(chain, OUTER_PROTECT[count]);
    }
    for (let i = 0; i < count; i++) {
      const liberty = this.#liberties[i];
      const isGuarded = grid.libertiesAfter(ATTACKER, liberty, 2) < 2;
      for (let way = 0; way < 4; way++) {
        const next = liberty + STEPS[way];
        if (cells[next] === VACANT) {
          this.#offer(next, isGuarded ? APPROACH[count] : NET[count]);
          this.#offerBeyond(next, count);
        } else if (cells[next] === ATTACKER) {
          const chain = chains[next];
          if (liberties[chain] === 1) this.#strengthen(chain, OUTER_RESCUE[count]);
          else if (liberties[chain] === 2)
            this.#strengthen(chain, isGuarded ? APPROACH[count] : PROTECT[count]);
          else if (liberties[chain] === 3) this.#strengthen(chain, OUTER_PROTECT[count]);
        } else if (cells[next] === DEFENDER && this.#examined[chains[next]] !== this.#visit) {
          this.#offerAgainstFriend(chains[next], count);
        }
      }
    }
  }

  #offerBeyond(spot: number, count: number): void {
    const { cells, chains, liberties } = this.#grid;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      if (cells[next] === VACANT) this.#offer(next, WIDE_NET[count]);
      else if (cells[next] === ATTACKER) {
        if (liberties[chains[next]] === 1) this.#strengthen(chains[next], OUTER_RESCUE[count]);
      } else if (cells[next] === DEFENDER && liberties[chains[next]] <= 2) {
        this.#offerLiberties(chains[next], OUTER_PROTECT[count]);
      }
    }
  }

  #offerAgainstFriend(friend: number, count: number): void {
    const grid = this.#grid;
    const { cells, chains, liberties, rims } = grid;
    this.#examined[friend] = this.#visit;
    this.#offerLiberties(friend, liberties[friend] <= 2 ? SQUEEZE[count] : NET[count] + 1);
    for (let i = grid.rimStart[friend], end = grid.rimEnd[friend]; i < end; i++) {
      if (cells[rims[i]] !== ATTACKER) continue;
      const chain = chains[rims[i]];
      if (liberties[chain] <= 2) {
        this.#strengthen(chain, liberties[chain] === 1 ? OUTER_RESCUE[count] : OUTER_PROTECT[count]);
      }
    }
  }

  /** Offers the moves that help a weak chain: extending it, and attacking what is as weak beside it. */
  #strengthen(chain: number, price: number): void {
    const grid = this.#grid;
    const { cells, chains, liberties, rims } = grid;
    const mark = this.#visit + 15 - price;
    if (this.#examined[chain] >= mark) return;
    this.#examined[chain] = mark;
    for (let i = grid.rimStart[chain], end = grid.rimEnd[chain]; i < end; i++) {
      const beside = rims[i];
      if (cells[beside] === VACANT) this.#offer(beside, price);
      else if (liberties[chains[beside]] <= Math.min(2, liberties[chain]))
        this.#offerLiberties(chains[beside], price);
      else if (liberties[chains[beside]] <= liberties[chain]) this.#offerLiberties(chains[beside], price + 2);
    }
  }
}
