import { Board } from '../../board/board.ts';
import { BLACK, EMPTY } from '../../board/colour.ts';
import { emptyPosition, type Position } from '../../board/position.ts';
import { parseSgfPoints } from '../../record/points.ts';
import { applyNode, applySetup, setupNode, sizeOf } from '../../record/replay.ts';
import { addChild, allNodes, makeNode, type GameNode } from '../../record/tree.ts';

/** The position that a node sets up, if it sweeps away most of the stones and puts others in their place. */
function restartAt(board: Board, before: Position, node: GameNode): Position | null {
  const { AE, AB, AW } = node.properties;
  if (!AE || !(AB ?? AW)) return null;
  applySetup(board.load(before), node);
  const after = board.toPosition();
  const erased = new Set(parseSgfPoints(board, AE));
  const stones = before.cells.flatMap((cell, point) => (cell === EMPTY ? [] : [point]));
  const gone = stones.filter((point) => erased.has(point) || after.cells[point] !== before.cells[point]);
  return 2 * gone.length > stones.length ? after : null;
}

function rootFor(position: Position, node: GameNode, book: GameNode): GameNode {
  const { AE, AB, AW, ...said } = node.properties;
  const { PL, ...stones } = setupNode(position, BLACK).properties;
  const { GN } = book.properties;
  return makeNode({ ...(GN && { GN }), ...said, ...stones });
}

/** A book may clear the board for its next problem, in place of branching. This cuts it into a tree for each. */
export function cutAtRestarts(root: GameNode): GameNode[] {
  if (!allNodes(root).some(({ properties }) => properties.AE)) return [root];
  const board = new Board(sizeOf(root));
  const trees: GameNode[] = [];
  const waiting = [{ node: root, before: emptyPosition(board), parent: null as GameNode | null }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, before, parent } = next;
    const restart = restartAt(board, before, node);
    const properties = restart ? rootFor(restart, node, root).properties : node.properties;
    const copy = parent && !restart ? addChild(parent, properties) : makeNode(properties);
    if (!parent || restart) trees.push(copy);
    applyNode(board.load(before), node);
    const position = board.toPosition();
    for (const child of node.children.toReversed())
      waiting.push({ node: child, before: position, parent: copy });
  }
  return trees;
}
