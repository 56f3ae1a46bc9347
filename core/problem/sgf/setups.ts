import { Board } from '../../board/board.ts';
import { BLACK, opposite, WHITE, type Colour } from '../../board/colour.ts';
import type { Point } from '../../board/point.ts';
import { emptyPosition, type Position } from '../../board/position.ts';
import { markedPoints } from '../../record/kind.ts';
import {
  applyNode,
  applySetup,
  hasMove,
  hasSetup,
  moveOf,
  parsePlayer,
  setupNode,
  sizeOf,
} from '../../record/replay.ts';
import { textOf, type GameNode, type Properties } from '../../record/tree.ts';
import { statedKo } from './question.ts';

/** One problem of a record. */
export interface Setup {
  readonly position: Position;
  readonly toPlay: Colour;
  readonly marked: readonly Point[];
  /** The position as one root, with all else that the file says of it, and the answers as its children. */
  readonly key: GameNode;
}

const SETUP_AND_MOVE = ['AB', 'AW', 'AE', 'B', 'W'];
/** What a book's own node says is not true of each problem in it. */
const NOT_INHERITED = ['C', 'N', 'MA', 'TR', 'SQ', 'CR', 'LB'];

const without = (properties: Properties, names: readonly string[]): Properties =>
  Object.fromEntries(Object.entries(properties).filter(([name]) => !names.includes(name)));

/** The first node from here along the main line that plays or sets up stones. */
function firstDeed(from: GameNode): GameNode | undefined {
  let node: GameNode | undefined = from;
  while (node && !hasMove(node) && !hasSetup(node)) node = node.children[0];
  return node;
}

function firstMove(from: GameNode): GameNode | undefined {
  const deed = firstDeed(from);
  return deed && !hasSetup(deed) ? deed : undefined;
}

/** Without `PL` or a move, the question may still say who plays. */
const saysWhite = (node: GameNode): boolean =>
  /white to|白先|白番|백선|백 차례/i.test(textOf(node, 'C') ?? '');

function makeSetup(board: Board, described: GameNode): Setup {
  let { properties, children } = described;
  const colours = children.flatMap((child) => moveOf(board, firstMove(child) ?? child)?.colour ?? []);
  const toPlay = parsePlayer(described) ?? colours.at(0) ?? (saysWhite(described) ? WHITE : BLACK);
  // A lone move by the other side leads into the problem.
  if (children.length === 1 && moveOf(board, children[0])?.colour === opposite(toPlay)) {
    applyNode(board, children[0]);
    properties = { ...without(children[0].properties, SETUP_AND_MOVE), ...properties };
    children = children[0].children;
  }
  board.ko = statedKo(board.toPosition(), described, toPlay) ?? board.ko;
  const position = board.toPosition();
  const key = { properties: { ...properties, ...setupNode(position, toPlay).properties }, children };
  return { position, toPlay, marked: markedPoints(board, key), key };
}

/** A record's problems: mostly one, but a book may be one tree with a branch for each. */
export function setupsOf(root: GameNode): Setup[] {
  const board = new Board(sizeOf(root));
  const setups: Setup[] = [];
  const waiting = [{ node: root, position: emptyPosition(board), said: {} as Properties }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node } = next;
    applySetup(board.load(next.position), node);
    const own = without(node.properties, SETUP_AND_MOVE);
    const properties = { ...next.said, ...own };
    const branches = hasMove(node) || node.children.some(firstMove) ? [] : node.children.filter(firstDeed);
    if (branches.length > 0) {
      const said = branches.length > 1 ? without(properties, NOT_INHERITED) : properties;
      const position = board.toPosition();
      for (const branch of branches.toReversed()) waiting.push({ node: branch, position, said });
    } else if (hasMove(node)) {
      const move = {
        properties: without(node.properties, [...Object.keys(own), 'AB', 'AW', 'AE']),
        children: node.children,
      };
      setups.push(makeSetup(board, { properties, children: [move] }));
    } else if (node.children.length === 1 && !hasMove(node.children[0]) && !firstMove(node.children[0])) {
      waiting.push({ node: node.children[0], position: board.toPosition(), said: properties });
    } else setups.push(makeSetup(board, { properties, children: node.children }));
  }
  return setups;
}
