import { opposite, type Colour } from '../board/colour.ts';
import { PASS, type Point, type Size } from '../board/point.ts';
import { markOf } from '../record/kind.ts';
import { hasSetup, moveOf, positionAt, sizeOf } from '../record/replay.ts';
import { parseSgf } from '../record/sgf.ts';
import { allNodes, textOf, type GameNode } from '../record/tree.ts';

/** One line of an imported problem's tree, from the setup to a leaf. */
export interface KeyLine {
  /** The solver first, then the colours in turn. Where the file has one colour twice, a pass is between. */
  readonly moves: readonly Point[];
  readonly right: boolean;
  /** The author's last comment on the line, or nothing. */
  readonly comment: string;
}

export interface TreeLine extends KeyLine {
  readonly leaf: GameNode;
  /** The tree has marks, so `right` is the author's word and not an assumption. */
  readonly isMarked: boolean;
}

/** Lines and moves beyond these are kept in the key, but not drilled. No book comes near either. */
const MAX_LINES = 2000;
const MAX_MOVES = 200;

type Mark = 'right' | 'wrong' | null;

interface Step {
  readonly node: GameNode;
  readonly moves: readonly Point[];
  readonly mark: Mark;
  readonly comment: string;
}

/** `TE` and `BM` judge a move, so on the opponent's move they say nothing of the solver's line. */
function solverMark(size: Size, node: GameNode, solver: Colour): Mark {
  if (moveOf(size, node)?.colour !== opposite(solver)) return markOf(node);
  const { TE, BM, ...properties } = node.properties;
  return markOf({ properties, children: [] });
}

/** A comment without the tokens that goproblems hides from its readers. */
export const commentOf = (node: GameNode): string =>
  (textOf(node, 'C') ?? '').replace(/\b(?:RIGHT|CHOICE|FORCE|NOTTHIS)\b/g, '').trim();

/** The nodes that are marked right, or have such a node below them. */
function leadingToRight(nodes: readonly GameNode[], marks: ReadonlyMap<GameNode, Mark>): Set<GameNode> {
  const leading = new Set<GameNode>();
  for (const node of nodes.toReversed()) {
    if (marks.get(node) === 'right' || node.children.some((child) => leading.has(child))) leading.add(node);
  }
  return leading;
}

/**
 * The lines of a tree whose root is the setup. A line is right or wrong by its last mark. With no right mark
 * anywhere, the lines that are not marked wrong are right; with no mark at all, those in which the solver
 * always plays the first branch.
 */
export function treeLines(root: GameNode, solver: Colour): TreeLine[] {
  const size = sizeOf(root);
  const nodes = allNodes(root).slice(1);
  const marks = new Map(nodes.map((node) => [node, solverMark(size, node, solver)]));
  const leading = leadingToRight(nodes, marks);
  const isMarked = [...marks.values()].some((mark) => mark !== null);

  const lines: TreeLine[] = [];
  const waiting: Step[] = [{ node: root, moves: [], mark: leading.size > 0 ? null : 'right', comment: '' }];
  for (let step = waiting.pop(); step && lines.length < MAX_LINES; step = waiting.pop()) {
    const { node, moves, mark, comment } = step;
    // A branch that sets up stones is a diagram, and one that the opponent starts shows his threat.
    const isLine = (child: GameNode): boolean =>
      !hasSetup(child) && (moves.length > 0 || moveOf(size, child)?.colour !== opposite(solver));
    const children = moves.length < MAX_MOVES ? node.children.filter(isLine) : [];
    if (children.length === 0 && moves.length > 0)
      lines.push({ moves, right: mark === 'right', comment, leaf: node, isMarked });
    const inTurn = moves.length % 2 === 0 ? solver : opposite(solver);
    const preferred = isMarked ? children.filter((child) => leading.has(child)) : children.slice(0, 1);
    for (const child of children.toReversed()) {
      const move = moveOf(size, child);
      const isPassedOver =
        inTurn === solver &&
        preferred.length > 0 &&
        !(isMarked ? leading.has(child) : child === preferred[0]);
      waiting.push({
        node: child,
        moves: move ? [...moves, ...(move.colour === inTurn ? [] : [PASS]), move.point] : moves,
        mark: marks.get(child) ?? (isPassedOver ? 'wrong' : mark),
        comment: commentOf(child) || comment,
      });
    }
  }
  return lines;
}

export const firstMoves = (lines: readonly KeyLine[]): Point[] => [
  ...new Set(lines.map(({ moves }) => moves[0])),
];

/** The lines of `Problem.key`, in the file's order. */
export function keyLines(key: string): KeyLine[] {
  const root = parseSgf(key).records.at(0);
  const lines = root ? treeLines(root, positionAt(root, 0).toPlay) : [];
  return lines.map(({ moves, right, comment }) => ({ moves, right, comment }));
}

/** What the author asks, such as "Black to live", or nothing. */
export function keyPrompt(key: string): string {
  const root = parseSgf(key).records.at(0);
  return root ? commentOf(root) : '';
}
