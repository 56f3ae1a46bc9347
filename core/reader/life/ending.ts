import { ATTACKER, DEFENDER, STEPS, type Grid, type Side } from '../search/grid.ts';
import type { Arena } from './arena.ts';
import { OWN_SAFE, type Eyes } from './eyes.ts';
import type { LifeZones } from './zones.ts';

/** The ways in which a fight for life is over. */
export class LifeEnding {
  readonly #grid: Grid;
  readonly #arena: Arena;
  readonly #eyes: Eyes;
  readonly #zones: LifeZones;

  constructor(grid: Grid, arena: Arena, eyes: Eyes, zones: LifeZones) {
    this.#grid = grid;
    this.#arena = arena;
    this.#eyes = eyes;
    this.#zones = zones;
  }

  /** The side that has won as the stones stand, if either has. The reason is left as a zone. */
  winner(side: Side): Side | null {
    const eyes = this.#eyes;
    const zones = this.#zones;
    const { targets, cutters, need } = this.#arena;
    eyes.look();
    zones.clear();
    if (eyes.standing < need) {
      for (const spot of targets) zones.add(spot);
      for (const stones of cutters) zones.add(stones[0]);
      return ATTACKER;
    }
    if (eyes.out >= need) {
      for (const spot of targets) if (eyes.kinds[spot] === OWN_SAFE) zones.add(spot);
      return DEFENDER;
    }
    if (eyes.isHopeless()) {
      zones.addHopeless();
      return ATTACKER;
    }
    if (eyes.hasTwoEyes()) {
      for (let i = 0; i < eyes.vitalCount; i++) {
        if (this.#grid.cells[eyes.vital[i]] === DEFENDER) zones.add(eyes.vital[i]);
        else zones.addAround(eyes.vital[i]);
      }
      return DEFENDER;
    }
    return side === ATTACKER && this.#hasBrokenOut() ? DEFENDER : null;
  }

  /** Whether a cutter has been taken, by stones that cannot be taken back at once. */
  #hasBrokenOut(): boolean {
    const { cells, chains, liberties } = this.#grid;
    for (const stones of this.#arena.cutters) {
      if (cells[stones[0]] === ATTACKER || stones.some((spot) => cells[spot] === ATTACKER)) continue;
      const around = stones.flatMap((spot) => [...STEPS].map((step) => spot + step));
      const captors = around.filter((spot) => cells[spot] === DEFENDER).map((spot) => chains[spot]);
      if (captors.some((chain) => liberties[chain] < 2)) continue;
      for (const chain of new Set(captors)) this.#zones.addEnclosed(chain);
      for (const spot of stones) this.#zones.add(spot);
      return true;
    }
    return false;
  }
}
