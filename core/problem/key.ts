import { opposite, type Colour } from '../board/colour.ts';
import { PASS, type Point, type Size } from '../board/point.ts';
import { shownCommentOf, markOf, type AnswerMark } from '../record/answer-marks.ts';
import { markupOf, type Sign } from '../record/markup.ts';
import { hasSetup, mainLine, moveOf, positionAt, sizeOf } from '../record/replay.ts';
import { parseSgf } from '../record/sgf.ts';
import { allNodes, type GameNode } from '../record/tree.ts';
import { targetStones, type Problem } from './problem.ts';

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
  /** `right` is the author's word, and does not only come from the order of the branches. */
  readonly isMarked: boolean;
  /** He has said of this very line that it fails, and has not just left out the mark of a right one. */
  readonly isCalledWrong: boolean;
}

/** Lines and moves beyond these are kept in the key, but not drilled. No book comes near either. */
const MAX_LINES = 2000;
const MAX_MOVES = 200;

/** A line as far as a node, with the mark that holds for it. */
interface Path {
  readonly leaf: GameNode;
  readonly moves: readonly Point[];
  readonly mark: AnswerMark | null;
  readonly comment: string;
}

const FIRMNESS = { score: 0, prose: 1, label: 2 } as const;

/** The later mark holds, unless the earlier is firmer. A variation leaves a verdict standing. */
function markAfter(earlier: AnswerMark | null, later: AnswerMark | null): AnswerMark | null {
  if (!earlier || !later) return later ?? earlier;
  if (earlier.says === 'variation') return later;
  return later.says === 'variation' || FIRMNESS[earlier.by] > FIRMNESS[later.by] ? earlier : later;
}

function marksOf(nodes: readonly GameNode[], solver: Colour): Map<GameNode, AnswerMark | null> {
  const marks = nodes.map((node) => [node, markOf(node, solver)] as const);
  // Beside an answer that is named as such, "good for Black" may be a second best.
  const isWorded = marks.some(([, mark]) => mark?.says === 'right' && mark.by !== 'score');
  return new Map(marks.filter(([, mark]) => !isWorded || mark?.by !== 'score'));
}

function pathsOf(root: GameNode, solver: Colour): Path[] {
  const size = sizeOf(root);
  const nodes = allNodes(root).slice(1);
  const marks = marksOf(nodes, solver);
  /** The nodes that are marked right, or have such a node below them. */
  const leading = new Set<GameNode>();
  for (const node of nodes.toReversed()) {
    if (marks.get(node)?.says === 'right' || node.children.some((child) => leading.has(child)))
      leading.add(node);
  }
  /** Stones that are set up in mid-line skip some moves. The line ends there, with the verdict that follows. */
  const markBeyond = (skips: readonly GameNode[]): AnswerMark | null =>
    skips.some((skip) => leading.has(skip))
      ? { says: 'right', by: 'prose' }
      : skips
          .flatMap(mainLine)
          .reduce<AnswerMark | null>((mark, node) => markAfter(mark, marks.get(node) ?? null), null);

  const paths: Path[] = [];
  const waiting: Path[] = [{ leaf: root, moves: [], mark: null, comment: '' }];
  for (let path = waiting.pop(); path && paths.length < MAX_LINES; path = waiting.pop()) {
    const { leaf, moves, mark, comment } = path;
    // A branch that the opponent starts shows his threat.
    const isLine = (child: GameNode): boolean =>
      !hasSetup(child) && (moves.length > 0 || moveOf(size, child)?.colour !== opposite(solver));
    const children = moves.length < MAX_MOVES ? leaf.children.filter(isLine) : [];
    const preferred = children.filter((child) => leading.has(child));
    const skips = leaf.children.filter((child) => !children.includes(child));
    const endsHere = children.length === 0 || (preferred.length === 0 && skips.some((s) => leading.has(s)));
    if (endsHere && moves.length > 0) paths.push({ ...path, mark: mark ?? markBeyond(skips) });
    const inTurn = moves.length % 2 === 0 ? solver : opposite(solver);
    for (const child of children.toReversed()) {
      const move = moveOf(size, child);
      const isPassedOver = inTurn === solver && preferred.length > 0 && !leading.has(child);
      // The label of the first choice does not outweigh what is said of another.
      const isAside = inTurn === solver && child !== children[0] && mark?.says === 'right';
      const inherited: AnswerMark | null = isAside ? { says: 'right', by: 'score' } : mark;
      waiting.push({
        leaf: child,
        moves: move ? [...moves, ...(move.colour === inTurn ? [] : [PASS]), move.point] : moves,
        mark: markAfter(isPassedOver && mark?.says === 'right' ? null : inherited, marks.get(child) ?? null),
        comment: shownCommentOf(child) || comment,
      });
    }
  }
  return paths;
}

/** The right lines so far, to tell who is the first to leave them. */
export class RightLines {
  /** Each beginning of a line, and whether some line goes on from it. */
  readonly #beginnings = new Map<string, boolean>();

