import { Board, type Violation } from '../board/board.ts';
import { BLACK, EMPTY, makeColour, opposite, parseColour, WHITE, type Colour } from '../board/colour.ts';
import { isValidSize, makeSize, PASS, type Size } from '../board/point.ts';
import { stonesOf, type Move, type Position } from '../board/position.ts';
import { makeSgfPoint, makeSgfPoints, parseSgfMove, parseSgfPoints } from './points.ts';
import { makeNode, textOf, type GameNode, type Properties } from './tree.ts';

export const DEFAULT_SIZE: Size = { width: 19, height: 19 };

/** Reads `19`, `9:13` or `19x19`, whether or not such a board can be played on. */
export function parseSize(text: string): Size | null {
  const match = /^(\d+)(?:\s*[:x×*]\s*(\d+))?/i.exec(text.normalize('NFKC').trim());
  return match && { width: Number(match[1]), height: Number(match[2] ?? match[1]) };
}

export function sizeOf(root: GameNode): Size {
  const size = parseSize(textOf(root, 'SZ') ?? '');
  return size && isValidSize(size) ? size : DEFAULT_SIZE;
}

/** A node's move, if it has one. A move that is not on the board is a pass. */
export function moveOf(size: Size, { properties }: GameNode): Move | null {
  const values = properties.B ?? properties.W;
  if (!values) return null;
  return { colour: properties.B ? BLACK : WHITE, point: parseSgfMove(size, values[0]) ?? PASS };
}

export const moveProperties = (size: Size, { colour, point }: Move): Properties => ({
  [makeColour(colour)]: [makeSgfPoint(size, point)],
});

export const hasMove = ({ properties }: GameNode): boolean => (properties.B ?? properties.W) !== undefined;

export const hasSetup = ({ properties }: GameNode): boolean =>
  (properties.AB ?? properties.AW ?? properties.AE) !== undefined;

export function applySetup(board: Board, { properties }: GameNode): void {
  for (const point of parseSgfPoints(board, properties.AE)) board.set(point, EMPTY);
  for (const point of parseSgfPoints(board, properties.AB)) board.set(point, BLACK);
  for (const point of parseSgfPoints(board, properties.AW)) board.set(point, WHITE);
}

/** Carries out a node's setup and then its move, as written. Returns the rule that the move broke, if any. */
export function applyNode(board: Board, node: GameNode): Violation | null {
  if (hasSetup(node)) applySetup(board, node);
  const move = moveOf(board, node);
  return move && board.play(move.colour, move.point);
}

/** The nodes of the main line, the root first. */
export function mainLine(root: GameNode): GameNode[] {
  const nodes: GameNode[] = [];
  for (let node: GameNode | undefined = root; node; node = node.children[0]) nodes.push(node);
  return nodes;
}

/** The moves of the main line, passes included. */
export function mainMoves(root: GameNode): Move[] {
  const size = sizeOf(root);
  return mainLine(root).flatMap((node) => moveOf(size, node) ?? []);
}

export interface GameMoment {
  readonly position: Position;
  readonly toPlay: Colour;
  /** The number of moves played, which is less than was asked for in a shorter game. */
  readonly move: number;
  /** The last node that was carried out. */
  readonly node: GameNode;
}

/**
 * The position after a number of main-line moves, with any setup that comes before the next; by default, the
 * end. The side to play is `PL`, else the colour of the next move, else the other side from the last.
 */
export function positionAt(root: GameNode, move = Infinity): GameMoment {
  const board = new Board(sizeOf(root));
  let played = 0;
  let last = root;
  let stated: Colour | null = null;
  let inTurn: Colour = Number(textOf(root, 'HA')) >= 2 ? WHITE : BLACK;
  for (const node of mainLine(root)) {
    const next = moveOf(board, node);
    if (next && played >= move) {
      // Stones that are set up in a move's own node stand there before it.
      applySetup(board, node);
      if (node === root) stated = parsePlayer(node);
      inTurn = next.colour;
      break;
    }
    applyNode(board, node);
    last = node;
    if (next) [played, inTurn, stated] = [played + 1, opposite(next.colour), null];
    else stated = parsePlayer(node) ?? stated;
  }
  return { position: board.toPosition(), toPlay: stated ?? inTurn, move: played, node: last };
}

/** A node's `PL`, which old files write as 1 or 2. */
export function parsePlayer(node: GameNode): Colour | null {
  const text = textOf(node, 'PL');
  return text === null ? null : parseColour({ 1: 'B', 2: 'W' }[text] ?? text);
}

/** A root that sets up a position. SGF has no way to state a ko. */
export function setupNode(position: Position, toPlay: Colour): GameNode {
  const properties: Properties = { SZ: [String(makeSize(position))], PL: [makeColour(toPlay)] };
  for (const colour of [BLACK, WHITE] as const) {
    const stones = stonesOf(position, colour);
    if (stones.length > 0) properties[`A${makeColour(colour)}`] = makeSgfPoints(position, stones);
  }
  return makeNode(properties);
}
