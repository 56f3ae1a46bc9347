import {
  AREA,
  ATTACKER,
  DEFENDER,
  EDGE,
  STEPS,
  STRIDE,
  VACANT,
  type Grid,
  type Side,
} from '../search/grid.ts';
import { ATTACKERS_GROUND, DEFENDERS_GROUND, INSIDE, type Arena } from './arena.ts';
import { MAX_POINTS } from './question.ts';

/** What stands on a spot, as far as life goes. A stone's kind rises by one for a second liberty and for a third. */
const OFF_BOARD = 0;
const SPACE = 1;
const EYE_SPACE = 2;
export const GROUND = 3;
const OWN_STONE = 4;
export const OWN_SAFE = 7;
const ENEMY_STONE = 8;
export const ENEMY_SAFE = 11;
export const SHAPE_KINDS = 12;

export const CORNERS = Int32Array.of(-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1);

const MAX_REGIONS = 32;
export const LARGEST_KILLABLE = 6;

/**
 * Whether all of an eye space lies beside one of this side's stones, as in every killable shape up to the crossed
 * five. One more empty spot may complete a square, as in the bulky five and the rabbity six, since he gets one of
 * the two between. Whenever his stones are taken, he plays on that spot again.
 */
export function holdsVitalPoint(
  cells: Int32Array,
  side: Side,
  spots: Int16Array,
  count: number,
  isIn: Uint8Array,
): boolean {
  for (let i = 0; i < count && count <= LARGEST_KILLABLE; i++) {
    const spot = spots[i];
    if (cells[spot] !== side) continue;
    const star = 1 + isIn[spot - 1] + isIn[spot + 1] + isIn[spot - STRIDE] + isIn[spot + STRIDE];
    if (star === count) return true;
    for (let way = 0; way < 4 && star === count - 1; way++) {
      const corner = spot + CORNERS[way];
      const isSquare =
        isIn[corner] & isIn[way < 2 ? spot - STRIDE : spot + STRIDE] & isIn[way & 1 ? spot + 1 : spot - 1];
      if (isSquare && cells[corner] === VACANT) return true;
    }
  }
  return false;
}

/** Reads what can be told of the group's life with no search. Every rule here is exact, given the enclosure. */
export class Eyes {
  /** Each spot's kind, from the defender's side. */
  readonly kinds = new Uint8Array(AREA);
  /** Set on the spots that could still become an eye, attacking stones among them. */
  readonly isEye = new Uint8Array(AREA);
  readonly eyeSpots = new Int16Array(MAX_POINTS);
  eyeCount = 0;
  /** The target stones that are on the board, and those of them that have got out. */
  standing = 0;
  out = 0;
  /** Left by `hasTwoEyes`: the walled regions that it found, and the spots that the life rests on. */
  regions = 0;
  readonly vital = new Int16Array(2 * MAX_POINTS);
  vitalCount = 0;

  readonly #grid: Grid;
  readonly #arena: Arena;
  /** Set on the spots that the attacker holds for good: his safe stones and his ground. */
  readonly isHeld = new Uint8Array(AREA);
  readonly #safe = new Int32Array(AREA);
  #safeStamp = 0;
  readonly #seen = new Int32Array(AREA);
  #stamp = 0;
  readonly #queue = new Int16Array(4 * MAX_POINTS);
  readonly #chainBits = new Int32Array(AREA);
  readonly #chainStamps = new Int32Array(AREA);
  readonly #regionEnds = new Int16Array(MAX_REGIONS);
  readonly #walls = new Int32Array(MAX_REGIONS);
  readonly #served = new Int32Array(MAX_REGIONS);

  constructor(grid: Grid, arena: Arena) {
    this.#grid = grid;
    this.#arena = arena;
  }

