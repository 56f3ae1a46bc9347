import { BLACK, EMPTY } from '../board/colour.ts';
import { MAX_SIDE, type Size } from '../board/point.ts';
import {
  cellOf,
  CHANGE_MASK,
  movesBefore,
  pointOf,
  sizeOfLine,
  startsStep,
  type PackedLine,
} from './line.ts';
import { patternForms, type Pattern } from './pattern.ts';

/**
 * A row is one 32-bit word, so a point's spot is `32 * y + x`. There are three planes of spots: for black stones,
 * for white ones, and for points that are emptied. A pass has a spot too, off every board.
 */
const ROW_BITS = 5;
const ROW = 1 << ROW_BITS;
const PLANE = ROW * ROW;
const WHITE_SPOTS = PLANE;
const EMPTIED_SPOTS = 2 * PLANE;
const PASS_SPOT = 3 * PLANE - 1;
const NEVER = 2 ** 30 - 1;
const STONES_AT_A_TIME = 6;

interface Form {
  readonly pattern: Pattern;
  /** Spots, counted from the pattern's top left corner. */
  readonly stones: Int32Array;
  readonly empties: Int32Array;
}

export interface Match {
  /** The number of moves played when the pattern first stands on the board. */
  readonly move: number;
  readonly swapColours: boolean;
}

function makeForm(pattern: Pattern): Form {
  const stones: number[] = [];
  const empties: number[] = [];
  pattern.cells.forEach((cell, point) => {
    const spot = Math.floor(point / pattern.width) * ROW + (point % pattern.width);
    if (cell === EMPTY) empties.push(spot);
    else stones.push(cell === BLACK ? spot : spot + WHITE_SPOTS);
  });
  return { pattern, stones: Int32Array.from(stones), empties: Int32Array.from(empties) };
}

