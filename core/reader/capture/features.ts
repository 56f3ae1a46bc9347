import { ATTACKER, DEFENDER, EDGE, STEPS, STRIDE, VACANT, type Grid, type Side } from '../search/grid.ts';
import type { Room } from './room.ts';
import { COUNTERS, ROLES, type Surroundings } from './surroundings.ts';

let size = 0;

/** Sets aside one weight for every combination of values in these ranges. */
function table(...ranges: number[]): number {
  const start = size;
  size += ranges.reduce((product, range) => product * range);
  return start;
}

// Most tables begin with the target's liberties (4) and whether the move is on one of them (2).
const GROWTH = table(4, 2, 7, 7);
const OWN_EXTENSION = table(4, 7, 7);
const STRENGTH = table(4, 2, 4, 5);
const PRESSURE = table(2, 5, 2, 2, 3);
const CONTACT = table(4, 2, 5, 2);
const WEAKNESS = table(4, 2, 4, 3);
const GUARDED = table(4, 2, 5, 2);
const LIBERTIES_BESIDE = table(4, 2, 3, 2);
const ROLE = table(4, ROLES);
const SIDES = table(2, 120);
const CORNER = table(2, 15, 5);
const RIVAL = table(2, 5, 5);
const PLACE = table(4, 10, 4);
const OPENING = table(2, 8, 5);
// These describe the fight as a whole.
const WHOLE_GROWTH = table(4, 7, 7);
const WHOLE_WALLS = table(4, 4, 5);
const WHOLE_SIZE = table(4, 6);
const NEAR_ROOM = table(4, 5, 7);
const FAR_ROOM = table(4, 10);
const HELP = table(4, 4);
const WHOLE_NEIGHBOURS = table(4, 4, 4);
export const FEATURES = size;

/** A fifth kind of cell, for the shapes around a move. */
const TARGET = 4;
/** Numbers the unordered pairs, so that a shape and its mirror image share a weight. */
const pair = (a: number, b: number): number => (a < b ? ((b * (b + 1)) >> 1) + a : ((a * (a + 1)) >> 1) + b);

/** Describes a move as a short list of numbers, each of which names a weight. */
export class CaptureFeatures {
  readonly list = new Int32Array(64);
  length = 0;
  readonly #grid: Grid;
  readonly #surroundings: Surroundings;
  readonly #room: Room;

  constructor(grid: Grid, surroundings: Surroundings, room: Room) {
    this.#room = room;
    this.#grid = grid;
    this.#surroundings = surroundings;
  }

  sum(weights: Int16Array): number {
    const { list, length } = this;
    let total = 0;
    for (let i = 0; i < length; i++) total += weights[list[i]];
    return total;
  }

