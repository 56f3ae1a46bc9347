import { AREA, ATTACKER, DEFENDER, STEPS, VACANT, type Grid } from '../search/grid.ts';
import { SAFE_LIBERTIES } from '../search/horizon.ts';

// Why a spot is worth a look, as bit numbers. Where a chain gives the reason, its liberties less one are added.
const LIBERTY = 0;
const SECOND_RING = 1;
const THIRD_RING = 2;
/** A liberty of an attacking chain that touches the target (4), or of a defending chain beside that (3 x 3). */
const NEIGHBOUR = 3;
const NEIGHBOURS_PREY = 7;
/** A liberty of an attacking chain that touches a liberty of the target (3), or of its prey (2). */
const GUARD = 16;
const GUARDS_PREY = 19;
/** The same for an attacking chain that is further off (2 and 2). */
const OUTPOST = 21;
const OUTPOSTS_PREY = 23;
/** A liberty of a defending chain that the target can join (3, from two liberties up). */
const FRIEND = 25;
const FAR_FRIEND = 28;
/** A step beyond a liberty of a weak neighbour, guard or friend. */
const BEYOND = 29;
export const ROLES = 30;

/** By a neighbour's liberties less one, the roles of the moves that attack its prey. */
export const COUNTERS = [0, 1, 2, 2].map((i) => 0b111 << (NEIGHBOURS_PREY + 3 * i));
const HAS_BEYOND = (0b111 << NEIGHBOUR) | (0b11 << GUARD) | (1 << FRIEND);

/** Looks over one target: how it could grow, what hems it in, and which spots either side might play. */
export class Surroundings {
  target = 0;
  count = 0;
  readonly liberties = new Int32Array(4);
  /** For each liberty, how many the target has after extending there. */
  readonly extensions = new Int32Array(4);
  longest = 0;
  /** The liberties of the weakest attacking chain beside the target, up to 4. */
  weakest = 0;
  /** How many liberties the attacker cannot fill without self-atari. */
  guarded = 0;
  /** The liberties that the target alone surrounds. */
  eyes = 0;
  /** The extensions that would be safe even with one more attacking stone beside them. */
  exits = 0;
  /** How many of the attacking chains beside the target have two liberties, and three. */
  withTwo = 0;
  withThree = 0;

  /** The spots found so far, the target's liberties first. */
  readonly spots = new Int32Array(AREA);
  readonly roles = new Int32Array(AREA);
  found = 0;

  readonly #grid: Grid;
  readonly #reached = new Int32Array(AREA);
  readonly #listed = new Int32Array(AREA);
  readonly #examined = new Int32Array(AREA);
  readonly #touching = new Int32Array(AREA);
  readonly #neighbours = new Int32Array(AREA);
  #neighbourCount = 0;
  #secondRingEnd = 0;
  /** Goes up in sixteens, leaving `reached` a bit for each liberty. */
  #visit = 0;

  constructor(grid: Grid) {
    this.#grid = grid;
  }

  reset(): void {
    this.#visit = 0;
    this.#reached.fill(0);
    this.#listed.fill(0);
    this.#examined.fill(0);
    this.#touching.fill(0);
  }

