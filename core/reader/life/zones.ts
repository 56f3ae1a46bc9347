import { AREA, DEFENDER, EDGE, NOWHERE, STEPS, VACANT, type Grid, type Side } from '../search/grid.ts';
import type { Arena } from './arena.ts';
import { CORNERS, type Eyes } from './eyes.ts';
import { MAX_POINTS } from './question.ts';

const WORDS = 4;
/** No group gives up more stones than this and lives. */
const LARGEST_SACRIFICE = 8;
/** A spot, the four beside it, and its corners. */
const AROUND = Int32Array.of(0, ...STEPS, ...CORNERS);

/**
 * Builds zones. A zone is the spots that a result depends on, a bit for each spot of the arena. The guarantee:
 * the winner wins in every position that is the same inside the zone.
 */
export class LifeZones {
  readonly #words = new Int32Array(WORDS);
  readonly #grid: Grid;
  readonly #arena: Arena;
  readonly #eyes: Eyes;
  readonly #kept: Int32Array;
  /** The spots that the attacker holds before any move, and those of the rest that the zone has so far. */
  readonly #isHeld = new Uint8Array(AREA);
  #couldBeEyes: number[] = [];
  readonly #stones = new Int16Array(MAX_POINTS);
  readonly #queue = new Int16Array(MAX_POINTS);
  readonly #cameFrom = new Int16Array(AREA);
  readonly #guarded = new Int32Array(AREA);
  readonly #joined = new Int32Array(AREA);
  readonly #seen = new Int32Array(AREA);
  #stamp = 0;
  #visit = 0;

  constructor(grid: Grid, arena: Arena, eyes: Eyes, nodes: number) {
    this.#grid = grid;
    this.#arena = arena;
    this.#eyes = eyes;
    this.#kept = new Int32Array(WORDS * nodes);
  }

