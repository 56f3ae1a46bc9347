import { seededRandom } from '../../random.ts';

export const VACANT = 0;
export const ATTACKER = 1;
export const DEFENDER = 2;
export const EDGE = 3;
export type Side = typeof ATTACKER | typeof DEFENDER;

/** A spot is `row * STRIDE + column`, both counted from 1, so that a row of a zone is one 32-bit word. */
export const STRIDE = 32;
export const ROWS = 27;
export const AREA = ROWS * STRIDE;
/** A spot on the border, which stands for the pass and for "none". */
export const NOWHERE = 0;
export const STEPS = Int32Array.of(-STRIDE, -1, 1, STRIDE);
/** Twice the longest ladder that the largest board holds. */
export const MAX_PLY = 400;

/** Ko threats for the attacker that never run out. A line that repeats has failed, so his kos still end. */
export const ENDLESS_THREATS = 100;

const CELL = 0;
const CHAIN = AREA;
const NEXT = 2 * AREA;
const LIBERTIES = 3 * AREA;
const SIZE = 4 * AREA;
const RIM_START = 5 * AREA;
const RIM_END = 6 * AREA;
const FRAME = 6;

const random = seededRandom(1);
const KEYS = Int32Array.from({ length: 6 * AREA }, () => random() * 2 ** 32);

export const lowKey = (side: number, spot: number): number => KEYS[2 * (side * AREA + spot)];
export const highKey = (side: number, spot: number): number => KEYS[2 * (side * AREA + spot) + 1];

/**
 * The board that the search plays on and takes back, with no allocation. A chain is named by one of its
 * stones. Its rim, the spots beside it, changes only when it grows, and holds its liberties and its enemies.
 */
export class Grid {
  readonly #state = new Int32Array(7 * AREA);
  readonly cells = this.#state.subarray(CELL, CHAIN);
  readonly chains = this.#state.subarray(CHAIN, NEXT);
  /** Each chain's stones form a ring. */
  readonly nextStone = this.#state.subarray(NEXT, LIBERTIES);
  readonly liberties = this.#state.subarray(LIBERTIES, SIZE);
  readonly sizes = this.#state.subarray(SIZE, RIM_START);
  readonly rimStart = this.#state.subarray(RIM_START, RIM_END);
  readonly rimEnd = this.#state.subarray(RIM_END);
  readonly rims = new Int16Array(MAX_PLY * AREA);
  /** Set on every spot that has been played since the stones were set up. */
  readonly played = new Uint8Array(AREA);

  /** Set on the first and second lines. */
  readonly isLow = new Uint8Array(AREA);

  width = 0;
  height = 0;
  ply = 0;
  /** Where the side to move may not retake without spending a ko threat. */
  ko = NOWHERE;
  /** Ko threats in hand: the attacker's if positive, the defender's if negative. */
  threats = 0;
  /** The threats that have been used on the current line. */
  spent = 0;
  /** A chain that was set up with no liberty, which the search cannot work with. */
  breathless = NOWHERE;
  hashLow = 0;
  hashHigh = 0;

  readonly #trail = new Int32Array(MAX_PLY * AREA);
  readonly #frames = new Int32Array((MAX_PLY + 1) * FRAME);
  readonly #seen = new Int32Array(AREA);
  #trailTop = 0;
  #rimTop = 0;
  #visit = 0;

  /** Finds the chains of what has been written to `cells`. */
  setUp(width: number, height: number, ko: number): void {
    const { cells, chains } = this;
    if (width !== this.width || height !== this.height) {
      this.isLow.fill(1);
      for (let row = 3; row <= height - 2; row++)
        this.isLow.fill(0, row * STRIDE + 3, row * STRIDE + width - 1);
    }
    this.width = width;
    this.height = height;
    this.ko = ko;
    this.breathless = NOWHERE;
    this.ply =
      this.threats =
      this.spent =
      this.hashLow =
      this.hashHigh =
      this.#trailTop =
      this.#rimTop =
      this.#visit =
        0;
    this.#seen.fill(0);
    this.played.fill(0);
    chains.fill(NOWHERE);
    for (let spot = STRIDE; spot < (height + 1) * STRIDE; spot++) {
      if (cells[spot] !== VACANT && cells[spot] !== EDGE && chains[spot] === NOWHERE) this.#gather(spot);
    }
  }

