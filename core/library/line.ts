import { scratchBoard } from '../board/board.ts';
import { EMPTY, type Cell } from '../board/colour.ts';
import { type Point, type Size } from '../board/point.ts';
import { applySetup, hasSetup, moveOf, sizeOf } from '../record/replay.ts';
import type { GameNode } from '../record/tree.ts';

/**
 * A main line with its captures worked out, so that it can be replayed without the rules. The first word is the
 * board's width and height, a byte each. Every other word changes one point:
 *
 *   bits 0 to 9     the point plus 1, so that 0 is a pass
 *   bits 10 and 11  what is now on it, plus 1
 *   bits 12 and 13  1 if it is a move, 2 if it starts a setup, 0 if it belongs to the step before
 *
 * The words before the first step are the root's setup. Libraries store lines, so the layout is fixed.
 */
export type PackedLine = Uint16Array;

const POINT_BITS = 10;
const MOVE = 1 << 12;
const SETUP = 2 << 12;

/** Keeps a change's point and what is on it. */
export const CHANGE_MASK = MOVE - 1;

const makeChange = (point: Point, cell: Cell): number => (point + 1) | ((cell + 1) << POINT_BITS);

export const sizeOfLine = (line: PackedLine): Size => ({ width: line[0] >> 8, height: line[0] & 0xff });
export const pointOf = (change: number): Point => (change & ((1 << POINT_BITS) - 1)) - 1;
export const cellOf = (change: number): Cell => (((change >> POINT_BITS) & 3) - 1) as Cell;
export const startsStep = (change: number): boolean => change >= MOVE;
export const isMove = (change: number): boolean => (change & MOVE) !== 0;

/** The number of moves, passes included, that come before an index. */
export function movesBefore(line: PackedLine, index: number): number {
  let moves = 0;
  for (let at = 1; at < index; at++) if (isMove(line[at])) moves++;
  return moves;
}

export function packLine(root: GameNode): PackedLine {
  const size = sizeOf(root);
  const board = scratchBoard(size).clear();
  const changes = [(size.width << 8) | size.height];
  for (let node: GameNode | undefined = root; node; node = node.children[0]) {
    if (hasSetup(node)) {
      const before = board.cells.slice();
      const first = changes.length;
      applySetup(board, node);
      board.cells.forEach((cell, point) => {
        if (cell !== before[point]) changes.push(makeChange(point, cell as Cell));
      });
      if (node !== root && changes.length > first) changes[first] |= SETUP;
    }
    const move = moveOf(size, node);
    if (!move) continue;
    board.play(move.colour, move.point);
    changes.push(MOVE | makeChange(move.point, move.colour));
    for (const point of board.captured) changes.push(makeChange(point, EMPTY));
    for (const point of board.lost) changes.push(makeChange(point, EMPTY));
  }
  return new Uint16Array(changes);
}