  /** Notes what lies outside the arena, which never changes. */
  begin(): void {
    const { cells } = this.#grid;
    const { roles } = this.#arena;
    for (let spot = 0; spot < AREA; spot++) {
      const cell = cells[spot];
      this.kinds[spot] =
        cell === EDGE ? OFF_BOARD : cell === VACANT ? GROUND : cell === ATTACKER ? ENEMY_SAFE : OWN_SAFE;
      const isGround = (roles[spot] & (ATTACKERS_GROUND | DEFENDERS_GROUND)) === ATTACKERS_GROUND;
      this.isHeld[spot] = isGround || cell === ATTACKER ? 1 : 0;
    }
    this.isEye.fill(0);
    this.#stamp = this.#safeStamp = 0;
    for (const marks of [this.#safe, this.#seen, this.#chainStamps]) marks.fill(0);
  }

  /** Finds the chains of both sides that are safe, for `isSafe`. */
  markSafe(): void {
    const { cells, chains } = this.#grid;
    const stamp = ++this.#safeStamp;
    const attackers = this.#arena.anchors[ATTACKER];
    const defenders = this.#arena.anchors[DEFENDER];
    for (let i = 0; i < attackers.length; i++)
      if (cells[attackers[i]] === ATTACKER) this.#safe[chains[attackers[i]]] = stamp;
    for (let i = 0; i < defenders.length; i++)
      if (cells[defenders[i]] === DEFENDER) this.#safe[chains[defenders[i]]] = stamp;
  }

  isSafe(chain: number): boolean {
    return this.#safe[chain] === this.#safeStamp;
  }

  /** Takes in the grid's position. */
  look(): void {
    const { cells, chains, liberties } = this.#grid;
    const { spots, inside, count, targets } = this.#arena;
    const { kinds, isEye, eyeSpots } = this;
    const isHeld = this.isHeld;
    this.markSafe();
    for (let bit = 0; bit < count; bit++) {
      const spot = spots[bit];
      const cell = cells[spot];
      let kind = bit < inside ? SPACE : GROUND;
      if (cell !== VACANT) {
        const chain = chains[spot];
        kind = cell === ATTACKER ? ENEMY_STONE : OWN_STONE;
        kind += this.isSafe(chain) ? 3 : Math.min(2, liberties[chain] - 1);
      }
      kinds[spot] = kind;
      if (bit < inside) isHeld[spot] = kind === ENEMY_SAFE ? 1 : 0;
    }
    let eyes = 0;
    for (let bit = 0; bit < inside; bit++) {
      const spot = spots[bit];
      isEye[spot] = 0;
      if (cells[spot] === DEFENDER || !this.couldBeEye(spot)) continue;
      isEye[spot] = 1;
      eyeSpots[eyes++] = spot;
      if (cells[spot] === VACANT) kinds[spot] = EYE_SPACE;
    }
    this.eyeCount = eyes;
    this.standing = this.out = 0;
    for (let i = 0; i < targets.length; i++) {
      if (cells[targets[i]] === DEFENDER) this.standing++;
      if (kinds[targets[i]] === OWN_SAFE) this.out++;
    }
  }

  /** Whether the spots that the attacker holds leave one room to be a true eye, whatever stands on it now. */
  couldBeEye(spot: number, isHeld = this.isHeld): boolean {
    const above = spot - STRIDE;
    const below = spot + STRIDE;
    if (isHeld[spot] | isHeld[spot - 1] | isHeld[spot + 1] | isHeld[above] | isHeld[below]) return false;
    const lost = isHeld[above - 1] + isHeld[above + 1] + isHeld[below - 1] + isHeld[below + 1];
    const { cells } = this.#grid;
    return lost === 0 || (lost === 1 && cells[above - 1] !== EDGE && cells[below + 1] !== EDGE);
  }

  /**
   * Whether the group could not live if the attacker never moved again. Its own stones count as no eye space,
   * since the attacker need not take them.
   */
  isHopeless(): boolean {
    const { eyeSpots, eyeCount } = this;
    const apart = eyeSpots[1] - eyeSpots[0];
    const isOneEye =
      eyeCount < 2 ||
      (eyeCount === 2
        ? apart === 1 || apart === STRIDE
        : holdsVitalPoint(this.#grid.cells, ATTACKER, eyeSpots, eyeCount, this.isEye));
    return isOneEye && !this.#hasWayOut();
  }

  /** Whether enough of the target stones are in chains that cannot be taken, by Benson's algorithm. */
  hasTwoEyes(): boolean {
    this.#findRegions();
    if (this.regions < 2) return false;
    const walls = this.#walls;
    const served = this.#served;
    let alive = -1;
    for (;;) {
      let once = 0;
      let twice = 0;
      for (let region = 0; region < this.regions; region++) {
        if (walls[region] & ~alive) continue;
        twice |= once & served[region];
        once |= served[region];
      }
      if (twice === 0) return false;
      if (twice === alive) break;
      alive = twice;
    }
    const { cells, chains } = this.#grid;
    const { targets, need } = this.#arena;
    let living = 0;
    this.vitalCount = 0;
    for (let i = 0; i < targets.length; i++) {
      const chain = chains[targets[i]];
      if (cells[targets[i]] !== DEFENDER || this.#chainStamps[chain] !== this.#safeStamp) continue;
      if (this.#chainBits[chain] & alive) this.vital[living++] = targets[i];
    }
    this.vitalCount = living;
    for (let region = 0, start = 0; region < this.regions; start = this.#regionEnds[region++]) {
      if (walls[region] & ~alive) continue;
      for (let i = start; i < this.#regionEnds[region]; i++) this.vital[this.vitalCount++] = this.#queue[i];
    }
    return living >= need;
  }

  /** Lists the regions that the defender's stones wall in, and whose empty spots are all liberties of one chain. */
  #findRegions(): void {
    const { cells, chains } = this.#grid;
    const { isEye, eyeSpots, eyeCount } = this;
    const { roles } = this.#arena;
    const isHeld = this.isHeld;
    const seen = this.#seen;
    const queue = this.#queue;
    const firstStamp = this.#stamp + 1;
    let top = 0;
    let named = 0;
    this.regions = 0;
    for (let i = 0; i < eyeCount && this.regions < MAX_REGIONS; i++) {
      if (seen[eyeSpots[i]] >= firstStamp || !isEye[eyeSpots[i]]) continue;
      const stamp = ++this.#stamp;
      const start = top;
      let walls = 0;
      let served = -1;
      seen[(queue[top++] = eyeSpots[i])] = stamp;
      for (let at = start; at < top && served !== 0; at++) {
        const spot = queue[at];
        let beside = 0;
        for (let way = 0; way < 4; way++) {
          const next = spot + STEPS[way];
          if (cells[next] === DEFENDER) {
            const chain = chains[next];
            if (this.#chainStamps[chain] !== this.#safeStamp) {
              this.#chainStamps[chain] = this.#safeStamp;
              // Chains beyond the bits of a word share the last, which serves no region.
              this.#chainBits[chain] = 1 << Math.min(named++, 30);
            }
            beside |= this.#chainBits[chain];
          } else if (cells[next] !== EDGE && seen[next] !== stamp) {
            if (seen[next] >= firstStamp || isHeld[next] || (roles[next] & INSIDE) === 0) served = 0;
            else seen[(queue[top++] = next)] = stamp;
          }
        }
        walls |= beside;
        if (cells[spot] === VACANT) served &= beside & ~(1 << 30);
      }
      if (served <= 0) top = start;
      else {
        this.#walls[this.regions] = walls;
        this.#served[this.regions] = served;
        this.#regionEnds[this.regions++] = top;
      }
    }
  }

  /** Whether anything but the attacker's safe stones lies between the group and its friends, its ground or a cutter. */
  #hasWayOut(): boolean {
    const { targets, cutters, anchors, roles } = this.#arena;
    if (anchors[DEFENDER].length + cutters.length === 0) return false;
    const { kinds } = this;
    const seen = this.#seen;
    const queue = this.#queue;
    const stamp = ++this.#stamp;
    let top = 0;
    for (let i = 0; i < targets.length; i++)
      if (kinds[targets[i]] !== ENEMY_SAFE) seen[(queue[top++] = targets[i])] = stamp;
    for (let at = 0; at < top; at++) {
      for (let way = 0; way < 4; way++) {
        const next = queue[at] + STEPS[way];
        if (kinds[next] === OWN_SAFE || (roles[next] & DEFENDERS_GROUND && kinds[next] === GROUND))
          return true;
        if (roles[next] & INSIDE && kinds[next] !== ENEMY_SAFE && seen[next] !== stamp)
          seen[(queue[top++] = next)] = stamp;
      }
    }
    return cutters.some(([spot]) => kinds[spot] !== ENEMY_SAFE);
  }
}