  isLegal(side: Side, spot: number): boolean {
    const { cells, chains, liberties } = this;
    if (spot === this.ko) return this.mayRetake(side);
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      const cell = cells[next];
      if (cell === VACANT) return true;
      if (cell !== EDGE && (cell === side) === liberties[chains[next]] > 1) return true;
    }
    return false;
  }

  mayRetake(side: Side): boolean {
    return side === ATTACKER ? this.threats > 0 : this.threats < 0;
  }

  /** Whether a stone here would take exactly one stone, and stand alone with that one liberty. */
  takesKo(side: Side, spot: number): boolean {
    const { cells, chains } = this;
    let taken = 0;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      if (cells[next] === VACANT || cells[next] === side) return false;
      if (cells[next] !== EDGE && this.liberties[chains[next]] === 1) taken += this.sizes[chains[next]];
    }
    return taken === 1;
  }

  /** The liberties of a stone played here, up to `enough`. A captured stone counts only if it is adjacent. */
  libertiesAfter(side: Side, spot: number, enough: number): number {
    const { cells, chains, liberties, rims } = this;
    const seen = this.#seen;
    const visit = ++this.#visit;
    let count = 0;
    seen[spot] = visit;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      const cell = cells[next];
      if (cell === side) {
        const chain = chains[next];
        if (liberties[chain] > enough) return enough;
        for (let i = this.rimStart[chain], end = this.rimEnd[chain]; i < end; i++) {
          const beside = rims[i];
          if (cells[beside] !== VACANT || seen[beside] === visit) continue;
          seen[beside] = visit;
          count++;
        }
      } else if (cell === VACANT ? seen[next] !== visit : cell !== EDGE && liberties[chains[next]] === 1) {
        seen[next] = visit;
        count++;
      }
    }
    return count < enough ? count : enough;
  }

  firstLiberty(chain: number): number {
    const { cells, rims } = this;
    let i = this.rimStart[chain];
    while (cells[rims[i]] !== VACANT) i++;
    return rims[i];
  }

  /** Plays a legal move, or passes at `NOWHERE`. */
  play(side: Side, spot: number): void {
    const frames = this.#frames;
    const frame = this.ply++ * FRAME;
    frames[frame] = this.#trailTop;
    frames[frame + 1] = this.#rimTop;
    frames[frame + 2] = this.ko;
    frames[frame + 3] = this.threats;
    frames[frame + 4] = this.hashLow;
    frames[frame + 5] = this.hashHigh;
    const wasKo = this.ko;
    this.ko = NOWHERE;
    if (spot === NOWHERE) return;
    if (spot === wasKo && this.threats !== ENDLESS_THREATS) {
      this.threats += side === ATTACKER ? -1 : 1;
      this.spent++;
    }
    this.played[spot] = 1;
    this.#flip(spot, side, side);

    const { cells, chains, liberties } = this;
    const chain = this.#join(side, spot);
    const enemy = EDGE - side;
    let taken = 0;
    let lastTaken = NOWHERE;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      if (cells[next] !== enemy || this.#touchedEarlier(spot, way)) continue;
      const other = chains[next];
      if (liberties[other] > 1) {
        this.#write(LIBERTIES + other, liberties[other] - 1);
      } else {
        taken += this.sizes[other];
        lastTaken = next;
        this.#lift(other, side);
      }
    }
    if (taken === 1 && this.sizes[chain] === 1 && liberties[chain] === 1) this.ko = lastTaken;
  }

  undo(): void {
    const frames = this.#frames;
    const trail = this.#trail;
    const state = this.#state;
    const frame = --this.ply * FRAME;
    const bottom = frames[frame];
    for (let top = this.#trailTop; top > bottom; top -= 2) state[trail[top - 2]] = trail[top - 1];
    this.#trailTop = bottom;
    this.#rimTop = frames[frame + 1];
    this.ko = frames[frame + 2];
    if (this.threats !== frames[frame + 3]) this.spent--;
    this.threats = frames[frame + 3];
    this.hashLow = frames[frame + 4];
    this.hashHigh = frames[frame + 5];
  }

  #write(index: number, value: number): void {
    const top = this.#trailTop;
    this.#trail[top] = index;
    this.#trail[top + 1] = this.#state[index];
    this.#trailTop = top + 2;
    this.#state[index] = value;
  }

  /** Puts down or picks up a stone of `side`, leaving `cell` there. */
  #flip(spot: number, side: number, cell: number): void {
    this.hashLow ^= lowKey(side, spot);
    this.hashHigh ^= highKey(side, spot);
    this.#write(CELL + spot, cell);
  }

  /** Whether the chain on this side of a spot also lies on an earlier side of it. */
  #touchedEarlier(spot: number, way: number): boolean {
    const { cells, chains } = this;
    const next = spot + STEPS[way];
    for (let earlier = 0; earlier < way; earlier++) {
      const other = spot + STEPS[earlier];
      if (chains[other] === chains[next] && cells[other] === cells[next]) return true;
    }
    return false;
  }

  /** Makes one chain of a new stone and the friends beside it, under the name of the largest. */
  #join(side: Side, spot: number): number {
    const { cells, chains, sizes, rims } = this;
    const seen = this.#seen;
    const visit = ++this.#visit;
    const start = this.#rimTop;
    let top = start;
    let liberties = 0;
    let chain = spot;
    let size = 1;
    seen[spot] = visit;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      const cell = cells[next];
      if (cell === side) {
        const friend = chains[next];
        if (seen[friend] === visit) continue;
        seen[friend] = visit;
        size += sizes[friend];
        if (chain === spot || sizes[friend] > sizes[chain]) chain = friend;
        for (let i = this.rimStart[friend], end = this.rimEnd[friend]; i < end; i++) {
          const beside = rims[i];
          if (seen[beside] === visit) continue;
          seen[beside] = visit;
          rims[top++] = beside;
          if (cells[beside] === VACANT) liberties++;
        }
      } else if (cell !== EDGE && seen[next] !== visit) {
        seen[next] = visit;
        rims[top++] = next;
        if (cell === VACANT) liberties++;
      }
    }
    this.#rimTop = top;
    this.#write(CHAIN + spot, chain);
    this.#write(NEXT + spot, spot);
    if (chain !== spot) this.#absorbAround(spot, chain);
    this.#write(LIBERTIES + chain, liberties);
    this.#write(SIZE + chain, size);
    this.#write(RIM_START + chain, start);
    this.#write(RIM_END + chain, top);
    return chain;
  }

  #absorbAround(spot: number, chain: number): void {
    const { cells, chains, nextStone } = this;
    this.#splice(chain, spot);
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      if (cells[next] !== cells[spot] || chains[next] === chain) continue;
      for (let stone = next; chains[stone] !== chain; stone = nextStone[stone])
        this.#write(CHAIN + stone, chain);
      this.#splice(chain, next);
    }
  }

  #splice(one: number, other: number): void {
    const afterOne = this.nextStone[one];
    this.#write(NEXT + one, this.nextStone[other]);
    this.#write(NEXT + other, afterOne);
  }

  #lift(chain: number, captor: Side): void {
    const { cells, chains, liberties } = this;
    let stone = chain;
    do {
      this.#flip(stone, EDGE - captor, VACANT);
      for (let way = 0; way < 4; way++) {
        const next = stone + STEPS[way];
        if (cells[next] !== captor || this.#touchedEarlier(stone, way)) continue;
        this.#write(LIBERTIES + chains[next], liberties[chains[next]] + 1);
      }
      stone = this.nextStone[stone];
    } while (stone !== chain);
  }

  #gather(chain: number): void {
    const { cells, chains, nextStone, rims } = this;
    const seen = this.#seen;
    const visit = ++this.#visit;
    let size = 0;
    let liberties = 0;
    let stone = chain;
    this.rimStart[chain] = this.#rimTop;
    chains[chain] = nextStone[chain] = chain;
    do {
      size++;
      for (let way = 0; way < 4; way++) {
        const next = stone + STEPS[way];
        const cell = cells[next];
        if (cell === cells[chain]) {
          if (chains[next] === chain) continue;
          chains[next] = chain;
          nextStone[next] = nextStone[stone];
          nextStone[stone] = next;
        } else if (cell !== EDGE && seen[next] !== visit) {
          seen[next] = visit;
          rims[this.#rimTop++] = next;
          if (cell === VACANT) liberties++;
        }
      }
      stone = nextStone[stone];
    } while (stone !== chain);
    this.rimEnd[chain] = this.#rimTop;
    this.sizes[chain] = size;
    this.liberties[chain] = liberties;
    if (liberties === 0) this.breathless = chain;
  }
}
