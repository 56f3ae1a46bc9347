import { chainsAt } from '../board/chain.ts';
import { BLACK, opposite } from '../board/colour.ts';
import { neighbours, PASS, xOf, yOf, type Point, type Size } from '../board/point.ts';
import type { Move, Position } from '../board/position.ts';
import { play } from '../board/rules.ts';
import { markOf, sideAsked } from './answer-marks.ts';
import { areStarPoints, openingOf } from './handicap.ts';
import { gameResultOf, statedHandicap } from './info.ts';
import { parseSgfPoints } from './points.ts';
import { hasMove, hasSetup, mainLine, moveOf, positionAt, sizeOf, type GameMoment } from './replay.ts';
import { allNodes, textOf, type GameNode } from './tree.ts';

/** A main line this long is a game's on a full board, unless the record shows a problem's other signs. */
const GAME_LENGTH = 50;
/** On a small board a game is over sooner, but a problem's line is no shorter. */
const SMALL_GAME_LENGTH = 25;
/** No answer is longer, not even a ladder that crosses the board twice. */
const LONGEST_ANSWER = 160;
/** In a ladder every other move is an atari, and in a game about one in ten. */
const CHASE_ATARIS = 1 / 3;
/** A game may start from a crosscut, but from no larger fight. */
const CROSSCUT_STONES = 4;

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

/** The main line's moves up to where a book clears the board for its next problem. */
function firstLine(size: Size, first: GameNode): Move[] {
  const nodes = mainLine(first);
  const cleared = nodes.findIndex(({ properties: { AE, AB, AW } }, index) => index > 0 && AE && AB && AW);
  return nodes.slice(0, cleared < 0 ? undefined : cleared).flatMap((node) => moveOf(size, node) ?? []);
}

function isChase(start: Position, moves: readonly Move[]): boolean {
  let [position, ataris] = [start, 0];
  for (const { colour, point } of moves) {
    const played = play(position, colour, point);
    if (!played.legal || point === PASS) return false;
    position = played.position;
    const beside = chainsAt(position, neighbours(position, point));
    if (beside.some((chain) => chain.colour === opposite(colour) && chain.liberties.length === 1)) ataris++;
  }
  return ataris >= moves.length * CHASE_ATARIS;
}

/** The stones leave half of the board empty, as a game that is taken up in the middle does not. */
function isLocal(size: Size, stones: readonly Point[]): boolean {
  const extent = (along: typeof xOf): number => {
    const lines = stones.map((stone) => along(size, stone));
    return Math.max(...lines) - Math.min(...lines) + 1;
  };
  return stones.length > CROSSCUT_STONES && 2 * extent(xOf) * extent(yOf) <= size.width * size.height;
}

/** Editors fill in "Black" and "White" by themselves. */
const namesPlayers = (root: GameNode): boolean =>
  ['PB', 'PW'].every(
    (name) => !/^(?:black|white|[黑黒白][棋方番]?|[흑백]|)$/i.test(textOf(root, name) ?? ''),
  );

/**
 * A problem sets up stones that are no handicap. Beyond that the stones and the answers count for more than the
 * header, which a problem may have kept from the game that it came from.
 */
export function isProblem(record: GameNode): boolean {
  const root = withoutPreface(record);
  const { black, white, first } = openingOf(root);
  const stones = [...black, ...white];
  const size = sizeOf(root);
  if (stones.length === 0) return false;
  if (white.length === 0 && ((statedHandicap(root) ?? 0) >= 2 || areStarPoints(size, black))) return false;
  const moves = first ? firstLine(size, first) : [];
  if (moves.length > LONGEST_ANSWER) return false;

  const isAsked =
    sideAsked(root) !== null ||
    allNodes(root).some((node) => {
      const mark = markOf(node, moves.at(0)?.colour ?? BLACK);
      return mark?.says === 'right' && mark.by === 'label';
    });
  const hasSigns = isAsked || (root.properties.MA ?? root.properties.TR) !== undefined;
  const hasResult = gameResultOf(root) !== null;
  if (white.length === 0 && first?.properties.W && !hasSigns) return false;
  const { position } = positionAt(root, 0);
  const isFight = stones.some((stone) => neighbours(size, stone).some((next) => position.cells[next]));
  if (moves.length >= (size.width * size.height > 100 ? GAME_LENGTH : SMALL_GAME_LENGTH))
    return (
      !hasResult &&
      white.length > 0 &&
      ((hasSigns && (isFight || !namesPlayers(root))) || isChase(position, moves))
    );
  if (isFight) return !hasResult || isAsked || isLocal(size, stones);
  // Stones that stand apart are a set opening, as in old Chinese and Korean games, unless something is asked.
  return !hasResult && (hasSigns || !(namesPlayers(root) || areStarPoints(size, stones)));
}

/** The position after `move` moves or, without one, a problem's setup and a game's end. */
export const chosenMoment = (root: GameNode, move?: number): GameMoment =>
  positionAt(root, move ?? (isProblem(root) ? 0 : Infinity));
