import { Board } from '../../board/board.ts';
import { BLACK, EMPTY, opposite, type Colour } from '../../board/colour.ts';
import type { Point } from '../../board/point.ts';
import { emptyPosition, type Position } from '../../board/position.ts';
import { markOf, sideAsked } from '../../record/answer-marks.ts';
import { markedPoints } from '../../record/kind.ts';
import { parseSgfPoints } from '../../record/points.ts';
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
import { addChild, allNodes, makeNode, textOf, type GameNode, type Properties } from '../../record/tree.ts';
import { MAX_TITLE } from '../problem.ts';
import { treeLines } from '../key.ts';
import { questionNode, statedKo } from './question.ts';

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
function cutAtRestarts(root: GameNode): GameNode[] {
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

/** One problem of a record. */
export interface Setup {
  readonly position: Position;
  readonly toPlay: Colour;
  /** Its own name, and not that of the book that it is a branch of. */
  readonly title: string | null;
  /** The name of the branch that it shares with others, in a book that is one tree. */
  readonly chapter?: string | null;
  readonly marked: readonly Point[];
  /** The position as one root, with all else that the file says of it, and the answers as its children. */
  readonly key: GameNode;
}

type Untitled = Omit<Setup, 'title'>;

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

/** Whether a lone first move by `mover` only leads into the problem, whose lines then end with the other's move. */
function isLeadIn(position: Position, start: GameNode, mover: Colour): boolean {
  const [first] = start.children;
  if (start.children.length > 1 || !hasMove(first) || markOf(first, mover)?.says === 'right') return false;
  if (sideAsked(first) === opposite(mover)) return true;
  const lines = treeLines({ ...setupNode(position, mover), children: first.children }, opposite(mover));
  const right = lines.filter((line) => line.right);
  return right.length > 0 && 2 * right.filter(({ moves }) => moves.length % 2 === 1).length >= right.length;
}

/** The answers show best who plays. Editors leave a stale `PL` behind, and a recoloured problem a stale question. */
function solverOf(board: Board, start: GameNode, deeds: Deeds): Colour {
  const openers = start.children.map((child) => moveOf(board, deeds.get(child) ?? child)?.colour);
  const movers = [...new Set(openers)].filter((colour) => colour !== undefined);
  const stated = sideAsked(start) ?? parsePlayer(start);
  if (movers.length === 0) return parsePlayer(start) ?? stated ?? BLACK;
  if (movers.length === 1) {
    const other = opposite(movers[0]);
    const isOtherAsked = stated === other || sideAsked(start.children[0]) === other;
    return isOtherAsked && isLeadIn(board.toPosition(), start, movers[0]) ? other : movers[0];
  }
  const hasAnswer = (colour: Colour): boolean =>
    start.children.some(
      (child, index) =>
        openers[index] === colour && allNodes(child).some((node) => markOf(node, colour)?.says === 'right'),
    );
  const answering = movers.filter(hasAnswer);
  return answering.length === 1 ? answering[0] : (stated ?? movers[0]);
}

function makeSetup(board: Board, described: GameNode, deeds: Deeds): Untitled {
  let { properties, children } = described;
  const toPlay = solverOf(board, described, deeds);
  // A lone move by the other side leads into the problem.
  if (children.length === 1 && moveOf(board, children[0])?.colour === opposite(toPlay)) {
    applyNode(board, children[0]);
    properties = { ...without(children[0].properties, SETUP_AND_MOVE), ...properties };
    children = children[0].children;
  }
  board.ko = statedKo(board.toPosition(), described, toPlay) ?? board.ko;
  const position = board.toPosition();
  const stones = questionNode({ position, toPlay, targets: [] }).properties;
  const key = { properties: { ...properties, ...stones }, children };
  return { position, toPlay, marked: markedPoints(board, key), key };
}

function branchesOf(root: GameNode): Untitled[] {
  const board = new Board(sizeOf(root));
  const deeds = deedsOf(root);
  const isAnswer = (child: GameNode): boolean => {
    const deed = deeds.get(child);
    return deed !== undefined && !hasSetup(deed);
  };
  const setups: Untitled[] = [];
  const waiting = [
    { node: root, position: emptyPosition(board), said: {} as Properties, chapter: null as string | null },
  ];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, chapter } = next;
    applySetup(board.load(next.position), node);
    const properties = { ...next.said, ...without(node.properties, SETUP_AND_MOVE) };
    if (hasMove(node)) {
      const { B, W } = node.properties;
      const move = { properties: B ? { B } : ({ W } as Properties), children: node.children };
      setups.push({ ...makeSetup(board, { properties, children: [move] }, deeds), chapter });
      continue;
    }
    const ahead = node.children.filter((child) => deeds.get(child) ?? node.children.length === 1);
    if (ahead.length === 0 || ahead.some(isAnswer)) {
      setups.push({ ...makeSetup(board, { properties, children: node.children }, deeds), chapter });
      continue;
    }
    const position = hasSetup(node) ? board.toPosition() : next.position;
    // A side to play that is stated before there are any stones is only an editor's default.
    const ownWords = position.cells.some(Boolean) ? NOT_INHERITED : [...NOT_INHERITED, 'PL'];
    const said = ahead.length > 1 ? without(properties, ownWords) : properties;
    const heading =
      node !== root && ahead.length > 1 ? textOf(makeNode(properties), 'N')?.slice(0, MAX_TITLE) : null;
    for (const child of ahead.toReversed())
      waiting.push({ node: child, position, said, chapter: heading ?? chapter });
  }
  return setups;
}

/** A record's problems: mostly one, but a book may be one tree with a branch for each. */
export function setupsOf(root: GameNode): Setup[] {
  const branches = cutAtRestarts(root).flatMap(branchesOf);
  const withStones = branches.filter(({ position }) => position.cells.some(Boolean));
  const found = withStones.length > 0 ? withStones : branches.slice(0, 1);
  const book = found.length > 1 ? textOf(root, 'GN') : null;
  return found.map((setup) => {
    const title = [textOf(setup.key, 'GN'), textOf(setup.key, 'N')].find((name) => name && name !== book);
    return { ...setup, title: title?.slice(0, MAX_TITLE) ?? null };
  });
}
