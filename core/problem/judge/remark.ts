import { distance, neighbours, PASS, type Point } from '../../board/point.ts';
import { readLadder } from '../../capture/ladder.ts';
import { captureLine } from '../../capture/line.ts';
import type { Question } from '../../capture/question.ts';
import { readMove } from '../../capture/reader.ts';
import { answering, stepOf, stepsOf, type Step } from '../../capture/steps.ts';
import { isOpenNet, isRun, nameLine } from '../../capture/technique.ts';
import type { Remark } from './judgement.ts';

/** With fewer runs a chase ends too near for any distant stone to break it. */
const BREAKABLE_RUNS = 3;
/** No move farther than this from the target's liberties is part of a net. */
const FIGHT_REACH = 2;

const isLadder = (question: Question): boolean => {
  const { works, path } = readLadder(question);
  return works && stepsOf(question, path).filter(isRun).length >= BREAKABLE_RUNS;
};

function findNet(question: Question, { target }: Step): Point | undefined {
  const near = target.liberties.flatMap((liberty) => neighbours(question.position, liberty));
  return [...new Set(near)].find((move) => {
    const step = stepOf(question, move);
    if (!step || !isOpenNet(step) || readMove(question, move, 'quick').verdict !== 'captures') return false;
    return !isLadder(answering(question, step)) && readMove(question, PASS, 'quick').verdict !== 'captures';
  });
}

/**
 * What is worth saying about an attacking move that works and leaves the target on the board. `best` is the
 * main line from before the move, and `isChasing` says that the move before it began a ladder already.
 */
export function remarkOn(
  question: Question,
  step: Step,
  best: readonly Point[],
  isChasing: boolean,
): Remark | null {
  const next = answering(question, step);
  if (isLadder(next) && step.outcome?.liberties.length === 1) {
    const net = isChasing ? undefined : findNet(question, step);
    if (net !== undefined) return { kind: 'net-is-safer', net };
  }
  const isNear =
    step.point !== PASS &&
    step.target.liberties.some((liberty) => distance(step.before, liberty, step.point) <= FIGHT_REACH);
  const line = step.point === best[0] ? best : [step.point, ...captureLine(next)];
  const isNet = isNear && nameLine(question, line).category === 'geta';
  if (isNet && isLadder(question) && readMove(question, PASS, 'quick').verdict !== 'captures') {
    return { kind: 'safe-net' };
  }
  if (best.length === 0 || line.length <= best.length) return null;
  if (!isNear && readMove(question, PASS, 'quick').verdict === 'captures') return { kind: 'idle' };
  const isBestLadder = nameLine(question, best).category === 'shicho';
  return isNet && isBestLadder ? null : { kind: 'slower', quicker: best[0] };
}
