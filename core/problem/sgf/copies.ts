import { chainsAt } from '../../board/chain.ts';
import { opposite, type Colour } from '../../board/colour.ts';
import type { Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { isLegal } from '../../board/rules.ts';
import { invertSymmetry, turnPoint, turnSize } from '../../board/symmetry.ts';
import { shownCommentOf } from '../../record/answer-marks.ts';
import { markedPoints } from '../../record/kind.ts';
import { moveProperties } from '../../record/replay.ts';
import { makeSgf, parseSgf } from '../../record/sgf.ts';
import { addChild, makeNode, type GameNode } from '../../record/tree.ts';
import { digest, setupId, standardOrientation } from '../id.ts';
import { firstMoves, keyLines, stampLines, treeLines } from '../key.ts';
import { LEVELS, type FileProblem, type Problem } from '../problem.ts';

/** An answer in the file of this many moves is on level 2, and each as many again adds a level. */
const MOVES_A_LEVEL = 3;

/** A problem that its own tree alone judges. */
export function fileProblem(position: Position, toPlay: Colour, key: GameNode): FileProblem {
  const right = treeLines(key, toPlay).filter(
    (line) => line.right && isLegal(position, toPlay, line.moves[0]),
  );
  const line = right.at(0)?.moves ?? [];
  return {
    judge: 'file',
    id: setupId({ position, toPlay }),
    position,
    toPlay,
    key: makeSgf([key]),
    category: null,
    tags: [],
    answers: firstMoves(right),
    line,
    level: LEVELS[Math.min(Math.floor(line.length / MOVES_A_LEVEL), LEVELS.length - 1)],
  };
}

const rootOf = ({ key }: Problem): GameNode => parseSgf(key ?? '').records.at(0) ?? makeNode();

type Turn = (point: Point) => Point;

/** Lays one copy of a position over another. Copies that look the same are not turned, however symmetrical. */
function turnOnto(from: Problem, onto: Problem): Turn {
  const [there, back] = [from, onto].map(standardOrientation);
  const standard = turnSize(from.position, there.symmetry);
  return (point) =>
    turnPoint(standard, turnPoint(from.position, point, there.symmetry), invertSymmetry(back.symmetry));
}

/** Copies are compared by what their authors say, whether or not the reader has checked them yet. */
const asFiled = (problem: Problem): Problem =>
  problem.judge === 'file' || problem.key === null
    ? problem
    : fileProblem(problem.position, problem.toPlay, rootOf(problem));

const markedStones = (problem: Problem): Point[] =>
  chainsAt(problem.position, markedPoints(problem.position, rootOf(problem))).flatMap(({ stones }) => stones);

/** The author's words, and the points that they refer to. */
function questionOf(problem: Problem, turn: Turn = (point) => point): string {
  const root = rootOf(problem);
  const marked = markedPoints(problem.position, root).map(turn);
  return `${marked.sort().join()} ${shownCommentOf(root)}`;
}

/** Whether two problems with the same stones ask different things, such as "kill on the left" and "on the right". */
export function areDifferent(stored: Problem, offered: Problem): boolean {
  const [kept, copy] = [stored, offered].map(asFiled);
  const turn = turnOnto(copy, kept);
  const [own, others] = [markedStones(kept), markedStones(copy).map(turn)];
  const areApart = own.length > 0 && others.length > 0 && !others.some((stone) => own.includes(stone));
  if (kept.answers.length === 0 || copy.answers.length === 0) return areApart;
  if (areApart && [kept, copy].every((each) => rootOf(each).properties.MA)) return true;
  const sharesAnswer = copy.answers.some((move) => kept.answers.includes(turn(move)));
  return !sharesAnswer && questionOf(kept) !== questionOf(copy, turn);
}

/** For a problem whose own id belongs to another question on the same stones. */
export function secondId(problem: Problem): string {
  const { symmetry } = standardOrientation(problem);
  const answers = problem.answers.map((move) => turnPoint(problem.position, move, symmetry));
  return digest(`${problem.id}:${answers.sort().join()}`);
}

/** The problem with the right lines of another copy's whose first moves it lacks. */
function withLinesOf(kept: Problem, copy: Problem): Problem {
  const { position, toPlay } = kept;
  const turn = turnOnto(copy, kept);
  const root = rootOf(kept);
  stampLines(treeLines(root, toPlay), kept.answers);
  const rightLines = (problem: Problem): { moves: readonly Point[]; comment: string }[] => [
    ...keyLines(problem.key ?? '').filter(({ right }) => right),
    ...problem.answers.map((move) => ({ moves: [move], comment: '' })),
  ];
  const known = new Set(firstMoves(treeLines(root, toPlay).filter(({ right }) => right)));
  const offered = rightLines(copy).map(({ moves, comment }) => ({
    moves: moves.map(turn),
    // Words about Black and White are false of the other colouring.
    comment: copy.toPlay === toPlay ? comment : '',
  }));
  const lacking = [...offered, ...rightLines(kept)].filter(({ moves }) => !known.has(moves[0]));
  for (const { moves, comment } of lacking) {
    if (moves.length === 1 && known.has(moves[0])) continue;
    known.add(moves[0]);
    let node = root;
    for (const [index, point] of moves.entries())
      node = addChild(
        node,
        moveProperties(position, { colour: index % 2 ? opposite(toPlay) : toPlay, point }),
      );
    node.properties.C = [`${comment} RIGHT`.trim()];
  }
  return fileProblem(position, toPlay, root);
}

/** One problem of two copies, in which each one's answers are right. It is `stored` itself if the copy adds nothing. */
export function joinCopies(stored: Problem, offered: Problem): Problem {
  const [kept, copy] = [stored, offered].map(asFiled);
  const covers = (one: Problem, other: Problem): boolean => {
    const turn = turnOnto(other, one);
    return other.answers.every((move) => one.answers.includes(turn(move)));
  };
  const [fuller, other] = (copy.key ?? '').length > (kept.key ?? '').length ? [copy, kept] : [kept, copy];
  const joined = covers(fuller, other)
    ? fuller
    : fuller.answers.length === 0
      ? other
      : withLinesOf(fuller, other);
  return joined === kept ? stored : joined === copy ? offered : joined;
}