  add(moves: readonly Point[]): void {
    moves.forEach((_, index) => {
      const beginning = moves.slice(0, index + 1).join();
      if (!this.#beginnings.get(beginning)) this.#beginnings.set(beginning, index < moves.length - 1);
    });
  }

  /** How many of the moves follow a right line. */
  shared(moves: readonly Point[]): number {
    let count = 0;
    while (count < moves.length && this.#beginnings.has(moves.slice(0, count + 1).join())) count++;
    return count;
  }

  /** Whether the solver leaves the right lines before the opponent does, and before they end. */
  isLeftBySolver(moves: readonly Point[]): boolean {
    const count = this.shared(moves);
    if (count === 0) return this.#beginnings.size > 0;
    return (
      count % 2 === 0 && count < moves.length && this.#beginnings.get(moves.slice(0, count).join()) === true
    );
  }
}

/**
 * The lines of a tree whose root is the setup. A line without a mark is wrong if any is marked right, and right if
 * only wrong ones are labelled. Otherwise the first is right, and so are the opponent's variations on it.
 */
export function treeLines(root: GameNode, solver: Colour): TreeLine[] {
  const paths = pathsOf(root, solver);
  const answers = paths.filter(({ mark }) => mark?.says === 'right');
  const isMarked = answers.length > 0 || paths.some(({ mark }) => mark?.by === 'label');
  const known = new RightLines();
  for (const { moves } of answers) known.add(moves);
  function isRight({ moves, mark }: Path): boolean {
    if (mark && mark.says !== 'variation') return mark.says === 'right';
    const right = isMarked && !mark ? answers.length === 0 : !known.isLeftBySolver(moves);
    if (right) known.add(moves);
    return right;
  }
  return paths.map((path) => {
    const { mark, ...line } = path;
    const isCalledWrong = mark?.says === 'wrong';
    return { ...line, right: isRight(path), isMarked: isMarked || isCalledWrong, isCalledWrong };
  });
}

export const firstMoves = (lines: readonly KeyLine[]): Point[] => [
  ...new Set(lines.map(({ moves }) => moves[0])),
];

/** Marks each line so that any program reads it as we do, whatever is added to the tree. */
export function stampLines(lines: readonly TreeLine[], answers: readonly Point[]): void {
  for (const { right, leaf, moves } of lines) {
    // A line that starts well may be only the author's variation.
    if (!right && !answers.includes(moves[0])) leaf.properties.WV = [''];
    const comment = leaf.properties.C?.join('\n') ?? '';
    if (right && !/\bRIGHT\b/.test(comment)) leaf.properties.C = [`${comment} RIGHT`.trim()];
  }
}

function linesIn(key: string): TreeLine[] {
  const root = parseSgf(key).records.at(0);
  return root ? treeLines(root, positionAt(root, 0).toPlay) : [];
}

const plainLine = ({ moves, right, comment }: KeyLine): KeyLine => ({ moves, right, comment });

/** The lines of `Problem.key`, in the file's order. */
export const keyLines = (key: string): KeyLine[] => linesIn(key).map(plainLine);

/** The lines that bind a problem's judge. A side branch that the author has not called wrong is left to the reader. */
export const bindingLines = ({ judge, key }: Problem): KeyLine[] =>
  (key ? linesIn(key) : [])
    .filter(({ right, isMarked }) => judge === 'file' || right || isMarked)
    .map(plainLine);

/** What the author asks, such as "Black to live", or nothing. */
export function keyPrompt(key: string): string {
  const root = parseSgf(key).records.at(0);
  return root ? shownCommentOf(root) : '';
}

/** All that the author says, on any line. */
export const keyWords = (key: string): string =>
  parseSgf(key).records.flatMap(allNodes).map(shownCommentOf).filter(Boolean).join('\n');

/** A node and those that follow it with no move between, which go on with what is said of it. */
function withSequels(size: Size, first: GameNode): GameNode[] {
  const nodes = [first];
  for (const { children } of nodes)
    for (const child of children) if (!hasSetup(child) && !moveOf(size, child)) nodes.push(child);
  return nodes;
}

/** For each of the moves, the nodes of the key that show it. None once the moves have left the author's lines. */
function nodesAlong(root: GameNode, solver: Colour, moves: readonly Point[]): GameNode[][] {
  const size = sizeOf(root);
  let reached = withSequels(size, root);
  return moves.map((point, index) => {
    const colour = index % 2 === 0 ? solver : opposite(solver);
    const isPlayed = (child: GameNode): boolean => {
      const move = moveOf(size, child);
      return move?.point === point && move.colour === colour;
    };
    const nodes = reached
      .flatMap(({ children }) => children.filter(isPlayed))
      .flatMap((node) => withSequels(size, node));
    // A file may give one colour two moves, with no pass between.
    if (nodes.length > 0 || point !== PASS) reached = nodes;
    return nodes;
  });
}

/** What the author says of the last `count` of these moves. */
export function authorsComments({ key, toPlay }: Problem, moves: readonly Point[], count = 1): string[] {
  const root = parseSgf(key ?? '').records.at(0);
  const nodes = root ? nodesAlong(root, toPlay, moves).slice(-count).flat() : [];
  return [...new Set(nodes.map(shownCommentOf).filter(Boolean))];
}

/** The marks and letters that the author's words refer to after these moves. The target has a mark of ours. */
export function authorsSigns(problem: Problem, moves: readonly Point[] = []): readonly Sign[] {
  const root = parseSgf(problem.key ?? '').records.at(0);
  const node = root && moves.length > 0 ? nodesAlong(root, problem.toPlay, moves).at(-1)?.at(0) : root;
  if (!root || !node) return [];
  const marked = problem.judge === 'search' ? targetStones(problem) : [];
  return markupOf(sizeOf(root), node).signs.filter(({ point }) => !marked.includes(point));
}
