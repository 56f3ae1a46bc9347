import { EMPTY, type Colour } from '../board/colour.ts';
import { MAX_SIDE, PASS, xOf, yOf, type Point, type Size } from '../board/point.ts';
import type { Move } from '../board/position.ts';
import { SYMMETRIES, type Symmetry } from '../board/symmetry.ts';

/** A position as a player sees it at the board. */
export interface Goban extends Size {
  readonly cells: ArrayLike<number>;
  readonly ko: Move | null;
}

/** A point sees this far along a line, and the board has so wide a margin. */
const RANGE = 4;
const STRIDE = MAX_SIDE + 2 * RANGE;
const SPOTS = STRIDE ** 2;
const STEPS = [-STRIDE, -1, 1, STRIDE];
const DIAGONALS = [-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1];
const [VACANT, OWN, ENEMY, EDGE] = [0, 1, 2, 3];

const AXIS = Array.from({ length: 2 * RANGE + 1 }, (_, i) => i - RANGE);
const stepsOf = ([x, y]: readonly number[]): number => Math.abs(x) + Math.abs(y);
/** The points that are seen, the nearest first. */
const WINDOW = AXIS.flatMap((y) => AXIS.map((x) => [x, y]))
  .filter((offset) => stepsOf(offset) > 0 && stepsOf(offset) <= RANGE + 1)
  .sort((a, b) => stepsOf(a) - stepsOf(b));
/** So many of them are within two steps. There a stone is told by its chain's size too, and by one liberty more. */
const NEAR = 12;
const KINDS = { near: 2 * 5 * 4, far: 2 * 4 };
const TURNED_WINDOWS = SYMMETRIES.map((symmetry) =>
  Int16Array.from(WINDOW, ([a, b]) => {
    const [x, y] = symmetry & 4 ? [b, a] : [a, b];
    return (symmetry & 1 ? -x : x) + (symmetry & 2 ? -y : y) * STRIDE;
  }),
);
/** From this line inward the edge is out of sight. */
const LINES = 7;
/** So many earlier moves are seen. One outside the window is told only by how far off it is. */
export const HISTORY = 3;
const DISTANCES = 4;
/** Liberties are counted up to so many. */
const MOST_LIBERTIES = 6;

let rowCount = 0;
const reserve = (rows: number): number => (rowCount += rows) - rows;
/** Where each kind of fact has its rows in the network's first layer. */
const ROW = {
  nothing: reserve(1),
  near: reserve(NEAR * KINDS.near),
  far: reserve((WINDOW.length - NEAR) * KINDS.far),
  place: reserve(LINES ** 2),
  history: reserve(HISTORY * (WINDOW.length + DISTANCES + 1)),
  liberties: reserve(2 * (MOST_LIBERTIES + 1) * 3),
  chains: reserve(2 * 5 * 4),
  crowd: reserve(2 * 8),
};
export const ROWS = rowCount;
/** The most rows that a point can have. */
export const MOST_ROWS = WINDOW.length + HISTORY + 10;
/** The stones on the board are counted in eighths of this share of its points. */
const FULL_BOARD = 0.8;

const spotOf = (size: Size, point: Point): number =>
  (yOf(size, point) + RANGE) * STRIDE + xOf(size, point) + RANGE;

/** The ways to turn the board that put a point's nearest edge at the top, and the next nearest on the left. */
export function turnsFor(size: Size, point: Point): Symmetry[] {
  const [x, y] = [xOf(size, point), yOf(size, point)];
  const [right, bottom] = [size.width - 1 - x, size.height - 1 - y];
  const [across, down] = [Math.min(x, right), Math.min(y, bottom)];
  return SYMMETRIES.filter(
    (symmetry) =>
      (symmetry & 1 ? right : x) === across &&
      (symmetry & 2 ? bottom : y) === down &&
      (symmetry & 4 ? across <= down : down <= across),
  );
}

/** Lists what can be seen from each empty point of one position, as rows of the network. */
export class Sight {
  readonly #sides = new Uint8Array(SPOTS);
  /** For each stone: its chain's first spot, and its kind when near and when far. */
  readonly #chains = new Int16Array(SPOTS);
  readonly #nearKinds = new Int8Array(SPOTS);
  readonly #farKinds = new Int8Array(SPOTS);
  /** By a chain's first spot: how many liberties it has, and the first few. */
  readonly #counts = new Int16Array(SPOTS);
  readonly #liberties = new Int16Array(SPOTS * (MOST_LIBERTIES + 1));
  readonly #marks = new Float64Array(SPOTS);
  readonly #queue = new Int16Array(SPOTS);
  #mark = 0;
  #size: Size = { width: 0, height: 0 };
  #history: readonly number[] = [];
  #ko = 0;
  #crowd = 0;

