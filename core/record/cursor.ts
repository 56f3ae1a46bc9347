import type { Move } from '../board/position.ts';
import { Line } from './line.ts';
import { mainLine, moveOf, moveProperties } from './replay.ts';
import { makeNode, type GameNode } from './tree.ts';

/** Moves that are being tried out, and are no part of the record. */
export interface Trial {
  /** The record's line as far as `anchor`, and then the moves. */
  readonly line: Line;
  readonly anchor: number;
}

/** A place in a game. It never changes: each function here returns another. */
export interface Cursor {
  /** The line of the record that is being followed, to its end. */
  readonly line: Line;
  readonly trial: Trial | null;
  /** A step of the trial's line if there is one, else of the record's. */
  readonly index: number;
}

export const activeLine = ({ line, trial }: Cursor): Line => trial?.line ?? line;

/** The nodes from the root to the cursor. */
export const pathOf = (cursor: Cursor): GameNode[] => activeLine(cursor).nodes.slice(0, cursor.index + 1);

/** Whether the cursor stands on a move that is only being tried. */
export const isInTrial = ({ trial, index }: Cursor): boolean => trial !== null && index > trial.anchor;

/** A cursor at the end of a path from the root, on the line that goes on by first children. */
export function cursorAt(path: readonly GameNode[]): Cursor {
  const index = path.length - 1;
  return { line: new Line([...path.slice(0, index), ...mainLine(path[index])]), trial: null, index };
}

/** Going back past the start of a trial ends it. */
export function goTo(cursor: Cursor, index: number): Cursor {
  const clamped = Math.max(0, Math.min(index, activeLine(cursor).last));
  const trial = cursor.trial && clamped >= cursor.trial.anchor ? cursor.trial : null;
  return clamped === cursor.index ? cursor : { line: cursor.line, trial, index: clamped };
}

/** The same place in a tree that has changed under the cursor, or the last move before it that is still there. */
export function cursorAfterChange(cursor: Cursor, followsMainLine: boolean): Cursor {
  const { line, index } = endTrial(cursor);
  const wanted = followsMainLine ? line.nodes.slice(0, index + 1) : line.nodes;
  const gone = wanted.findIndex((node, depth) => depth > 0 && !wanted[depth - 1].children.includes(node));
  const found = cursorAt(gone < 0 ? wanted : wanted.slice(0, gone));
  return found.index < index ? found : { ...cursor, line: found.line };
}

export const endTrial = (cursor: Cursor): Cursor =>
  cursor.trial ? { line: cursor.line, trial: null, index: cursor.trial.anchor } : cursor;

/** Moves to the next variation up or down at the latest fork that has one, as deep as before if it is as long. */
export function changeVariation(cursor: Cursor, direction: 1 | -1): Cursor {
  if (cursor.trial) return cursor;
  const { nodes, last } = cursor.line;
  // On a fork itself, before any other, the choice is between the moves to come.
  const depths = [...Array.from({ length: cursor.index }, (_, i) => cursor.index - i), cursor.index + 1];
  for (const depth of depths.filter((each) => each <= last)) {
    const siblings = nodes[depth - 1].children;
    const other = siblings[siblings.indexOf(nodes[depth]) + direction];
    if (other) return goTo(cursorAt([...nodes.slice(0, depth), other]), Math.max(depth, cursor.index));
  }
  return cursor;
}

/** Follows a move that the trial or the record already has here. Any other is added to a trial. */
export function tryMove(cursor: Cursor, move: Move): Cursor {
  const { size, nodes } = activeLine(cursor);
  const isMove = (node: GameNode | undefined): boolean => {
    const played = node && moveOf(size, node);
    return played?.colour === move.colour && played.point === move.point;
  };
  if (isMove(nodes[cursor.index + 1])) return goTo(cursor, cursor.index + 1);
  if (cursor.trial && !isInTrial(cursor)) return tryMove(endTrial(cursor), move);
  const path = pathOf(cursor);
  const known = nodes[cursor.index].children.find(isMove);
  if (known) return cursorAt([...path, known]);
  const line = new Line([...path, makeNode(moveProperties(size, move))]);
  const anchor = cursor.trial?.anchor ?? cursor.index;
  return { line: cursor.line, trial: { line, anchor }, index: cursor.index + 1 };
}
