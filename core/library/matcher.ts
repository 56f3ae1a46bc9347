import { BLACK, EMPTY } from '../board/colour.ts';
import { MAX_SIDE, type Size } from '../board/point.ts';
import { cellOf, movesBefore, pointOf, sizeOfLine, startsStep, type Line } from './line.ts';
import { patternForms, type Pattern } from './pattern.ts';

/** A row is one 32-bit word, so a spot is `32 * y + x`. White's spots follow Black's. */
const ROW_BITS = 5;
const ROW = 1 << ROW_BITS;
const WHITE_SPOTS = ROW * ROW;
const NEVER = 2 ** 30;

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

/** For each width of board, the spot of each point. */
const SPOTS = Array.from({ length: MAX_SIDE + 1 }, (_, width) =>
  Int16Array.from(
    { length: width * MAX_SIDE },
    (_, point) => Math.floor(point / width) * ROW + (point % width),
  ),
);

/**
 * Finds a pattern's first appearance in a game. A place is tried in three steps, each much rarer than the last:
 * did every stone ever stand there; did the last of them come before an empty point was filled for good; and
 * then a replay, which alone decides. Times are indexes into the line.
 */
export class Matcher {
  readonly #forms: readonly Form[];
  readonly #everHeld = new Int32Array(2 * ROW);
  /** When a stone first came to each spot. Meaningful only where `#everHeld` has its bit. */
  readonly #firstHeld = new Int32Array(2 * WHITE_SPOTS);
  readonly #filledForGood = new Int32Array(WHITE_SPOTS);
  readonly #window = new Int8Array(MAX_SIDE * MAX_SIDE);

  constructor(pattern: Pattern) {
    this.#forms = patternForms(pattern).map(makeForm);
  }

  find(line: Line): Match | null {
    const size = sizeOfLine(line);
    const everHeld = this.#everHeld;
    this.#survey(line, size);
    let best = NEVER;
    let swapColours = false;
    for (const form of this.#forms) {
      const { pattern, stones } = form;
      const columns = offsets(size.width - pattern.width, pattern.edges.left, pattern.edges.right);
      let rows = offsets(size.height - pattern.height, pattern.edges.top, pattern.edges.bottom);
      for (; rows !== 0; rows &= rows - 1) {
        const top = lowestBit(rows);
        let lefts = columns;
        for (let i = 0; i < stones.length && lefts !== 0; i++) {
          lefts &= everHeld[top + (stones[i] >> ROW_BITS)] >> (stones[i] & (ROW - 1));
        }
        for (; lefts !== 0; lefts &= lefts - 1) {
          const left = lowestBit(lefts);
          if (!this.#mayMatch(form, top * ROW + left, best)) continue;
          const time = this.#replay(line, form, left, top);
          if (time >= best) continue;
          best = time;
          swapColours = pattern.swapColours;
        }
      }
    }
    return best === NEVER ? null : { move: movesBefore(line, best), swapColours };
  }

  #survey(line: Line, size: Size): void {
    const spots = SPOTS[size.width];
    const everHeld = this.#everHeld.fill(0);
    const firstHeld = this.#firstHeld;
    const filledForGood = this.#filledForGood.fill(NEVER, 0, size.height * ROW);
    for (let time = 1; time < line.length; time++) {
      const point = pointOf(line[time]);
      if (point < 0) continue;
      const cell = cellOf(line[time]);
      filledForGood[spots[point]] = cell === EMPTY ? NEVER : time;
      if (cell === EMPTY) continue;
      const spot = cell === BLACK ? spots[point] : spots[point] + WHITE_SPOTS;
      const bit = 1 << (spot & (ROW - 1));
      if ((everHeld[spot >> ROW_BITS] & bit) === 0) firstHeld[spot] = time;
      everHeld[spot >> ROW_BITS] |= bit;
    }
  }

  #mayMatch({ stones, empties }: Form, corner: number, before: number): boolean {
    let complete = 0;
    for (let i = 0; i < stones.length; i++)
      complete = Math.max(complete, this.#firstHeld[corner + stones[i]]);
    if (complete >= before) return false;
    for (let i = 0; i < empties.length; i++) {
      if (this.#filledForGood[corner + empties[i]] < complete) return false;
    }
    return true;
  }

  #replay(line: Line, { pattern, stones }: Form, left: number, top: number): number {
    const { width, height, cells } = pattern;
    const spots = SPOTS[sizeOfLine(line).width];
    const seen = this.#window.fill(EMPTY, 0, cells.length);
    let wrong = stones.length;
    for (let time = 1; time < line.length; time++) {
      if (wrong === 0 && startsStep(line[time])) return time;
      const point = pointOf(line[time]);
      if (point < 0) continue;
      const x = (spots[point] & (ROW - 1)) - left;
      const y = (spots[point] >> ROW_BITS) - top;
      if (x < 0 || x >= width || y < 0 || y >= height) continue;
      const at = y * width + x;
      if (seen[at] === cells[at]) wrong++;
      seen[at] = cellOf(line[time]);
      if (seen[at] === cells[at]) wrong--;
    }
    return wrong === 0 ? line.length : NEVER;
  }
}
