import { Board } from '../../board/board.ts';
import type { Size } from '../../board/point.ts';
import { emptyPosition, type Move, type Position } from '../../board/position.ts';

/** The board of a GTP session: a starting position, and the moves since, which `undo` takes back. */
export class GtpGame {
  readonly #start: Position;
  readonly #moves: Move[] = [];
  readonly #board: Board;
  #position: Position | null = null;

  constructor(start: Position) {
    this.#start = start;
    this.#board = new Board(start).load(start);
  }

  static empty(size: Size): GtpGame {
    return new GtpGame(emptyPosition(size));
  }

  get size(): Size {
    return this.#board;
  }

  get position(): Position {
    return (this.#position ??= this.#board.toPosition());
  }

  /** Returns false, and changes nothing, if the move is illegal. */
  play(move: Move): boolean {
    this.#position = null;
    const isLegal = this.#board.play(move.colour, move.point) === null;
    if (isLegal) this.#moves.push(move);
    else this.#replay();
    return isLegal;
  }

  /** Returns false if there is no move to take back. */
  undo(): boolean {
    if (!this.#moves.pop()) return false;
    this.#position = null;
    this.#replay();
    return true;
  }

  #replay(): void {
    this.#board.load(this.#start);
    for (const { colour, point } of this.#moves) this.#board.play(colour, point);
  }
}