/** As bits, the offsets that a pattern may take along one axis, given the room that it has and its ties. */
function offsets(room: number, isTiedToStart: boolean, isTiedToEnd: boolean): number {
  if (room < 0) return 0;
  return ((2 << room) - 1) & (isTiedToStart ? 1 : -1) & (isTiedToEnd ? 1 << room : -1);
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

const spotsByWidth: Int16Array[] = [];

/** The spot that each change stands for. A table spares the inner loops every branch. */
const spotsOf = (width: number): Int16Array =>
  (spotsByWidth[width] ??= Int16Array.from({ length: CHANGE_MASK + 1 }, (_, change) => {
    const [point, cell] = [pointOf(change), cellOf(change)];
    if (point < 0 || point >= width * MAX_SIDE) return PASS_SPOT;
    const plane = cell === BLACK ? 0 : cell === EMPTY ? EMPTIED_SPOTS : WHITE_SPOTS;
    return plane + Math.floor(point / width) * ROW + (point % width);
  }));

/**
 * Finds a pattern's first appearance in a game. A place is tried in three steps, each much rarer than the last:
 * did every stone ever stand there; did the last of them come before an empty point was filled for good; and
 * then a replay, which alone decides. Times are indexes into the line.
 */
export class Matcher {
  readonly #forms: readonly Form[];
  readonly #everHeld = new Int32Array(3 * ROW);
  /** When a stone first came to each spot. Meaningful only where `#everHeld` has its bit. */
  readonly #firstHeld = new Int32Array(3 * PLANE);
  readonly #filledForGood = new Int32Array(PLANE);
  readonly #window = new Int8Array(MAX_SIDE * MAX_SIDE);
  #line: PackedLine = new Uint16Array();
  #spots = spotsOf(MAX_SIDE);
  #hasTimes = false;

  constructor(pattern: Pattern) {
    this.#forms = patternForms(pattern).map(makeForm);
  }

  find(line: PackedLine): Match | null {
    const size = sizeOfLine(line);
    const spots = spotsOf(size.width);
    const everHeld = this.#everHeld.fill(0);
    for (let time = 1; time < line.length; time++) {
      const spot = spots[line[time] & CHANGE_MASK];
      everHeld[spot >> ROW_BITS] |= 1 << (spot & (ROW - 1));
    }
    this.#line = line;
    this.#spots = spots;
    this.#hasTimes = false;

    let best = NEVER;
    let swapColours = false;
    for (const form of this.#forms) {
      const time = this.#findForm(form, size, best);
      if (time < best) swapColours = form.pattern.swapColours;
      best = time;
    }
    return best === NEVER ? null : { move: movesBefore(line, best), swapColours };
  }

  /** The first time that a form stands anywhere, or `before` if that is no earlier. */
  #findForm(form: Form, size: Size, before: number): number {
    const { pattern, stones } = form;
    const everHeld = this.#everHeld;
    const columns = offsets(size.width - pattern.width, pattern.edges.left, pattern.edges.right);
    let rows = offsets(size.height - pattern.height, pattern.edges.top, pattern.edges.bottom);
    let best = before;
    for (; rows !== 0; rows &= rows - 1) {
      const top = lowestBit(rows);
      let lefts = columns;
      // Stones are taken several at a time, since a branch that is hard to predict costs more than they do.
      for (let i = 0; i < stones.length && lefts !== 0;) {
        for (const end = Math.min(i + STONES_AT_A_TIME, stones.length); i < end; i++) {
          lefts &= everHeld[top + (stones[i] >> ROW_BITS)] >> (stones[i] & (ROW - 1));
        }
      }
      for (; lefts !== 0; lefts &= lefts - 1) {
        const left = lowestBit(lefts);
        if (this.#mayMatch(form, top * ROW + left, best)) best = this.#replay(form, left, top, best);
      }
    }
    return best;
  }

  #noteTimes(): void {
    const [line, spots, firstHeld] = [this.#line, this.#spots, this.#firstHeld];
    const filledForGood = this.#filledForGood.fill(NEVER, 0, MAX_SIDE * ROW);
    for (let time = line.length - 1; time > 0; time--) firstHeld[spots[line[time] & CHANGE_MASK]] = time;
    for (let time = 1; time < line.length; time++) {
      const spot = spots[line[time] & CHANGE_MASK];
      filledForGood[spot & (PLANE - 1)] = spot < EMPTIED_SPOTS ? time : NEVER;
    }
    this.#hasTimes = true;
  }

  #mayMatch({ stones, empties }: Form, corner: number, before: number): boolean {
    if (!this.#hasTimes) this.#noteTimes();
    const firstHeld = this.#firstHeld;
    const filledForGood = this.#filledForGood;
    let complete = 0;
    for (let i = 0; i < stones.length; i++) complete = Math.max(complete, firstHeld[corner + stones[i]]);
    if (complete >= before) return false;
    for (let i = 0; i < empties.length; i++) if (filledForGood[corner + empties[i]] < complete) return false;
    return true;
  }

  #replay({ pattern, stones }: Form, left: number, top: number, before: number): number {
    const { width, height, cells } = pattern;
    const line = this.#line;
    const spots = this.#spots;
    const seen = this.#window.fill(EMPTY, 0, cells.length);
    const end = Math.min(line.length, before);
    let wrong = stones.length;
    for (let time = 1; time < end; time++) {
      if (wrong === 0 && startsStep(line[time])) return time;
      const spot = spots[line[time] & CHANGE_MASK] & (PLANE - 1);
      const x = (spot & (ROW - 1)) - left;
      const y = (spot >> ROW_BITS) - top;
      if ((x | y | (width - 1 - x) | (height - 1 - y)) < 0) continue;
      const at = y * width + x;
      if (seen[at] === cells[at]) wrong++;
      seen[at] = cellOf(line[time]);
      if (seen[at] === cells[at]) wrong--;
    }
    return wrong === 0 ? end : before;
  }
}
