import { AREA, DEFENDER, EDGE, NOWHERE, STEPS, VACANT, type Grid, type Side } from '../search/grid.ts';
import type { Arena } from './arena.ts';
import { holdsVitalPoint, LARGEST_KILLABLE, type Eyes } from './eyes.ts';
import { MAX_POINTS } from './question.ts';

/** Marks a move that stands for all the plain outside liberties of a chain. */
export const PLAIN = 1024;
export const SPOT = PLAIN - 1;

/**
 * Lists the moves worth trying. A plain liberty touches one chain that can die and otherwise only the other
 * side's safe stones. Filling one is the same as filling another, and the chain's owner gains nothing there.
 */
export class Moves {
  readonly spots = new Int16Array(MAX_POINTS + 1);
  count = 0;
  readonly #grid: Grid;
  readonly #arena: Arena;
  readonly #eyes: Eyes;
  /** For each empty spot, the chain whose plain liberty it is. */
  readonly #plainFor = new Int16Array(AREA);
  readonly #listed = new Int16Array(AREA);
  /** Left by `deadEyeAt`: the spots of the eye. */
  readonly eye = new Int16Array(LARGEST_KILLABLE + 4);
  readonly #isInEye = new Uint8Array(AREA);

  constructor(grid: Grid, arena: Arena, eyes: Eyes) {
    this.#grid = grid;
    this.#arena = arena;
    this.#eyes = eyes;
  }

  /** The eyes must have looked at the position. */
  list(side: Side, mayPass: boolean): void {
    const { cells } = this.#grid;
    const { spots, count, inside } = this.#arena;
    const plainFor = this.#plainFor;
    const listed = this.#listed;
    this.#findPlain();
    this.count = 0;
    for (let bit = 0; bit < count; bit++) {
      const spot = spots[bit];
      if (cells[spot] !== VACANT || (bit >= inside && !this.#takesLiberty(side, spot))) continue;
      const chain = plainFor[spot];
      if (chain === NOWHERE ? this.deadEyeAt(side, spot) > 0 : cells[chain] === side) continue;
      if (chain !== NOWHERE && listed[chain] >= 0) this.spots[listed[chain]] |= PLAIN;
      else if (this.isAllowed(side, spot)) {
        if (chain !== NOWHERE) listed[chain] = this.count;
        this.spots[this.count++] = spot;
      }
    }
    if (mayPass) this.spots[this.count++] = NOWHERE;
  }

  /** Whether a move is legal, and takes none of the stones that the question holds to be safe. */
  isAllowed(side: Side, spot: number): boolean {
    const grid = this.#grid;
    const { cells, chains, liberties } = grid;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      if (cells[next] === EDGE - side && liberties[chains[next]] === 1 && this.#eyes.isSafe(chains[next]))
        return false;
    }
    return grid.isLegal(side, spot);
  }

  /**
   * In a race: if a spot lies in an eye of one of this side's chains whose vital point is taken, and is not the
   * last empty one there, the size of that eye. Playing there only shortens the chain's own life. Else 0.
   */
  deadEyeAt(side: Side, spot: number): number {
    if (!this.#arena.isRace) return 0;
    const { cells, chains } = this.#grid;
    const { eye } = this;
    const isIn = this.#isInEye;
    let size = 0;
    let empties = 0;
    let wall = NOWHERE;
    let isWalled = true;
    isIn[(eye[size++] = spot)] = 1;
    for (let at = 0; at < size && isWalled && size <= LARGEST_KILLABLE; at++) {
      if (cells[eye[at]] === VACANT) empties++;
      for (let way = 0; way < 4; way++) {
        const next = eye[at] + STEPS[way];
        if (cells[next] === side) {
          isWalled &&= wall === NOWHERE || wall === chains[next];
          wall = chains[next];
        } else if (cells[next] !== EDGE && !isIn[next]) {
          isWalled &&= this.#arena.bits[next] >= 0;
          isIn[(eye[size++] = next)] = 1;
        }
      }
    }
    const isDead = isWalled && empties > 1 && holdsVitalPoint(cells, (EDGE - side) as Side, eye, size, isIn);
    for (let at = 0; at < size; at++) isIn[eye[at]] = 0;
    return isDead && !this.captures(side, spot) ? size : 0;
  }

  captures(side: Side, spot: number): boolean {
    const { cells, chains, liberties } = this.#grid;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      if (cells[next] === EDGE - side && liberties[chains[next]] === 1) return true;
    }
    return false;
  }

  /** The one chain beside a spot that can die, if there is just one. */
  mortalBeside(spot: number): number {
    const { cells, chains } = this.#grid;
    let found = NOWHERE;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      if (cells[next] === VACANT || cells[next] === EDGE || this.#eyes.isSafe(chains[next])) continue;
      if (found !== NOWHERE && found !== chains[next]) return NOWHERE;
      found = chains[next];
    }
    return found;
  }

  /** The chain whose plain liberty a spot is if the empty spots beside it are plain too. */
  plainAt(spot: number): number {
    const { cells, chains } = this.#grid;
    const { roles } = this.#arena;
    const chain = this.mortalBeside(spot);
    if (chain === NOWHERE) return NOWHERE;
    const filler = EDGE - cells[chain];
    let isBacked = (roles[spot] & filler) !== 0;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      if (cells[next] === cells[chain] && chains[next] !== chain) return NOWHERE;
      if (cells[next] === filler) isBacked = true;
    }
    return isBacked ? chain : NOWHERE;
  }

  #findPlain(): void {
    const { cells } = this.#grid;
    const { spots, count } = this.#arena;
    const { isEye } = this.#eyes;
    const plainFor = this.#plainFor;
    let found = 0;
    for (let bit = 0; bit < count; bit++) {
      const spot = spots[bit];
      if (cells[spot] !== VACANT) continue;
      plainFor[spot] =
        isEye[spot] && this.#arena.anchors[DEFENDER].length === 0 ? NOWHERE : this.plainAt(spot);
      if (plainFor[spot] === NOWHERE) continue;
      this.#listed[plainFor[spot]] = -1;
      this.spots[found++] = spot;
    }
    // A spot beside an odd one could help make an eye there, and so could one at its corner.
    for (let steps = 0; steps < 2; steps++) {
      let odd = found;
      for (let i = 0; i < odd; i++) {
        const spot = this.spots[i];
        if (this.#isAmongPlain(spot)) continue;
        this.spots[i--] = this.spots[--odd];
        this.spots[odd] = spot;
      }
      while (found > odd) plainFor[this.spots[--found]] = NOWHERE;
    }
  }

  #isAmongPlain(spot: number): boolean {
    const { cells } = this.#grid;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      if (
        cells[next] === VACANT &&
        this.#arena.bits[next] >= 0 &&
        this.#plainFor[next] !== this.#plainFor[spot]
      )
        return false;
    }
    return true;
  }

  /** Whether a spot of the border is a liberty of an enemy chain that can die, and not that side's own ground. */
  #takesLiberty(side: Side, spot: number): boolean {
    const { cells, chains } = this.#grid;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      if (cells[next] === EDGE - side && !this.#eyes.isSafe(chains[next])) return true;
    }
    return false;
  }
}
