import type { Point } from '../board/point.ts';
import { goalOf, type Question } from './question.ts';
import { Placement } from './search/frame.ts';
import { ATTACKER, DEFENDER, Grid, NOWHERE, STEPS, VACANT, type Side } from './search/grid.ts';
import { tick } from './search/watch.ts';

/** A cost is `quiet moves * QUIET_COST + plies`, so fewer quiet moves always come first. */
export const QUIET_COST = 400;
/** A capture that needs more quiet moves is left to the reader, whose line may not be the shortest. */
const MAX_QUIET = 4;
/** The cost of a capture that the chase cannot find. */
const UNMEASURED = (MAX_QUIET + 1) * QUIET_COST;

/** The longest ladder on the largest board. */
const MAX_PLIES = 200;
/** Short lines are looked for first, since each one found bounds the rest. */
const PLY_LIMITS = [9, 21, MAX_PLIES];
/** Enough for every textbook technique, and a few milliseconds at most. */
const MAX_NODES = 12_000;
/** For this many moves, the attacker may turn from one target to another. */
const FREE_PLIES = 6;

export interface CostedMove {
  readonly move: Point;
  readonly cost: number;
}

let sharedGrid: Grid | undefined;

/**
 * Measures how long a capture takes against the defences that come naturally: extending, and taking a stone
 * in atari. Other defences are not tried, so only a cost with no quiet move proves a capture. The reader
 * says whether a move works; this reads ladders, and says which of the working moves a teacher would show.
 */
export class Chase {
  readonly #grid = (sharedGrid ??= new Grid());
  readonly #frame: Placement;
  /** By position and quiet moves in hand: the plies needed or, negated, a limit that was too low. */
  readonly #known = new Map<number, number>();
  readonly #firstSizes: readonly number[];
  readonly #isAttacking: boolean;
  #nodes = 0;
  #deepest = 0;

  /** Only the latest chase may be used, since they share one grid. */
  constructor(question: Question) {
    this.#frame = new Placement(question, this.#grid);
    this.#isAttacking = goalOf(question) === 'capture';
    this.#firstSizes = this.#frame.targets.map((target) => this.#grid.sizes[this.#grid.chains[target]]);
  }

  /** Whether ataris alone capture, without a ko, and how many steps from the target the chase gets. */
  ladder(): { readonly works: boolean; readonly reach: number } {
    const works = this.#isAttacking
      ? this.#attack(0, MAX_PLIES) < Infinity
      : this.#fewestLiberties() === 1 && this.#defend(0, MAX_PLIES) < Infinity;
    return { works, reach: this.#deepest / 2 };
  }

  /** The attacker's first moves that need at most this many quiet moves, the quickest first. */
  attacks(quiet: number, among?: readonly Point[], maxPlies = MAX_PLIES): CostedMove[] {
    const spots = among?.map((move) => this.#frame.spotOf(move)) ?? this.#attackingSpots(quiet);
    return this.#ranked(spots, 1, (spot) => {
      const plies = this.#deepen(quiet, (limit) => this.#afterAttack(spot, quiet, Math.min(limit, maxPlies)));
      return quiet * QUIET_COST + plies;
    }).filter(({ cost }) => cost < Infinity);
  }

  /** The same for each number of quiet moves in turn, so the caller stops at the first that it accepts. */
  *cheapestAttacks(among?: readonly Point[]): Generator<CostedMove> {
    for (let quiet = 0; quiet <= MAX_QUIET; quiet++) yield* this.attacks(quiet, among);
  }

