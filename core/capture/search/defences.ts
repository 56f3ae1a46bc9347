import type { Fight } from './fight.ts';
import { AREA, ATTACKER, DEFENDER, NOWHERE, STEPS, VACANT, type Grid } from './grid.ts';
import { SAFE_LIBERTIES } from './horizon.ts';
import type { MoveStack } from './moves.ts';

/** Lists the defender's natural moves, scored by promise. The proof tries whatever is left out here. */
export class Defences {
  readonly #fight: Fight;
  readonly #grid: Grid;
  readonly #moves: MoveStack;
  readonly #listed = new Int32Array(AREA);
  readonly #places = new Int32Array(AREA);
  #visit = 0;

  constructor(fight: Fight, moves: MoveStack) {
    this.#fight = fight;
    this.#grid = fight.grid;
    this.#moves = moves;
  }

  reset(): void {
    this.#visit = 0;
    this.#listed.fill(0);
  }

  list(): void {
    const grid = this.#grid;
    const { targets } = this.#fight;
    const fewest = this.#fight.fewestLiberties();
    this.#visit++;
    for (let i = 0; i < targets.length; i++) {
      const chain = grid.chains[targets[i]];
      if (grid.liberties[chain] < (fewest === 1 ? 2 : SAFE_LIBERTIES)) this.#listFor(chain);
    }
    if (fewest > 1) this.#moves.push(NOWHERE, 10 * fewest - 4, 0);
  }

  #listFor(target: number): void {
    const grid = this.#grid;
    const { cells, chains, liberties, rims } = grid;
    const count = liberties[target];
    const base = 10 * count;
    for (let i = grid.rimStart[target], end = grid.rimEnd[target]; i < end; i++) {
      const beside = rims[i];
      if (cells[beside] === VACANT) {
        const after = grid.libertiesAfter(DEFENDER, beside, SAFE_LIBERTIES + 1);
        if (after > 1) this.#offer(beside, 10 * after + 1);
        if (count > 1) this.#offerAround(beside, base);
        continue;
      }
      const chain = chains[beside];
      if (liberties[chain] === 1) this.#offer(grid.firstLiberty(chain), base + 16 + 3 * grid.sizes[chain]);
      else if (liberties[chain] <= count)
        this.#offerLiberties(chain, base + (liberties[chain] === 2 ? 4 : -3));
    }
  }

  #offerAround(liberty: number, base: number): void {
    const grid = this.#grid;
    const { cells, chains, liberties } = grid;
    for (let way = 0; way < 4; way++) {
      const next = liberty + STEPS[way];
      if (cells[next] === VACANT) {
        const after = grid.libertiesAfter(DEFENDER, next, SAFE_LIBERTIES);
        if (after > 1) this.#offer(next, base - 6 + 3 * after);
      } else if (cells[next] === ATTACKER && liberties[chains[next]] === 2) {
        this.#offerLiberties(chains[next], base - 3);
      }
    }
  }

  #offerLiberties(chain: number, score: number): void {
    const grid = this.#grid;
    const { cells, rims } = grid;
    for (let i = grid.rimStart[chain], end = grid.rimEnd[chain]; i < end; i++) {
      if (cells[rims[i]] !== VACANT) continue;
      const after = grid.libertiesAfter(DEFENDER, rims[i], 3);
      if (after > 1) this.#offer(rims[i], score + 3 * after - 3 - grid.libertiesAfter(ATTACKER, rims[i], 1));
    }
  }

  #offer(spot: number, score: number): void {
    const moves = this.#moves;
    if (this.#listed[spot] === this.#visit) {
      const place = this.#places[spot];
      moves.scores[place] = Math.max(moves.scores[place], score) + 1;
    } else if (this.#grid.isLegal(DEFENDER, spot)) {
      this.#listed[spot] = this.#visit;
      this.#places[spot] = moves.top;
      moves.push(spot, score, 0);
    }
  }
}
