import { scratchBoard, type Violation } from './board.ts';
import type { Colour } from './colour.ts';
import { allPoints, makeVertex, type Point } from './point.ts';
import type { Position } from './position.ts';

export type Played =
  | { readonly legal: true; readonly position: Position; readonly captured: readonly Point[] }
  | { readonly legal: false; readonly violation: Violation };

/** Plays a move or a pass by the rules: simple ko, and no suicide. */
export function play(position: Position, colour: Colour, point: Point): Played {
  const board = scratchBoard(position).load(position);
  const violation = board.play(colour, point);
  if (violation) return { legal: false, violation };
  return { legal: true, position: board.toPosition(), captured: [...board.captured] };
}

/** The position after a move that is known to be legal. */
export function after(position: Position, colour: Colour, point: Point): Position {
  const outcome = play(position, colour, point);
  if (outcome.legal) return outcome.position;
  throw new Error(`${makeVertex(position, point)} is illegal: ${outcome.violation}`);
}

export const isLegal = (position: Position, colour: Colour, point: Point): boolean =>
  scratchBoard(position).load(position).play(colour, point) === null;

/** Every legal move but the pass. */
export const legalMoves = (position: Position, colour: Colour): Point[] =>
  allPoints(position).filter((point) => isLegal(position, colour, point));
