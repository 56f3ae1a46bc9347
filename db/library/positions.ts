import { BLACK, WHITE, type Colour } from '../../core/board/colour.ts';
import { PASS, type Point } from '../../core/board/point.ts';
import type { Position } from '../../core/board/position.ts';
import { invertSymmetry, turnPoint, turnSize } from '../../core/board/symmetry.ts';
import type { NextMove, WinCounts, Winner } from '../../core/library/game.ts';
import { leastSymmetry, positionKey, walkPositions } from '../../core/library/hash.ts';
import { cellOf, isMove, pointOf, sizeOfLine, type PackedLine } from '../../core/library/line.ts';
import { statement, type Db } from '../connection.ts';
import { lastGameId } from './records.ts';

/*
 * A row for each position would make every import slower than the last. Instead each block of 1,024 game ids
 * has 256 buckets, which only grow at the end, and a search reads one bucket of each block. An entry is two
 * little-endian words: the hash's low word, and then, from the top bit down,
 *
 *   10 bits   the game's place in its block
 *    9 bits   more of the hash, which with the bucket's 8 makes 49
 *    2 bits   the winner: 1 Black, 2 White
 *    1 bit    whether the next move is White's
 *   10 bits   the next move's point on the board in its standard form, or a pass, or none
 */
const BLOCK_BITS = 10;
const BLOCK_MASK = (1 << BLOCK_BITS) - 1;
const BUCKETS = 256;
const SLOT_SHIFT = 22;
const CHECK_MASK = 0x1ff << 13;
const BLACK_WON = 1 << 11;
const WHITE_WON = 2 << 11;
const WHITE_MOVES = 1 << 10;
const POINT_MASK = 0x3ff;
const MOVE_MASK = WHITE_MOVES | POINT_MASK;
const PASSED = PASS & POINT_MASK;
const NO_MOVE = PASSED - 1;

const bucketOf = (block: number, high: number): number => block * BUCKETS + (high & (BUCKETS - 1));
const wordsOf = (blob: Uint8Array): Int32Array =>
  new Int32Array(blob.buffer, blob.byteOffset, blob.length / 4);
const blobOf = (words: readonly number[]): Uint8Array => new Uint8Array(Int32Array.from(words).buffer);

export interface IndexedGame {
  readonly id: number;
  readonly line: PackedLine;
  readonly winner: Winner;
}

export function indexPositions(db: Db, games: readonly IndexedGame[]): void {
  const buckets = new Map<number, number[]>();
  for (const { id, line, winner } of games) {
    const size = sizeOfLine(line);
    const common = (id << SLOT_SHIFT) | (winner === BLACK ? BLACK_WON : winner === WHITE ? WHITE_WON : 0);
    walkPositions(line, (words, next) => {
      const symmetry = leastSymmetry(words);
      const high = words[2 * symmetry + 1];
      let move = NO_MOVE;
      if (next < line.length && isMove(line[next])) {
        move = turnPoint(size, pointOf(line[next]), symmetry) & POINT_MASK;
        if (cellOf(line[next]) === WHITE) move |= WHITE_MOVES;
      }
      const bucket = bucketOf(id >> BLOCK_BITS, high);
      let entries = buckets.get(bucket);
      if (!entries) buckets.set(bucket, (entries = []));
      entries.push(words[2 * symmetry], common | (high & CHECK_MASK) | move);
    });
  }
  const append = statement(
    db,
    `INSERT INTO position_buckets (id, entries) VALUES (?, ?)
     ON CONFLICT DO UPDATE SET entries = CAST(entries || excluded.entries AS BLOB)`,
  );
  for (const [bucket, entries] of [...buckets].sort(([a], [b]) => a - b)) append.run(bucket, blobOf(entries));
}

