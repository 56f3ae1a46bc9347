import { distance, neighbours, PASS, type Point } from '../../board/point.ts';
import { ladderWorks, readLadder } from '../../reader/ladder.ts';
import { captureLine } from '../../reader/line.ts';
import type { Question } from '../../reader/question.ts';
import { readMove } from '../../reader/reader.ts';
import { answering, libertiesAfter, stepOf, stepsOf, type ChaseStep } from '../../reader/steps.ts';
import { isOpenNet, isRun, nameLine } from '../../reader/technique.ts';
import type { Remark } from '../judgement.ts';

/** A chase with fewer runs is over before anyone would call it a ladder. */
export const LADDER_RUNS = 2;
/** No move farther than this from the target's liberties is part of a net. */
const FIGHT_REACH = 2;

const isLadder = (question: Question): boolean =>
  ladderWorks(question) && stepsOf(question, readLadder(question).path).filter(isRun).length >= LADDER_RUNS;

const captures = (question: Question, move: Point): boolean =>
  readMove(question, move, 'quick').verdict === 'captures';

/** A net that holds by itself, and is not just a ladder put off by a move. */
const isTrueNet = (question: Question, line: readonly Point[]): boolean =>
  nameLine(question, line).category === 'geta' && stepsOf(question, line).filter(isRun).length <= LADDER_RUNS;

function findNet(question: Question, { target }: ChaseStep): Point | undefined {
  const near = target.liberties.flatMap((liberty) => neighbours(question.position, liberty));
  return [...new Set(near)].find((move) => {
    const step = stepOf(question, move);
    if (!step || !isOpenNet(step) || !captures(question, move)) return false;
    return isTrueNet(question, [move, ...captureLine(answering(question, step), 'quick')]);
  });
}

/**
 * What is worth saying about the last of the steps, an attack that works and leaves the target on the board.
 * `known` is the main line from before it, if that is at hand.
 */
export function remarkOn(
  question: Question,
  steps: readonly ChaseStep[],
  known?: readonly Point[],
): Remark | null {
  const step = steps[steps.length - 1];
  const next = answering(question, step);
  // Net or ladder is a choice only at the start: after either, the stones are caught already.
  const isChoice = (): boolean => !steps.some(isRun) && !captures(question, PASS);
  const net =
    libertiesAfter(step) === 1 && isLadder(next) && isChoice() ? findNet(question, step) : undefined;
  if (net !== undefined) return { kind: 'net-is-safer', net };

  const best = known ?? captureLine(question);
  const line = step.point === best[0] ? best : [step.point, ...captureLine(next)];
  const isNear =
    step.point !== PASS &&
    step.target.liberties.some((liberty) => distance(step.before, liberty, step.point) <= FIGHT_REACH);
  const isNet = isNear && libertiesAfter(step) > 1 && nameLine(question, line).category === 'geta';
  if (isNet && isTrueNet(question, line) && isLadder(question) && isChoice()) return { kind: 'safe-net' };
  if (best.length === 0 || line.length <= best.length) return null;
  if (!isNear && !isChoice()) return { kind: 'idle' };
  const isBestAChase = ladderWorks(question) || nameLine(question, best).category === 'shicho';
  return isNet && isBestAChase ? null : { kind: 'slower', quicker: best[0] };
}
