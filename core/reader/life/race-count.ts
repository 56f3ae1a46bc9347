import { ATTACKER, STEPS, VACANT, type Grid } from '../search/grid.ts';
import { ENEMY_SAFE, GROUND, OWN_SAFE, type Eyes } from './eyes.ts';

/** The ways in which a race can be described. */
export const RACE_COUNTS = 4 * 13 * 5;

/** The moves that it takes to fill an eye of each size, when it has a shape that can be killed. */
const EYE_LIBERTIES = [0, 1, 2, 3, 5, 8, 12, 17];

/** Counts a race by rule of thumb, as a hint to the network. */
export class RaceCount {
  readonly #grid: Grid;
  readonly #eyes: Eyes;
  #shared = 0;
  #eyeClass = 0;

  constructor(grid: Grid, eyes: Eyes) {
    this.#grid = grid;
    this.#eyes = eyes;
  }

  /** The race as a player counts it: the larger eye gets the shared liberties, and a big eye is worth more than its points. */
  describe(own: number, enemy: number): number {
    const ownLiberties = this.#countLiberties(own, enemy);
    const ownEye = this.#eyeClass;
    const lead = ownLiberties - this.#countLiberties(enemy, own);
    const shared = this.#shared;
    const edge = Math.sign(ownEye - this.#eyeClass);
    const kind = edge !== 0 ? edge + 1 : ownEye === 0 ? 1 : 3;
    const margin = Math.max(-6, Math.min(6, lead + edge * shared));
    return (kind * 13 + margin + 6) * 5 + Math.min(4, shared);
  }

  /** A chain's outside liberties and the worth of its eye. Leaves the shared liberties, and the class of the eye. */
  #countLiberties(chain: number, rival: number): number {
    const { cells, chains, rims, rimStart, rimEnd } = this.#grid;
    const { kinds } = this.#eyes;
    const foe = cells[rival];
    const wall = foe === ATTACKER ? ENEMY_SAFE : OWN_SAFE;
    let outside = 0;
    let inside = 0;
    let filled = 0;
    this.#shared = 0;
    for (let i = rimStart[chain]; i < rimEnd[chain]; i++) {
      const spot = rims[i];
      if (cells[spot] === foe && kinds[spot] !== wall && chains[spot] !== rival) filled++;
      if (cells[spot] !== VACANT) continue;
      let isShared = false;
      let isOutside = kinds[spot] === GROUND;
      for (let way = 0; way < 4; way++) {
        const next = spot + STEPS[way];
        if (cells[next] === foe && chains[next] === rival) isShared = true;
        if (kinds[next] === wall || kinds[next] === GROUND) isOutside = true;
      }
      if (isShared) this.#shared++;
      else if (isOutside) outside++;
      else inside++;
    }
    const size = inside === 0 ? 0 : Math.min(EYE_LIBERTIES.length - 1, inside + filled);
    this.#eyeClass = size === 0 ? 0 : Math.max(3, size);
    return outside + (size === 0 ? 0 : Math.max(inside, EYE_LIBERTIES[size] - filled));
  }
}