  /** `history` has the latest moves, the last first. */
  look(goban: Goban, toPlay: Colour, history: readonly Point[]): void {
    const { cells, ko } = goban;
    const sides = this.#sides.fill(EDGE);
    let stones = 0;
    for (let point = 0; point < cells.length; point++) {
      sides[spotOf(goban, point)] = cells[point] === EMPTY ? VACANT : cells[point] === toPlay ? OWN : ENEMY;
      stones += Math.abs(cells[point]);
    }
    this.#chains.fill(0);
    this.#nearKinds.fill(-1);
    this.#farKinds.fill(-1);
    for (let spot = 0; spot < SPOTS; spot++)
      if (sides[spot] % EDGE !== VACANT && this.#chains[spot] === 0) this.#findChain(spot);
    this.#size = goban;
    this.#history = history.map((point) => (point === PASS ? 0 : spotOf(goban, point)));
    this.#ko = ko?.colour === toPlay ? spotOf(goban, ko.point) : 0;
    this.#crowd = 2 * Math.min(7, Math.floor((8 * stones) / (FULL_BOARD * cells.length))) + Number(!!ko);
  }

  isLegal(point: Point): boolean {
    const spot = spotOf(this.#size, point);
    return this.#sides[spot] === VACANT && spot !== this.#ko && this.#libertiesAfter(spot, OWN) > 0;
  }

  /** Fills `rows`, and returns their number, which rows of nothing make a multiple of four. */
  list(point: Point, symmetry: Symmetry, rows: Int16Array): number {
    const size = this.#size;
    const spot = spotOf(size, point);
    const window = TURNED_WINDOWS[symmetry];
    let count = 0;
    for (let i = 0; i < NEAR; i++) {
      const kind = this.#nearKinds[spot + window[i]];
      if (kind >= 0) rows[count++] = ROW.near + i * KINDS.near + kind;
    }
    for (let i = NEAR; i < window.length; i++) {
      const kind = this.#farKinds[spot + window[i]];
      if (kind >= 0) rows[count++] = ROW.far + (i - NEAR) * KINDS.far + kind;
    }
    const [x, y] = [xOf(size, point), yOf(size, point)];
    const across = Math.min(x, size.width - 1 - x, LINES - 1);
    const down = Math.min(y, size.height - 1 - y, LINES - 1);
    rows[count++] = ROW.place + Math.min(across, down) * LINES + Math.max(across, down);
    rows[count++] = ROW.crowd + this.#crowd;
    for (let age = 0; age < HISTORY; age++)
      rows[count++] = ROW.history + age * (window.length + DISTANCES + 1) + this.#whereWas(age, spot, window);
    for (let side = OWN; side <= ENEMY; side++) {
      const beside = this.#chainsAround(spot, side, STEPS, ++this.#mark);
      const askew = this.#chainsAround(spot, side, DIAGONALS, this.#mark);
      rows[count++] = ROW.chains + ((side - OWN) * 5 + beside) * 4 + Math.min(askew, 3);
      const liberties = (side - OWN) * (MOST_LIBERTIES + 1) + this.#libertiesAfter(spot, side);
      rows[count++] = ROW.liberties + liberties * 3 + Math.min(beside, 2);
    }
    while (count % 4 > 0) rows[count++] = ROW.nothing;
    return count;
  }

  #findChain(first: number): void {
    const [sides, chains, queue, marks] = [this.#sides, this.#chains, this.#queue, this.#marks];
    const mark = ++this.#mark;
    let [stones, liberties] = [1, 0];
    chains[(queue[0] = first)] = first;
    for (let i = 0; i < stones; i++) {
      for (let way = 0; way < 4; way++) {
        const next = queue[i] + STEPS[way];
        if (sides[next] === sides[first] && chains[next] === 0) chains[(queue[stones++] = next)] = first;
        if (sides[next] !== VACANT || marks[next] === mark || liberties > MOST_LIBERTIES) continue;
        marks[next] = mark;
        this.#liberties[first * (MOST_LIBERTIES + 1) + liberties++] = next;
      }
    }
    this.#counts[first] = liberties;
    const [side, breath] = [sides[first] - OWN, Math.max(0, liberties - 1)];
    const bulk = stones <= 2 ? stones - 1 : stones <= 4 ? 2 : 3;
    for (let i = 0; i < stones; i++) {
      this.#nearKinds[queue[i]] = (side * 5 + Math.min(breath, 4)) * 4 + bulk;
      this.#farKinds[queue[i]] = side * 4 + Math.min(breath, 3);
    }
  }

  #whereWas(age: number, spot: number, window: Int16Array): number {
    const move = this.#history.at(age) ?? 0;
    if (move === 0) return window.length + DISTANCES;
    const steps =
      Math.abs((move % STRIDE) - (spot % STRIDE)) +
      Math.abs(Math.floor(move / STRIDE) - Math.floor(spot / STRIDE));
    const index = steps <= RANGE + 1 ? window.indexOf(move - spot) : -1;
    return index >= 0 ? index : window.length + Math.min(DISTANCES - 1, Math.floor(steps / RANGE));
  }

  /** How many chains of a side lie in some directions, and do not bear the mark yet. */
  #chainsAround(spot: number, side: number, ways: readonly number[], mark: number): number {
    let count = 0;
    for (let way = 0; way < 4; way++) {
      const next = spot + ways[way];
      if (this.#sides[next] !== side || this.#marks[this.#chains[next]] === mark) continue;
      this.#marks[this.#chains[next]] = mark;
      count++;
    }
    return count;
  }

  /** A capture counts for one liberty on each side that it opens. */
  #libertiesAfter(spot: number, side: number): number {
    const [sides, marks] = [this.#sides, this.#marks];
    const mark = (marks[spot] = ++this.#mark);
    let count = 0;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      const chain = this.#chains[next];
      if (sides[next] === side) {
        for (let i = 0; i < this.#counts[chain]; i++) {
          const liberty = this.#liberties[chain * (MOST_LIBERTIES + 1) + i];
          if (marks[liberty] !== mark) count++;
          marks[liberty] = mark;
        }
      } else if (sides[next] === VACANT ? marks[next] !== mark : this.#counts[chain] === 1) {
        marks[next] = mark;
        count++;
      }
    }
    return Math.min(count, MOST_LIBERTIES);
  }
}
