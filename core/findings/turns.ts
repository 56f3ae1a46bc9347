import { Board } from '../board/board.ts';
import type { Colour } from '../board/colour.ts';
import type { Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { applySetup, mainLine, moveOf, sizeOf } from '../record/replay.ts';
import type { GameNode } from '../record/tree.ts';

/** A move of the main line. Its index in the game is one less than its number. */
export interface Turn {
  readonly number: number;
  readonly colour: Colour;
  readonly point: Point;
  readonly before: Position;
  readonly after: Position;
  readonly captured: number;
  readonly isLegal: boolean;
}

/** No real game is longer, and the scan of a record that is must still end soon. */
const MOST_MOVES_SCANNED = 1000;

export function turnsOf(root: GameNode): Turn[] {
  const board = new Board(sizeOf(root));
  const turns: Turn[] = [];
  for (const node of mainLine(root)) {
    applySetup(board, node);
    const move = moveOf(board, node);
    if (!move) continue;
    const before = board.toPosition();
    const isLegal = board.play(move.colour, move.point) === null;
    turns.push({
      ...move,
      number: turns.length + 1,
      before,
      after: board.toPosition(),
      captured: board.captured.length,
      isLegal,
    });
    if (turns.length === MOST_MOVES_SCANNED) break;
  }
  return turns;
}