  /** Starts on a question, once the eyes have. */
  begin(): void {
    const inside = [...this.#arena.spots.subarray(0, this.#arena.inside)];
    this.#isHeld.set(this.#eyes.isHeld);
    for (const spot of inside) this.#isHeld[spot] = 0;
    this.#couldBeEyes = inside.filter((spot) => this.#eyes.couldBeEye(spot, this.#isHeld));
    this.#stamp = this.#visit = 0;
    for (const marks of [this.#guarded, this.#joined, this.#seen]) marks.fill(0);
  }

  /** Begins a new zone. */
  clear(): void {
    const words = this.#words;
    words[0] = words[1] = words[2] = words[3] = 0;
  }

  addAll(): void {
    const words = this.#words;
    words[0] = words[1] = words[2] = words[3] = -1;
  }

  isAll(): boolean {
    return this.#words[WORDS - 1] === -1;
  }

  add(spot: number): void {
    const bit = this.#arena.bits[spot];
    if (bit >= 0) this.#words[bit >> 5] |= 1 << bit;
  }

  /** Adds a spot and the four beside it. */
  addAround(spot: number): void {
    for (let way = 0; way < 5; way++) this.add(spot + AROUND[way]);
  }

  addKept(node: number): void {
    for (let word = 0; word < WORDS; word++) this.#words[word] |= this.#kept[WORDS * node + word];
  }

  keptHas(node: number, spot: number): boolean {
    const bit = this.#arena.bits[spot];
    return bit >= 0 && (this.#kept[WORDS * node + (bit >> 5)] & (1 << bit)) !== 0;
  }

  /** Adds what keeps the winner's stones in the zone on the board and joined as they are, and keeps the zone. */
  keep(node: number, winner: Side): void {
    const { cells, chains } = this.#grid;
    const { spots, count } = this.#arena;
    const words = this.#words;
    const stamp = ++this.#stamp;
    let stones = 0;
    for (let word = 0; word << 5 < count && !this.isAll(); word++) {
      for (let bits = words[word]; bits !== 0; bits &= bits - 1) {
        const spot = spots[(word << 5) + 31 - Math.clz32(bits & -bits)];
        if (cells[spot] === winner) this.#stones[stones++] = spot;
      }
    }
    for (let i = 0; i < stones; i++) {
      const stone = this.#stones[i];
      const chain = chains[stone];
      const isFirst = this.#guarded[chain] !== stamp && !this.#eyes.isSafe(chain);
      this.#guarded[chain] = stamp;
      this.#join(stone, winner, isFirst);
      if (isFirst) this.#join(this.#addLiberty(chain, NOWHERE), winner, false);
    }
    for (let word = 0; word < WORDS; word++) this.#kept[WORDS * node + word] = words[word];
  }

  /** Adds what makes the winner's move legal, and makes it join and capture what it does. */
  addMove(winner: Side, spot: number): void {
    if (spot === NOWHERE) return;
    const { cells, chains, liberties, sizes } = this.#grid;
    // A stone in the zone of the next position has a liberty there already.
    let breathes = this.#has(spot) || (this.#arena.shelters[spot] & winner) !== 0;
    let room = NOWHERE;
    this.add(spot);
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      const chain = chains[next];
      if (cells[next] === VACANT) {
        if (room === NOWHERE || this.#has(next)) room = next;
      } else if (cells[next] === EDGE - winner && liberties[chain] === 1) {
        this.addEnclosed(chain);
        breathes = true;
      } else if (cells[next] === DEFENDER && winner !== DEFENDER && sizes[chain] <= LARGEST_SACRIFICE) {
        // Stones that came off by the way would leave eye space, which is how a group lives under the stones.
        if (this.#has(next)) this.#addLiberty(chain, spot);
      }
    }
    if (breathes) return;
    if (room !== NOWHERE) return this.add(room);
    for (let way = 0; way < 4; way++) {
      if (cells[spot + STEPS[way]] !== winner) continue;
      this.add(spot + STEPS[way]);
      this.#addLiberty(chains[spot + STEPS[way]], spot);
    }
  }

  /** Adds what makes a move of the loser's capture what it does, where the refutation uses the points that come free. */
  addCaptures(loser: Side, spot: number, refutation: number): void {
    const { cells, chains, liberties, nextStone } = this.#grid;
    for (let way = 0; way < 4 && spot !== NOWHERE; way++) {
      const next = spot + STEPS[way];
      if (cells[next] !== EDGE - loser || liberties[chains[next]] > 1) continue;
      let stone = next;
      while (!this.keptHas(refutation, stone) && nextStone[stone] !== next) stone = nextStone[stone];
      if (this.keptHas(refutation, stone)) this.addEnclosed(chains[next]);
    }
  }

  /** Adds what keeps a move of the loser's illegal. */
  addForbidden(loser: Side, spot: number): void {
    const { cells, chains } = this.#grid;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      if (cells[next] === loser) this.addEnclosed(chains[next]);
      else if (cells[next] === EDGE - loser) {
        this.add(next);
        if (!this.#eyes.isSafe(chains[next])) this.#addLiberty(chains[next], spot);
      }
    }
  }

  /** Adds a chain, with its liberties and the stones that touch it. */
  addEnclosed(chain: number): void {
    const grid = this.#grid;
    let stone = chain;
    do {
      this.add(stone);
      stone = grid.nextStone[stone];
    } while (stone !== chain);
    for (let i = grid.rimStart[chain], end = grid.rimEnd[chain]; i < end; i++) this.add(grid.rims[i]);
  }

  /** Adds what leaves the group no room for two eyes: its own stones in the eye space, and attacking ones for the rest. */
  addHopeless(): void {
    const eyes = this.#eyes;
    const { cells } = this.#grid;
    const { spots, inside, anchors, cutters } = this.#arena;
    const isHeld = this.#isHeld;
    const couldBeEyes = this.#couldBeEyes;
    for (let i = 0; i < couldBeEyes.length; i++) {
      const spot = couldBeEyes[i];
      if (eyes.couldBeEye(spot)) {
        if (cells[spot] === DEFENDER || eyes.eyeCount > 2) this.add(spot);
        continue;
      }
      // A stone beside the spot spoils more eyes than one on it.
      for (let way = 1; eyes.couldBeEye(spot, isHeld); way++) {
        const next = spot + AROUND[way === 5 ? 0 : way > 5 ? way - 1 : way];
        isHeld[next] |= eyes.isHeld[next];
      }
    }
    const hasWays = anchors[DEFENDER].length + cutters.length > 0;
    for (let bit = 0; bit < inside; bit++) {
      const spot = spots[bit];
      if (isHeld[spot] || (hasWays && eyes.isHeld[spot])) this.add(spot);
      isHeld[spot] = 0;
    }
  }

  #has(spot: number): boolean {
    const bit = this.#arena.bits[spot];
    return bit < 0 || (this.#words[bit >> 5] & (1 << bit)) !== 0;
  }

  /** Adds a liberty of a chain and a stone beside it, those that the zone has if it can. Returns the stone. */
  #addLiberty(chain: number, except: number): number {
    const { cells, nextStone } = this.#grid;
    let most = -1;
    let liberty = NOWHERE;
    let beside = chain;
    let stone = chain;
    do {
      const isKnown = this.#has(stone) ? 1 : 0;
      for (let way = 0; way < 4; way++) {
        const next = stone + STEPS[way];
        if (cells[next] !== VACANT || next === except) continue;
        const worth = isKnown + (this.#has(next) ? 2 : 0);
        if (worth === 3) return stone;
        if (worth <= most) continue;
        most = worth;
        liberty = next;
        beside = stone;
      }
      stone = nextStone[stone];
    } while (stone !== chain);
    this.add(liberty);
    this.add(beside);
    return beside;
  }

  /** Adds the stones that lead from one to those of its chain that are joined already, or to where it is safe. */
  #join(start: number, winner: Side, isFirst: boolean): void {
    const { cells } = this.#grid;
    const { bits, shelters } = this.#arena;
    const joined = this.#joined;
    const queue = this.#queue;
    if (joined[start] === this.#stamp || bits[start] < 0) return;
    const visit = ++this.#visit;
    let end = start;
    this.#seen[(queue[0] = start)] = visit;
    for (let at = 0, top = 1; !isFirst && at < top; at++) {
      end = queue[at];
      if (joined[end] === this.#stamp || shelters[end] & winner) break;
      for (let way = 0; way < 4; way++) {
        const next = end + STEPS[way];
        if (cells[next] !== winner || bits[next] < 0 || this.#seen[next] === visit) continue;
        this.#seen[(queue[top++] = next)] = visit;
        this.#cameFrom[next] = end;
      }
    }
    for (; end !== start; end = this.#cameFrom[end]) this.add(end);

    let top = 0;
    joined[(queue[top++] = start)] = this.#stamp;
    for (let at = 0; at < top; at++) {
      for (let way = 0; way < 4; way++) {
        const next = queue[at] + STEPS[way];
        if (cells[next] === winner && bits[next] >= 0 && joined[next] !== this.#stamp && this.#has(next))
          joined[(queue[top++] = next)] = this.#stamp;
      }
    }
  }
}
