import { adjacentChains, chainsAt } from '../../board/chain.ts';
import { EMPTY } from '../../board/colour.ts';
import { allPoints, lineOf, neighbours, type Point } from '../../board/point.ts';
import type { LifeGoalName } from '../../reader/life/question.ts';
import type { Question } from '../../reader/question.ts';
import { SAFE_LIBERTIES } from '../../reader/reader.ts';
import { shownCommentOf } from '../../record/answer-marks.ts';
import { textOf, type GameNode } from '../../record/tree.ts';
import type { KeyLine } from '../key.ts';

const LIFE_OR_DEATH =
  /\b(?:to|and|can|must) (?:live|kill|die)\b|^\W*(?:kill|live)\b|\b(?:life|two eyes|seki)\b|[死活杀殺]|生き|セキ|사활|[흑백][사활생]|살리|사는|살기/i;
const TO_KILL = /\bkill\b|[杀殺]|[黑黒]先白死|白先[黑黒]死|흑선백사|백선흑사/i;
const TO_LIVE = /\blive\b|[先做]活|先[黑黒白]?生き|[흑백]선[흑백]?[활생]|살리|사는|살기/i;
const MARKED_STONES = /\b(?:capture|save) the marked stones?\b/i;
const CAPTURE = /\b(?:capture|catch)\b|吃|取[りるっれ]|シチョウ|ゲタ|축|장문/i;
/** In a line's comment "dead" is said of any captured stone, but eyes and living are said only of a group. */
const EYES = /\b(?:eyes?|lives?|lived|alive|seki)\b|眼|活|生き|セキ|두 ?[집눈]|살았|삽니다|빅/i;
/** Stones that spoil a group's eyes stand on the lines up to this one. */
const EYE_LINE = 2;

/** A wall of stones with fewer liberties than this may be captured, which is a way out. */
const WALL_LIBERTIES = 3;
/** Two eyes need three empty points. More than the most is an open part of the board. */
const EYE_SPACE = { least: 3, most: 16 };

/** What the author's question, genre and comments say that the problem is about, if they say. */
export function subjectOf(root: GameNode, lines: readonly KeyLine[] = []): 'capture' | 'life' | null {
  const prompt = shownCommentOf(root);
  if (MARKED_STONES.test(prompt)) return 'capture';
  if (LIFE_OR_DEATH.test(prompt) || LIFE_OR_DEATH.test(textOf(root, 'GE') ?? '')) return 'life';
  if (CAPTURE.test(prompt)) return 'capture';
  return lines.some(({ comment }) => EYES.test(comment)) ? 'life' : null;
}

/** The goal that the author's question names, if it names just one. */
export function goalAsked(root: GameNode): LifeGoalName | undefined {
  const [kills, lives] = [TO_KILL, TO_LIVE].map((words) => words.test(shownCommentOf(root)));
  return kills === lives ? undefined : kills ? 'kill' : 'live';
}

/** The targets are walled in with room for eyes. A wall that reaches the second line counts as closed. */
export function isShutIn({ position, targets }: Question): boolean {
  const own = position.cells[targets[0]];
  const enemies = chainsAt(position, allPoints(position)).filter(({ colour }) => colour !== own);
  const wall = new Set(
    enemies.flatMap(({ stones, liberties }) => (liberties.length >= WALL_LIBERTIES ? stones : [])),
  );
  const isUnderWall = (point: Point): boolean =>
    position.cells[point] === EMPTY &&
    lineOf(position, point) === 1 &&
    neighbours(position, point).some((next) => wall.has(next) && lineOf(position, next) === 2);
  const inside = new Set(targets);
  for (const point of inside) {
    for (const next of neighbours(position, point))
      if (!wall.has(next) && !isUnderWall(next)) inside.add(next);
  }
  const room = [...inside].filter((point) => position.cells[point] === EMPTY).length;
  return room >= EYE_SPACE.least && room <= EYE_SPACE.most;
}

/** The targets are part of a group that is shut in, or stand inside one: their capture is a step towards eyes. */
export function isAboutEyes(question: Question): boolean {
  const { position, targets } = question;
  const around = chainsAt(position, targets).flatMap((chain) => adjacentChains(position, chain));
  return isShutIn(question) || around.some(({ stones }) => isShutIn({ ...question, targets: [stones[0]] }));
}

export const mayBeInEyeSpace = ({ position, targets }: Question): boolean =>
  chainsAt(position, targets).every(({ stones }) =>
    stones.every((stone) => lineOf(position, stone) <= EYE_LINE),
  );

/**
 * A group that is shut in, or has liberties to spare, dies by life and death, which the capture reader does not
 * read to the end. Its "escapes" is then no evidence against the file.
 */
export const diesSlowly = (question: Question): boolean =>
  chainsAt(question.position, question.targets).every(
    ({ liberties }) => liberties.length >= SAFE_LIBERTIES - 1,
  ) || isShutIn(question);