  /** Finds the liberties of a chain that has four at most. */
  begin(target: number): void {
    const grid = this.#grid;
    const { cells, chains, liberties, rims } = grid;
    const visit = (this.#visit += 16);
    let count = 0;
    let neighbours = 0;
    let weakest = 4;
    this.target = target;
    this.found = this.longest = this.guarded = this.eyes = this.exits = this.withTwo = this.withThree = 0;
    for (let i = grid.rimStart[target], end = grid.rimEnd[target]; i < end; i++) {
      const beside = rims[i];
      if (cells[beside] === VACANT) {
        this.liberties[count++] = beside;
        this.#offer(beside, LIBERTY);
      } else if (this.#touching[chains[beside]] !== visit) {
        const chain = chains[beside];
        this.#touching[chain] = visit;
        this.#neighbours[neighbours++] = chain;
        if (liberties[chain] === 2) this.withTwo++;
        if (liberties[chain] === 3) this.withThree++;
        if (liberties[chain] < weakest) weakest = liberties[chain];
      }
    }
    this.count = count;
    this.weakest = weakest;
    this.#neighbourCount = neighbours;
    for (let i = 0; i < count; i++) this.#extend(i);
  }

  /** The liberties that extending at liberty `index` gives, once the attacker has played on a spot. */
  extensionAfter(index: number, spot: number): number {
    if (this.liberties[index] === spot) return 0;
    const reached = this.#reached[spot] - this.#visit;
    return this.extensions[index] - (reached > 0 ? (reached >> index) & 1 : 0);
  }

  touchesTarget(chain: number): boolean {
    return this.#touching[chain] === this.#visit;
  }

  isLiberty(spot: number): boolean {
    return this.#listed[spot] === this.#visit && (this.roles[spot] & 1) === 1;
  }

  /** Adds the moves that take a neighbour. */
  findCaptures(): void {
    for (let i = 0; i < this.#neighbourCount; i++) {
      if (this.#grid.liberties[this.#neighbours[i]] === 1)
        this.#offerLiberties(this.#neighbours[i], NEIGHBOUR);
    }
  }

  /** Adds the second ring, and the liberties of the weak chains in the fight. */
  findNear(): void {
    const { cells, chains, liberties } = this.#grid;
    const { count } = this;
    this.#examined[this.target] = this.#visit;
    for (let i = 0; i < count; i++) this.#offerAround(this.liberties[i], SECOND_RING);
    this.#secondRingEnd = this.found;
    for (let i = 0; i < this.#neighbourCount; i++) {
      const chain = this.#neighbours[i];
      const left = liberties[chain];
      if (left > count + 1 || left > 4) continue;
      this.#examine(chain, NEIGHBOUR, NEIGHBOURS_PREY + 3 * (Math.min(left, 3) - 1), Math.min(left + 1, 3));
    }
    for (let i = 0; i < count; i++) {
      for (let way = 0; way < 4; way++) {
        const next = this.liberties[i] + STEPS[way];
        if (cells[next] === DEFENDER) this.#examineFriend(chains[next]);
        else if (cells[next] === ATTACKER && liberties[chains[next]] <= 3) {
          this.#examine(chains[next], GUARD, GUARDS_PREY, 2);
        }
      }
    }
    for (let i = count; i < this.#secondRingEnd; i++) {
      for (let way = 0; way < 4; way++) {
        const next = this.spots[i] + STEPS[way];
        const chain = chains[next];
        if (cells[next] === ATTACKER) {
          if (liberties[chain] <= 2) this.#examine(chain, OUTPOST, OUTPOSTS_PREY, 2);
        } else if (
          cells[next] === DEFENDER &&
          liberties[chain] <= 3 &&
          this.#examined[chain] !== this.#visit
        ) {
          this.#offerLiberties(chain, FAR_FRIEND);
        }
      }
    }
  }

  /** Adds the third ring, and the steps beyond weak chains' liberties, where no other reason has. */
  findFar(): void {
    const grid = this.#grid;
    const { cells } = grid;
    const near = this.found;
    for (let i = this.count; i < near; i++) {
      const spot = this.spots[i];
      const isBeyond = i >= this.#secondRingEnd;
      if (isBeyond && (this.roles[spot] & HAS_BEYOND) === 0) continue;
      for (let way = 0; way < 4; way++) {
        const next = spot + STEPS[way];
        if (cells[next] === VACANT && this.#listed[next] !== this.#visit)
          this.#offer(next, isBeyond ? BEYOND : THIRD_RING);
      }
    }
  }

  #extend(index: number): void {
    const grid = this.#grid;
    const { cells, chains, liberties, rims } = grid;
    const liberty = this.liberties[index];
    let count = 0;
    let room = 0;
    let isEye = true;
    for (let i = 0; i < this.count; i++) if (i !== index) count += this.#reach(this.liberties[i], index);
    for (let way = 0; way < 4; way++) {
      const next = liberty + STEPS[way];
      const cell = cells[next];
      const chain = chains[next];
      if (cell === VACANT) {
        count += this.#reach(next, index);
        room++;
        isEye = false;
      } else if (cell === ATTACKER) {
        room += liberties[chain] - 1;
        isEye = false;
      } else if (cell === DEFENDER && chain !== this.target) {
        isEye = false;
        if (liberties[chain] > SAFE_LIBERTIES + 1) count += SAFE_LIBERTIES + 1;
        else {
          for (let i = grid.rimStart[chain], end = grid.rimEnd[chain]; i < end; i++) {
            if (cells[rims[i]] === VACANT && rims[i] !== liberty) count += this.#reach(rims[i], index);
          }
        }
      }
    }
    count = Math.min(count, SAFE_LIBERTIES + 1);
    this.extensions[index] = count;
    if (count > this.longest) this.longest = count;
    if (room < 2) this.guarded++;
    if (count > SAFE_LIBERTIES) this.exits++;
    if (isEye) this.eyes++;
  }

  #reach(spot: number, index: number): number {
    const before = Math.max(this.#reached[spot], this.#visit);
    this.#reached[spot] = before | (1 << index);
    return 1 - ((before >> index) & 1);
  }

  #offer(spot: number, role: number): void {
    if (this.#listed[spot] === this.#visit) {
      this.roles[spot] |= 1 << role;
    } else {
      this.#listed[spot] = this.#visit;
      this.spots[this.found++] = spot;
      this.roles[spot] = 1 << role;
    }
  }

  #offerAround(spot: number, role: number): void {
    const { cells } = this.#grid;
    for (let way = 0; way < 4; way++)
      if (cells[spot + STEPS[way]] === VACANT) this.#offer(spot + STEPS[way], role);
  }