export function unindexPositions(db: Db, ids: readonly number[]): void {
  const gone = new Set(ids);
  const bucketsOfBlock = statement<{ id: number; entries: Uint8Array }>(
    db,
    `SELECT id, entries FROM position_buckets WHERE id BETWEEN ? AND ?`,
  );
  for (const block of new Set(ids.map((id) => id >> BLOCK_BITS))) {
    for (const { id, entries } of bucketsOfBlock.all(bucketOf(block, 0), bucketOf(block, BUCKETS - 1))) {
      const words = wordsOf(entries);
      const kept: number[] = [];
      for (let at = 0; at < words.length; at += 2) {
        if (!gone.has((block << BLOCK_BITS) | (words[at + 1] >>> SLOT_SHIFT)))
          kept.push(words[at], words[at + 1]);
      }
      if (kept.length === words.length) continue;
      if (kept.length === 0) statement(db, 'DELETE FROM position_buckets WHERE id = ?').run(id);
      else statement(db, 'UPDATE position_buckets SET entries = ? WHERE id = ?').run(blobOf(kept), id);
    }
  }
}

export interface Reached extends WinCounts {
  readonly ids: number[];
  readonly next: NextMove[];
}

type Counts = { -readonly [Key in keyof WinCounts]: number };

const noCounts = (): Counts => ({ games: 0, blackWins: 0, whiteWins: 0 });

function count(counts: Counts, entry: number): void {
  counts.games++;
  if (entry & BLACK_WON) counts.blackWins++;
  if (entry & WHITE_WON) counts.whiteWins++;
}

/** The games outside the trash that reached a position, each counted at its first arrival. */
export function gamesReaching(db: Db, position: Position, except?: number): Reached {
  const { low, high, symmetries } = positionKey(position);
  const trash = new Set(statement<number>(db, 'SELECT id FROM games WHERE trashed').pluck().all());
  const lastId = lastGameId(db);
  const readBucket = statement<Uint8Array>(db, 'SELECT entries FROM position_buckets WHERE id = ?').pluck();

  /** Of the points that the position's own symmetry makes alike, the one nearest the top right. */
  const onAskedBoard = (point: Point): Point =>
    symmetries
      .map((symmetry) => turnPoint(turnSize(position, symmetry), point, invertSymmetry(symmetry)))
      .reduce((best, other) => (cornerRank(position, other) < cornerRank(position, best) ? other : best));

  const ids: number[] = [];
  const total = noCounts();
  const next = new Map<number, Counts & { colour: Colour; point: Point }>();
  const byStoredMove: (Counts | undefined)[] = new Array<undefined>(MOVE_MASK + 1);
  const countsOf = (move: number): Counts => {
    const colour = move & WHITE_MOVES ? WHITE : BLACK;
    const point = (move & POINT_MASK) === PASSED ? PASS : onAskedBoard(move & POINT_MASK);
    const key = colour * (point + 2);
    const counts = next.get(key) ?? { colour, point, ...noCounts() };
    next.set(key, counts);
    return counts;
  };

  for (let block = 0; block <= lastId >> BLOCK_BITS; block++) {
    const words = wordsOf(readBucket.get(bucketOf(block, high)) ?? new Uint8Array());
    for (let at = 0; at < words.length; at += 2) {
      const entry = words[at + 1];
      if (words[at] !== low || ((entry ^ high) & CHECK_MASK) !== 0) continue;
      const id = (block << BLOCK_BITS) | ((entry >>> SLOT_SHIFT) & BLOCK_MASK);
      if (id === ids[ids.length - 1] || id === except || trash.has(id)) continue;
      ids.push(id);
      count(total, entry);
      const move = entry & MOVE_MASK;
      if (move !== NO_MOVE) count((byStoredMove[move] ??= countsOf(move)), entry);
    }
  }
  return { ...total, ids, next: [...next.values()].sort((a, b) => b.games - a.games || a.point - b.point) };
}

/** By custom the first moves go to the upper right. */
const cornerRank = ({ width, height }: Position, point: Point): number =>
  (width - 1 - (point % width)) * height + Math.floor(point / width);
