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
import { allNodes, textOf, type GameNode, type Properties } from '../../record/tree.ts';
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

/** For each node, the first from there along the main line that plays or sets up stones, if any does. */
type Deeds = ReadonlyMap<GameNode, GameNode | undefined>;

function deedsOf(root: GameNode): Deeds {
  const deeds = new Map<GameNode, GameNode | undefined>();
  for (const node of allNodes(root).reverse()) {
    deeds.set(node, hasMove(node) || hasSetup(node) ? node : deeds.get(node.children[0]));
  }
  return deeds;
}

/** Without `PL` or a move, the question may still say who plays. */
const saysWhite = (node: GameNode): boolean =>
  /white to|白先|白番|백선|백 차례/i.test(textOf(node, 'C') ?? '');

function makeSetup(board: Board, described: GameNode, deeds: Deeds): Setup {
  let { properties, children } = described;
  const colours = children.flatMap((child) => moveOf(board, deeds.get(child) ?? child)?.colour ?? []);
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
  const deeds = deedsOf(root);
  const isAnswer = (child: GameNode): boolean => {
    const deed = deeds.get(child);
    return deed !== undefined && !hasSetup(deed);
  };
  const setups: Setup[] = [];
  const waiting = [{ node: root, position: emptyPosition(board), said: {} as Properties }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node } = next;
    applySetup(board.load(next.position), node);
    const properties = { ...next.said, ...without(node.properties, SETUP_AND_MOVE) };
    if (hasMove(node)) {
      const { B, W } = node.properties;
      const move = { properties: B ? { B } : ({ W } as Properties), children: node.children };
      setups.push(makeSetup(board, { properties, children: [move] }, deeds));
      continue;
    }
    const ahead = node.children.filter((child) => deeds.get(child) ?? node.children.length === 1);
    if (ahead.length === 0 || ahead.some(isAnswer)) {
      setups.push(makeSetup(board, { properties, children: node.children }, deeds));
      continue;
    }
    const said = ahead.length > 1 ? without(properties, NOT_INHERITED) : properties;
    const position = hasSetup(node) ? board.toPosition() : next.position;
    for (const child of ahead.toReversed()) waiting.push({ node: child, position, said });
  }
  return setups;
}