  #offerLiberties(chain: number, role: number): void {
    const grid = this.#grid;
    const { cells, rims } = grid;
    for (let i = grid.rimStart[chain], end = grid.rimEnd[chain]; i < end; i++) {
      if (cells[rims[i]] === VACANT) this.#offer(rims[i], role);
    }
  }

  /** Offers an attacking chain's liberties, and those of the defending chains beside it that have few. */
  #examine(chain: number, role: number, preyRole: number, few: number): void {
    const grid = this.#grid;
    const { cells, chains, liberties, rims } = grid;
    if (this.#examined[chain] === this.#visit) return;
    this.#examined[chain] = this.#visit;
    for (let i = grid.rimStart[chain], end = grid.rimEnd[chain]; i < end; i++) {
      const beside = rims[i];
      if (cells[beside] === VACANT) this.#offer(beside, role + liberties[chain] - 1);
      else if (liberties[chains[beside]] <= few && chains[beside] !== this.target) {
        this.#offerLiberties(chains[beside], preyRole + liberties[chains[beside]] - 1);
      }
    }
  }

  #examineFriend(friend: number): void {
    const grid = this.#grid;
    const { cells, chains, liberties, rims } = grid;
    if (this.#examined[friend] === this.#visit || liberties[friend] > SAFE_LIBERTIES + 1) return;
    this.#examined[friend] = this.#visit;
    const role = FRIEND + Math.min(2, Math.max(0, liberties[friend] - 2));
    for (let i = grid.rimStart[friend], end = grid.rimEnd[friend]; i < end; i++) {
      const beside = rims[i];
      if (cells[beside] === VACANT) this.#offer(beside, role);
      else if (liberties[chains[beside]] <= 2) this.#examine(chains[beside], OUTPOST, OUTPOSTS_PREY, 2);
    }
  }
}
