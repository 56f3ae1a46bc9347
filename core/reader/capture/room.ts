import { AREA, ATTACKER, DEFENDER, EDGE, STEPS, STRIDE, type Grid } from '../search/grid.ts';
import type { Surroundings } from './surroundings.ts';

const REACH = 4;

/** The space that a target could run into: the spots within four steps, by way of spots that no attacker touches. */
export class Room {
  /** The open spots, off the first line, at each number of steps. */
  readonly open = new Int32Array(REACH + 1);
  /** The steps to the nearest defending chain that has liberties to spare, or 0. */
  help = 0;

  readonly #grid: Grid;
  readonly #queue = new Int32Array(AREA);
  /** The visit, plus twice the steps, plus one if the spot is open. */
  readonly #marks = new Int32Array(AREA);
  #visit = 0;

  constructor(grid: Grid) {
    this.#grid = grid;
  }

  reset(): void {
    this.#visit = 0;
    this.#marks.fill(0);
  }

  /** Twice the steps to a spot, plus one if it is open, or 0 for a spot out of reach. */
  placeOf(spot: number): number {
    return Math.max(0, this.#marks[spot] - this.#visit);
  }

  measure(surroundings: Surroundings): void {
    const { cells, chains, liberties } = this.#grid;
    const { open } = this;
    const queue = this.#queue;
    const marks = this.#marks;
    const visit = (this.#visit += 16);
    let end = 0;
    this.help = 0;
    for (; end < surroundings.count; end++) {
      queue[end] = surroundings.liberties[end];
      marks[queue[end]] = visit + 2;
    }
    for (let steps = 2, i = 0; steps <= REACH; steps++) {
      let count = 0;
      for (const last = end; i < last; i++) {
        for (let way = 0; way < 4; way++) {
          const spot = queue[i] + STEPS[way];
          const cell = cells[spot];
          if (cell === ATTACKER || cell === EDGE || marks[spot] >= visit) continue;
          if (cell === DEFENDER) {
            if (chains[spot] === surroundings.target) continue;
            if (this.help === 0 && steps < REACH && liberties[chains[spot]] > 3) this.help = steps;
            marks[spot] = visit + 2 * steps;
            queue[end++] = spot;
            continue;
          }
          const beside =
            (1 << cells[spot - STRIDE]) |
            (1 << cells[spot - 1]) |
            (1 << cells[spot + 1]) |
            (1 << cells[spot + STRIDE]);
          const isOpen = (beside & (1 << ATTACKER)) === 0;
          marks[spot] = visit + 2 * steps + (isOpen ? 1 : 0);
          if (isOpen || steps === 2) queue[end++] = spot;
          if (isOpen && (beside & (1 << EDGE)) === 0) count++;
        }
      }
      open[steps] = count;
    }
  }
}