  /** What the capture costs after each of the defender's legal moves, the dearest first. */
  defences(moves: readonly Point[]): CostedMove[] {
    const spots = moves.map((move) => this.#frame.spotOf(move));
    return this.#ranked(spots, -1, (spot) => {
      this.#nodes = 0;
      this.#grid.play(DEFENDER, spot);
      let cost = Infinity;
      for (let quiet = 0; quiet <= MAX_QUIET && cost === Infinity; quiet++) {
        cost = quiet * QUIET_COST + this.#deepen(quiet, (limit) => this.#attack(quiet, limit));
      }
      this.#grid.undo();
      return Math.min(cost, UNMEASURED);
    });
  }

  /** Of equal attacks, one that gives no stone away comes first. Then the grid's order holds, in any orientation. */
  #ranked(spots: number[], order: 1 | -1, costOf: (spot: number) => number): CostedMove[] {
    const safety = (spot: number): number => (order < 0 ? 0 : this.#grid.libertiesAfter(ATTACKER, spot, 2));
    return spots
      .sort((a, b) => safety(b) - safety(a) || a - b)
      .map((spot) => ({ move: this.#frame.pointOf(spot), cost: costOf(spot) }))
      .sort((a, b) => order * (a.cost - b.cost || 0));
  }

  #deepen(quiet: number, search: (limit: number) => number): number {
    for (const limit of quiet === 0 ? [MAX_PLIES] : PLY_LIMITS) {
      const plies = search(limit);
      if (plies <= limit) return plies;
    }
    return Infinity;
  }

  #fewestLiberties(): number {
    const { liberties, chains, cells } = this.#grid;
    let fewest = Infinity;
    for (const target of this.#frame.targets) {
      fewest = Math.min(fewest, cells[target] === VACANT ? 0 : liberties[chains[target]]);
    }
    return fewest;
  }

  /** The fewest plies to the capture with the attacker to move, or `Infinity` if that is over the limit. */
  #attack(quiet: number, limit: number): number {
    const liberties = this.#fewestLiberties();
    if (liberties - 2 > quiet || 2 * liberties - 1 > limit || this.#nodes++ > MAX_NODES) return Infinity;
    const { hashLow, hashHigh, ko } = this.#grid;
    const key = (hashHigh & 0xfffff) * 2 ** 32 + (hashLow ^ (ko * (MAX_QUIET + 1) + quiet));
    const known = this.#known.get(key) ?? 0;
    if (known > 0) return known <= limit ? known : Infinity;
    if (-known >= limit) return Infinity;

    let best = Infinity;
    for (const spot of this.#attackingSpots(liberties === 1 ? 0 : quiet)) {
      best = Math.min(best, this.#afterAttack(spot, quiet, Math.min(limit, best - 2)));
    }
    if (this.#nodes <= MAX_NODES) this.#known.set(key, best === Infinity ? -limit : best);
    return best;
  }

  #afterAttack(spot: number, quiet: number, limit: number): number {
    const grid = this.#grid;
    if (limit < 1 || !grid.isLegal(ATTACKER, spot) || grid.takesKo(ATTACKER, spot)) return Infinity;
    tick();
    grid.play(ATTACKER, spot);
    this.#deepest = Math.max(this.#deepest, grid.ply + 1);
    const liberties = this.#fewestLiberties();
    const left = liberties >= 2 ? quiet - 1 : quiet;
    const plies = liberties === 0 ? 1 : left < 0 ? Infinity : 1 + this.#defend(left, limit - 1);
    grid.undo();
    return plies;
  }

  #defend(quiet: number, limit: number): number {
    const grid = this.#grid;
    const spots: number[] = [];
    for (const target of this.#chased()) this.#addLifelines(grid.chains[target], DEFENDER, 1, spots);
    const legal = spots.filter((spot) => grid.isLegal(DEFENDER, spot));
    const gain = (spot: number): number => grid.libertiesAfter(DEFENDER, spot, MAX_QUIET + 3);
    let longest = 0;
    for (const spot of [...legal.sort((a, b) => gain(b) - gain(a)), NOWHERE]) {
      grid.play(DEFENDER, spot);
      longest = Math.max(longest, 1 + this.#attack(quiet, limit - 1));
      grid.undo();
      if (longest === Infinity) break;
    }
    return longest;
  }

  /** Adds a chain's liberties, and those of the enemy chains beside it that have at most `weak` of them. */
  #addLifelines(chain: number, side: Side, weak: number, spots: number[]): void {
    const { cells, chains, liberties, rims, rimStart, rimEnd } = this.#grid;
    for (let i = rimStart[chain]; i < rimEnd[chain]; i++) {
      const spot = rims[i];
      if (cells[spot] === VACANT) {
        if (!spots.includes(spot)) spots.push(spot);
      } else if (cells[spot] !== side && liberties[chains[spot]] <= weak) {
        this.#addLifelines(chains[spot], side, 0, spots);
      }
    }
  }

  /**
   * The targets that the next move is about: those in atari, if any. A chase that is under way keeps to the one
   * that has run furthest, since starting another ladder at every step multiplies the lines and catches nothing.
   */
  #chased(): readonly number[] {
    const { targets } = this.#frame;
    if (targets.length === 1) return targets;
    const { chains, liberties, sizes, ply } = this.#grid;
    const inAtari = targets.filter((target) => liberties[chains[target]] === 1);
    if (inAtari.length > 0) return inAtari;
    if (ply < FREE_PLIES) return targets;
    const growths = targets.map((target, i) => sizes[chains[target]] - this.#firstSizes[i]);
    return [targets[growths.indexOf(Math.max(...growths))]];
  }

  /** The target's liberties and, with a quiet move in hand, the nets round them and help for weak stones. */
  #attackingSpots(quiet: number): number[] {
    const { cells, chains, liberties } = this.#grid;
    const spots: number[] = [];
    for (const target of this.#chased()) this.#addLifelines(chains[target], DEFENDER, 0, spots);
    if (quiet <= this.#fewestLiberties() - 2) return spots;
    for (const liberty of [...spots]) {
      for (const step of STEPS) {
        const next = liberty + step;
        if (cells[next] === VACANT && !spots.includes(next)) spots.push(next);
        if (cells[next] === ATTACKER && liberties[chains[next]] <= 2) {
          this.#addLifelines(chains[next], ATTACKER, 1, spots);
        }
      }
    }
    for (const target of this.#chased()) this.#addLifelines(chains[target], DEFENDER, 1, spots);
    return spots;
  }
}