  /** Describes the fight as a whole. */
  ofFight(): void {
    const { list } = this;
    const surroundings = this.#surroundings;
    const { count, extensions } = surroundings;
    let best = 0;
    let second = 0;
    for (let i = 0; i < count; i++) {
      second = Math.max(second, Math.min(best, extensions[i]));
      best = Math.max(best, extensions[i]);
    }
    list[0] = WHOLE_GROWTH + ((count - 1) * 7 + best) * 7 + second;
    list[1] = WHOLE_WALLS + ((count - 1) * 4 + surroundings.weakest - 1) * 5 + surroundings.guarded;
    list[2] =
      WHOLE_SIZE + (count - 1) * 6 + Math.min(5, 31 - Math.clz32(this.#grid.sizes[surroundings.target]));
    const { open, help } = this.#room;
    list[3] = NEAR_ROOM + ((count - 1) * 5 + Math.min(4, open[2])) * 7 + Math.min(6, open[3]);
    list[4] = FAR_ROOM + (count - 1) * 10 + Math.min(9, open[4]);
    list[5] = HELP + (count - 1) * 4 + help;
    list[6] =
      WHOLE_NEIGHBOURS +
      ((count - 1) * 4 + Math.min(3, surroundings.withTwo)) * 4 +
      Math.min(3, surroundings.withThree);
    this.length = 7;
  }

  /** Describes a legal move. */
  ofMove(side: Side, spot: number): void {
    const { list } = this;
    const grid = this.#grid;
    const surroundings = this.#surroundings;
    const { cells, chains, liberties } = grid;
    const { count, target, weakest } = surroundings;
    const roles = surroundings.roles[spot];
    const off = 1 - (roles & 1);
    const kind = (count - 1) * 2 + off;

    let best = 0;
    let second = 0;
    let own = 0;
    for (let i = 0; i < count; i++) {
      if (surroundings.liberties[i] === spot) own = surroundings.extensions[i];
      const after = surroundings.extensionAfter(i, spot);
      second = Math.max(second, Math.min(best, after));
      best = Math.max(best, after);
    }

    // The weakest chain of each side beside the move, the target apart.
    let attacker = 5;
    let defender = 5;
    let enemySize = 0;
    let isNeighbour = 0;
    let libertiesBeside = 0;
    let around = 0;
    let vacant = 0;
    let opens = 0;
    const room = this.#room;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      let cell = cells[next];
      if (cell === VACANT) {
        vacant++;
        opens += room.placeOf(next) & 1;
        if (surroundings.isLiberty(next)) libertiesBeside++;
      } else if (cell !== EDGE) {
        const chain = chains[next];
        const left = Math.min(4, liberties[chain]);
        if (chain === target) cell = TARGET;
        else if (left < (cell === ATTACKER ? attacker : defender)) {
          if (cell !== side) enemySize = grid.sizes[chain] > 1 ? 1 : 0;
          if (cell === DEFENDER) defender = left;
          else {
            attacker = left;
            isNeighbour = surroundings.touchesTarget(chain) ? 1 : 0;
          }
        }
      }
      around |= cell << (4 * way);
    }
    const friend = (side === ATTACKER ? attacker : defender) - 1;
    const enemy = (side === ATTACKER ? defender : attacker) - 1;
    const after = vacant === 4 ? 4 : grid.libertiesAfter(side, spot, 4);
    const north = around & 15;
    const west = (around >> 4) & 15;
    const east = (around >> 8) & 15;
    const south = around >> 12;
    const help =
      attacker === weakest && isNeighbour === 1
        ? 1
        : off === 1 && (roles & COUNTERS[weakest - 1]) !== 0
          ? 2
          : 0;

    list[0] = GROWTH + (kind * 7 + best) * 7 + second;
    list[1] = STRENGTH + (kind * 4 + after - 1) * 5 + friend;
    list[2] = PRESSURE + (((off * 5 + enemy) * 2 + enemySize) * 2 + isNeighbour) * 3 + Math.min(2, after - 1);
    list[3] = CONTACT + (kind * 5 + enemy) * 2 + isNeighbour;
    list[4] = WEAKNESS + (kind * 4 + weakest - 1) * 3 + help;
    list[5] = GUARDED + (kind * 5 + surroundings.guarded) * 2 + (after === 1 ? 1 : 0);
    list[6] = LIBERTIES_BESIDE + (kind * 3 + Math.min(2, libertiesBeside)) * 2 + grid.isLow[spot];
    list[7] = SIDES + off * 120 + pair(pair(north, south), pair(west, east));
    const corners = CORNER + off * 75;
    list[8] = corners + pair(north, west) * 5 + this.#cellAt(spot - STRIDE - 1);
    list[9] = corners + pair(north, east) * 5 + this.#cellAt(spot - STRIDE + 1);
    list[10] = corners + pair(south, west) * 5 + this.#cellAt(spot + STRIDE - 1);
    list[11] = corners + pair(south, east) * 5 + this.#cellAt(spot + STRIDE + 1);
    const place = room.placeOf(spot);
    list[12] = PLACE + ((count - 1) * 10 + place) * 4 + Math.min(3, opens);
    list[13] =
      OPENING + (off * 8 + Math.min(7, room.open[2] + room.open[3])) * 5 + Math.min(4, opens + (place & 1));
    let length = 14;
    if (side === DEFENDER && attacker < 4) {
      list[length++] = RIVAL + (off * 5 + enemy) * 5 + grid.libertiesAfter(ATTACKER, spot, 4);
    }
    if (off === 0) list[length++] = OWN_EXTENSION + ((count - 1) * 7 + own) * 7 + best;
    else {
      for (let bits = roles; bits !== 0; bits &= bits - 1) {
        list[length++] = ROLE + (count - 1) * ROLES + 31 - Math.clz32(bits & -bits);
      }
    }
    this.length = length;
  }

  #cellAt(spot: number): number {
    const { cells, chains } = this.#grid;
    return cells[spot] === DEFENDER && chains[spot] === this.#surroundings.target ? TARGET : cells[spot];
  }
}
