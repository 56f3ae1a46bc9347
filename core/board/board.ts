import { EMPTY, opposite, type Cell, type Colour } from './colour.ts';
import { PASS, type Point, type Size } from './point.ts';
import type { Move, Position } from './position.ts';

export type Violation = 'occupied' | 'ko' | 'suicide';

/**
 * A board that changes in place, for replaying records quickly. A record may break the rules, so every move
 * is carried out as written and the broken rule is reported. `rules.ts` has the strict, pure form.
 */
export class Board implements Size {
  readonly width: number;
  readonly height: number;
  readonly cells: Int8Array;
  ko: Move | null = null;
  /** The enemy stones that the last move took. The next move reuses the array. */
  readonly captured: Point[] = [];
  /** The mover's own stones that the last move, a suicide, lost. The next move reuses the array. */
  readonly lost: Point[] = [];

  readonly #visited: Uint32Array;
  readonly #chain: Int16Array;
  #visit = 0;

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.cells = new Int8Array(width * height);
    this.#visited = new Uint32Array(width * height);
    this.#chain = new Int16Array(width * height);
  }

  /** Takes on the stones and the ko of a position of this board's size. */
  load(position: Position): this {
    this.cells.set(position.cells);
    this.ko = position.ko;
    return this;
  }

  clear(): this {
    this.cells.fill(EMPTY);
    this.ko = null;
    return this;
  }

  toPosition(): Position {
    const cells: Cell[] = [];
    for (let point = 0; point < this.cells.length; point++) cells.push(this.cells[point] as Cell);
    return { width: this.width, height: this.height, cells, ko: this.ko };
  }

  /** Overwrites a point as a setup does: nothing is captured, and any ko is over. */
  set(point: Point, cell: Cell): void {
    this.cells[point] = cell;
    this.ko = null;
  }

  /** Plays a move, captures first and self-capture after, and returns the rule that it broke, if any. */
  play(colour: Colour, point: Point): Violation | null {
    const { cells, captured, lost, ko } = this;
    if (captured.length > 0) captured.length = 0;
    if (lost.length > 0) lost.length = 0;
    this.ko = null;
    if (point === PASS) return null;
    const wasOccupied = cells[point] !== EMPTY;
    cells[point] = colour;

    let isWalledIn = true;
    for (let side = 0; side < 4; side++) {
      const next = this.#neighbour(point, side);
      if (next < 0) continue;
      if (cells[next] === -colour) this.#liftIfBreathless(next, captured);
      else isWalledIn = false;
    }
    if (captured.length === 0) this.#liftIfBreathless(point, lost);
    else if (captured.length === 1 && isWalledIn) this.ko = { colour: opposite(colour), point: captured[0] };

    if (wasOccupied) return 'occupied';
    if (ko?.point === point && ko.colour === colour) return 'ko';
    return lost.length > 0 ? 'suicide' : null;
  }

  /** The neighbour on one of the four sides, or a negative number off the board. */
  #neighbour(point: Point, side: number): Point {
    const { width } = this;
    if (side === 0) return point - width;
    if (side === 1) return point + width < this.cells.length ? point + width : -1;
    if (side === 2) return point % width > 0 ? point - 1 : -1;
    return point % width < width - 1 ? point + 1 : -1;
  }

  #liftIfBreathless(start: Point, lifted: Point[]): void {
    const { cells } = this;
    const chain = this.#chain;
    const visited = this.#visited;
    const visit = ++this.#visit;
    const colour = cells[start];
    let count = 0;
    chain[count++] = start;
    visited[start] = visit;
    for (let i = 0; i < count; i++) {
      for (let side = 0; side < 4; side++) {
        const next = this.#neighbour(chain[i], side);
        if (next < 0) continue;
        if (cells[next] === EMPTY) return;
        if (cells[next] !== colour || visited[next] === visit) continue;
        visited[next] = visit;
        chain[count++] = next;
      }
    }
    for (let i = 0; i < count; i++) {
      cells[chain[i]] = EMPTY;
      lifted.push(chain[i]);
    }
  }
}

let scratch: Board | undefined;

/** A board to load or clear, which is the caller's until the next call. Making one costs as much as many moves. */
export function scratchBoard(size: Size): Board {
  if (scratch?.width !== size.width || scratch.height !== size.height) scratch = new Board(size);
  return scratch;
}
