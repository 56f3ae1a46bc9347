import type { Point, Size } from '../board/point.ts';
import { areStarPoints, openingOf } from './handicap.ts';
import { resultOf, statedHandicap } from './info.ts';
import { parseSgfPoints } from './points.ts';
import { hasMove, hasSetup, mainLine, positionAt, sizeOf, type Moment } from './replay.ts';
import { allNodes, textOf, type GameNode } from './tree.ts';

/** A main line this long is a game's on a full board, unless the record shows a problem's other signs. */
const GAME_LENGTH = 50;
/** On a small board a game is over sooner, but a problem's line is no shorter. */
const SMALL_GAME_LENGTH = 25;
/** No answer is longer, not even a ladder that crosses the board twice. */
const LONGEST_ANSWER = 160;

const RIGHT_WORDS = /(?<!NOT )\bRIGHT\b|(?<![不非])正[解确確]|정답|정해/;
const RIGHT_OPENING = /^\W*(?:also )?(?:correct|right(?=\s*(?:[.!]|$)))\b/i;
/** Praise marks a line only as the comment's first words. A lone `+` is a mark too. */
const PRAISE =
  /^(?:(?:well done|congratulations|success|solved|solution)(?=\s*(?:[.!,\d]|$))|恭喜|答[对對]|成功|正答|성공|\+$)/i;
const WRONG_WORDS = /失[败敗]|不正[解确確]|[错錯][误誤]|答[错錯]|실패|오답|\bWRONG\b/;
const WRONG_OPENING = /^\W*(?:incorrect|wrong|fail(?:s|ure|ed)?|not correct|try again)\b/i;

/** What a problem's author says of the line that a node is on. */
export function markOf(node: GameNode): 'right' | 'wrong' | null {
  const { properties } = node;
  if (properties.BM ?? properties.WV) return 'wrong';
  if (properties.TE && hasMove(node)) return 'right';
  const texts = [textOf(node, 'N'), textOf(node, 'C')].filter((text) => text !== null);
  for (const text of texts) {
    if (WRONG_OPENING.test(text)) return 'wrong';
    if (RIGHT_OPENING.test(text) || PRAISE.test(text) || /\bRIGHT\b/.test(text.replace('NOT RIGHT', '')))
      return 'right';
    // "失败: see the 正解" names both, and means the first.
    const [right, wrong] = [text.search(RIGHT_WORDS), text.search(WRONG_WORDS)];
    if (right >= 0 || wrong >= 0) return wrong >= 0 && (right < 0 || wrong < right) ? 'wrong' : 'right';
  }
  return null;
}

/** The points that a node marks, by the first kind of mark that it uses. */
export function markedPoints(size: Size, { properties }: GameNode): Point[] {
  return parseSgfPoints(size, properties.MA ?? properties.TR ?? properties.SQ);
}

/** A book may open with a branch of words alone, and is then known by its first branch that has stones. */
function withoutPreface(root: GameNode): GameNode {
  if (mainLine(root).some((node) => hasSetup(node) || hasMove(node))) return root;
  const first = allNodes(root).find((node) => hasSetup(node) || hasMove(node));
  return first ? { properties: root.properties, children: [first] } : root;
}

/** A record is a problem if it sets up stones that are no handicap, and has no result nor a game's length. */
export function isProblem(record: GameNode): boolean {
  const root = withoutPreface(record);
  const { black, white, first } = openingOf(root);
  if (black.length + white.length === 0 || resultOf(root) !== null) return false;
  const size = sizeOf(root);
  const hasSigns = (): boolean =>
    (root.properties.MA ?? root.properties.TR) !== undefined ||
    allNodes(root).some((node) => markOf(node) === 'right');
  if (white.length === 0) {
    if ((statedHandicap(root) ?? 0) >= 2 || areStarPoints(size, black)) return false;
    if (first?.properties.W && !hasSigns()) return false;
  }
  // Where the board is cleared, a book goes on to its next problem.
  const played = mainLine(first ?? root);
  const cleared = played.findIndex(({ properties: { AE, AB, AW } }, index) => index > 0 && AE && AB && AW);
  const moves = played.slice(0, cleared < 0 ? undefined : cleared).filter(hasMove).length;
  if (moves < (size.width * size.height > 100 ? GAME_LENGTH : SMALL_GAME_LENGTH)) return true;
  return moves <= LONGEST_ANSWER && white.length > 0 && hasSigns();
}

/** The position after `move` moves or, without one, a problem's setup and a game's end. */
export const chosenMoment = (root: GameNode, move?: number): Moment =>
  positionAt(root, move ?? (isProblem(root) ? 0 : Infinity));
