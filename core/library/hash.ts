import { BLACK, EMPTY, type Colour } from '../board/colour.ts';
import { MAX_SIDE, xOf, yOf, type Point, type Size } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { SYMMETRIES, turnPoint, turnSize, type Symmetry } from '../board/symmetry.ts';
import { cellOf, isMove, pointOf, sizeOfLine, startsStep, type PackedLine } from './line.ts';

// Libraries store these hashes, so nothing in this file may change its results without a migration.

/** Two 32-bit words for each symmetry. */
const WORDS = 2 * SYMMETRIES.length;

function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

const wordFor = (feature: number, half: number): number => mix(Math.imul(2 * feature + half + 1, 0x9e3779b9));

/** For one size: the words of the empty board, then those of a black and a white stone on each point. */
function makeKeys(size: Size): Int32Array {
  const points = size.width * size.height;
  const keys = new Int32Array((1 + 2 * points) * WORDS);
  for (let word = 0; word < WORDS; word++) {
    const symmetry = SYMMETRIES[word >> 1];
    const turned = turnSize(size, symmetry);
    keys[word] = wordFor(2 * MAX_SIDE ** 2 + turned.width * (MAX_SIDE + 1) + turned.height, word & 1);
    for (let stone = 0; stone < 2 * points; stone++) {
      const point = turnPoint(size, stone >> 1, symmetry);
      const feature = 2 * (yOf(turned, point) * MAX_SIDE + xOf(turned, point)) + (stone & 1);
      keys[(1 + stone) * WORDS + word] = wordFor(feature, word & 1);
    }
  }
  return keys;
}

const keysBySize = new Map<number, Int32Array>();

/** A Zobrist hash of the stones on a board, in all eight orientations at once. */
class Hashes {
  /** The low and the high word of each symmetry, in turn. */
  readonly words: Int32Array;
  readonly #keys: Int32Array;

  constructor(size: Size) {
    const id = size.width * (MAX_SIDE + 1) + size.height;
    this.#keys = keysBySize.get(id) ?? makeKeys(size);
    keysBySize.set(id, this.#keys);
    this.words = this.#keys.slice(0, WORDS);
  }

  /** Adds a stone, or takes it off again. */
  toggle(point: Point, colour: Colour): void {
    const { words } = this;
    const keys = this.#keys;
    const start = (1 + 2 * point + (colour === BLACK ? 0 : 1)) * WORDS;
    for (let word = 0; word < WORDS; word++) words[word] ^= keys[start + word];
  }
}

/** The symmetry whose pair of words is least. It leads to the same board however the board was first turned. */
export function leastSymmetry(words: Int32Array): Symmetry {
  let best = 0;
  for (let at = 2; at < WORDS; at += 2) {
    if (words[at] < words[best] || (words[at] === words[best] && words[at + 1] < words[best + 1])) best = at;
  }
  return SYMMETRIES[best >> 1];
}

/** What a position is looked up by, in any orientation. */
export interface PositionKey {
  readonly low: number;
  readonly high: number;
  /** The symmetries that turn the position into its standard form: several, if it is symmetrical. */
  readonly symmetries: readonly Symmetry[];
}

export function positionKey(position: Position): PositionKey {
  const hashes = new Hashes(position);
  position.cells.forEach((cell, point) => {
    if (cell !== EMPTY) hashes.toggle(point, cell);
  });
  const { words } = hashes;
  const least = leastSymmetry(words);
  const [low, high] = words.subarray(2 * least);
  const symmetries = SYMMETRIES.filter((turn) => words[2 * turn] === low && words[2 * turn + 1] === high);
  return { low, high, symmetries };
}

/** Visits each position of a line, with the index at which the next step starts, until `visit` returns true. */
export function walkPositions(line: PackedLine, visit: (words: Int32Array, next: number) => unknown): void {
  const size = sizeOfLine(line);
  const hashes = new Hashes(size);
  const cells = new Int8Array(size.width * size.height);
  for (let index = 1; index < line.length; index++) {
    const change = line[index];
    if (startsStep(change) && visit(hashes.words, index) === true) return;
    const point = pointOf(change);
    if (point < 0) continue;
    const cell = cellOf(change);
    if (cells[point] !== EMPTY) hashes.toggle(point, cells[point] as Colour);
    if (cell !== EMPTY) hashes.toggle(point, cell);
    cells[point] = cell;
  }
  visit(hashes.words, line.length);
}

/** The index at which the step after the position's first appearance starts, or null if it never appears. */
export function findPosition(line: PackedLine, { low, high }: PositionKey): number | null {
  let found: number | null = null;
  walkPositions(line, (words, next) => {
    const least = 2 * leastSymmetry(words);
    if (words[least] === low && words[least + 1] === high) found = next;
    return found !== null;
  });
  return found;
}

export interface Fingerprint {
  /** A whole number of 53 bits. */
  readonly value: number;
  /** Turns the game into its standard form. */
  readonly symmetry: Symmetry;
}

/**
 * Stands for the course of a game, however it is turned. Formats differ in how they write passes and handicap
 * stones, so it is made of the positions that White's first move and each later stone lead to, and the last.
 */
export function fingerprintOf(line: PackedLine): Fingerprint {
  const sums = new Int32Array(WORDS);
  const add = (words: Int32Array): void => {
    for (let word = 0; word < WORDS; word++) sums[word] = mix(sums[word] + words[word]);
  };
  let hasWhiteMoved = false;
  let followsStone = false;
  walkPositions(line, (words, next) => {
    if (hasWhiteMoved && followsStone) add(words);
    if (next === line.length) return add(words);
    followsStone = isMove(line[next]) && pointOf(line[next]) >= 0;
    hasWhiteMoved ||= followsStone && cellOf(line[next]) !== BLACK;
  });
  const symmetry = leastSymmetry(sums);
  return { value: (sums[2 * symmetry] & 0x1fffff) * 2 ** 32 + (sums[2 * symmetry + 1] >>> 0), symmetry };
}
