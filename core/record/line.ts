import { Board } from '../board/board.ts';
import { BLACK, opposite, WHITE, type Colour } from '../board/colour.ts';
import type { Point, Size } from '../board/point.ts';
import type { Move, Position } from '../board/position.ts';
import { statedHandicap } from './info.ts';
import { applyNode, moveOf, parsePlayer, sizeOf } from './replay.ts';
import type { GameNode } from './tree.ts';

/** How things stand after one node of a line. */
export interface Step {
  readonly node: GameNode;
  readonly move: Move | null;
  /** The number of moves played so far. */
  readonly number: number;
  readonly toPlay: Colour;
  /** The number of stones that this move took. */
  readonly captured: number;
  /** The stones that each side has taken so far. */
  readonly prisoners: { readonly black: number; readonly white: number };
}

/** A position is kept for every so many steps: little memory for a long line, and a short replay to any step. */
const CHECKPOINT_SPACING = 32;

/** One path through a game tree from its root, replayed. */
export class Line {
  readonly size: Size;
  readonly nodes: readonly GameNode[];
  readonly steps: readonly Step[];
  readonly #checkpoints: Position[] = [];

  constructor(nodes: readonly GameNode[]) {
    this.nodes = nodes;
    this.size = sizeOf(nodes[0]);
    const board = new Board(this.size);
    const moves = nodes.map((node) => moveOf(board, node));
    const prisoners = { black: 0, white: 0 };
    let number = 0;
    let inTurn: Colour = (statedHandicap(nodes[0]) ?? 0) >= 2 ? WHITE : BLACK;
    this.steps = nodes.map((node, index) => {
      applyNode(board, node);
      if (index % CHECKPOINT_SPACING === 0) this.#checkpoints.push(board.toPosition());
      const move = moves[index];
      if (move) {
        number++;
        prisoners[move.colour === BLACK ? 'black' : 'white'] += board.captured.length;
        prisoners[move.colour === BLACK ? 'white' : 'black'] += board.lost.length;
      }
      const stated = parsePlayer(node);
      inTurn = stated ?? (move ? opposite(move.colour) : inTurn);
      const toPlay = stated ?? moves[index + 1]?.colour ?? inTurn;
      const captured = move ? board.captured.length : 0;
      return { node, move, number, toPlay, captured, prisoners: { ...prisoners } };
    });
  }

  get last(): number {
    return this.nodes.length - 1;
  }

  positionAt(index: number): Position {
    const checkpoint = Math.floor(index / CHECKPOINT_SPACING);
    const board = new Board(this.size).load(this.#checkpoints[checkpoint]);
    for (let i = checkpoint * CHECKPOINT_SPACING + 1; i <= index; i++) applyNode(board, this.nodes[i]);
    return board.toPosition();
  }

  /** The step after a number of moves, with any setup before the next; the last step of a shorter line. */
  indexOfMove(number: number): number {
    return Math.max(
      0,
      this.steps.findLastIndex((step) => step.number <= number),
    );
  }

  /** The move number of each stone on the board at `index` that was played after step `from`, counted from there. */
  numbersAt(index: number, from = 0): Map<Point, number> {
    const { cells } = this.positionAt(index);
    const before = from > 0 ? this.steps[from].number : 0;
    const numbers = new Map<Point, number>();
    for (const { move, number } of this.steps.slice(from, index + 1)) {
      if (move && number > before && cells[move.point] === move.colour)
        numbers.set(move.point, number - before);
    }
    return numbers;
  }
}
