import { adjacentChains, chainAt, chainsAt } from '../board/chain.ts';
import { opposite } from '../board/colour.ts';
import { distance, lineOf, neighbours, PASS, type Point } from '../board/point.ts';
import { play } from '../board/rules.ts';
import type { Category, Question } from './question.ts';
import {
  isQuiet,
  isSacrifice,
  libertiesAfter,
  ownLiberties,
  stepOf,
  stepsOf,
  type ChaseStep,
} from './steps.ts';

export const TAGS = [
  'throw-in',
  'squeeze',
  'double-atari',
  'cranes-nest',
  'loose-ladder',
  'capturing-race',
] as const;
export type Tag = (typeof TAGS)[number];

export interface Technique {
  readonly category: Category;
  readonly tags: readonly Tag[];
}

/** With this many runs a chase is a ladder, whatever happens at its end. */
const LONG_LADDER_RUNS = 4;
/** The fewest runs that show a ladder's zigzag. */
const SHORT_LADDER_RUNS = 2;
/** A knight's-move net stands two steps from the nearest liberty. */
const NET_REACH = 2;

const isInAtari = (step: ChaseStep): boolean => step.target.liberties.length === 1;
const isOnLiberty = (step: ChaseStep): boolean => step.target.liberties.includes(step.point);
export const stonesGained = ({ target, outcome }: ChaseStep): number =>
  (outcome?.stones.length ?? 0) - target.stones.length;

/** What the defender could have played in place of a step, or in answer to it. */
const extensions = ({ target, before }: Pick<ChaseStep, 'target' | 'before'>): ChaseStep[] =>
  target.liberties.flatMap(
    (liberty) =>
      stepOf({ position: before, toPlay: target.colour, targets: [target.stones[0]] }, liberty) ?? [],
  );
const answersTo = ({ outcome, after }: ChaseStep): ChaseStep[] =>
  outcome ? extensions({ target: outcome, before: after }) : [];

/** The target, in atari, extends without capturing or joining, and has two liberties again. */
export const isRun = (step: ChaseStep): boolean =>
  !step.isAttack &&
  isInAtari(step) &&
  step.captured.length === 0 &&
  stonesGained(step) === 1 &&
  libertiesAfter(step) === 2;

const isNetMove = (step: ChaseStep): boolean =>
  isQuiet(step) && step.point !== PASS && step.captured.length === 0 && ownLiberties(step) > 1;

/** A net from a distance. A move that mends the attacker's own weak stones, or has nothing to stop, is none. */
export function isOpenNet(step: ChaseStep): boolean {
  if (!isNetMove(step) || isOnLiberty(step)) return false;
  const { before, after, point, colour } = step;
  const beside = neighbours(before, point);
  const isAtari = chainsAt(after, beside).some(
    (chain) => chain.colour !== colour && chain.liberties.length === 1,
  );
  const isRescue = chainsAt(before, beside).some(
    (chain) => chain.colour === colour && chain.liberties.length <= 2,
  );
  const ways = extensions(step).filter((way) => libertiesAfter(way) >= 2);
  return !isAtari && !isRescue && ways.some((way) => distance(before, way.point, point) <= NET_REACH);
}

/**
 * A net that touches the target: it is never captured, and no extension then gains. Unless it stands beside
 * another way out, it is a mere block near the edge or in the course of a chase.
 */
function isContactNet(steps: readonly ChaseStep[], index: number): boolean {
  const step = steps[index];
  if (!isNetMove(step) || !isOnLiberty(step) || isSacrifice(steps, index)) return false;
  const { before, point, target } = step;
  const line = lineOf(before, point);
  const guardsAnother = target.liberties.some((liberty) => distance(before, liberty, point) === 1);
  const best = Math.max(0, ...answersTo(step).map(libertiesAfter));
  return best >= 2 && best <= libertiesAfter(step) && (guardsAnother ? line > 1 : index === 0 && line > 2);
}

/** The defender captures, and the attacker can retake on a point just emptied, removing the target. */
export function isSnap(capture: ChaseStep): boolean {
  const { outcome, captured, after, colour } = capture;
  if (capture.isAttack || outcome?.liberties.length !== 1 || !captured.includes(outcome.liberties[0]))
    return false;
  return play(after, opposite(colour), outcome.liberties[0]).legal;
}

/** Whether the defender, in atari, could walk into a snap in place of this step. */
function offersSnap(step: ChaseStep): boolean {
  if (step.isAttack || !isInAtari(step)) return false;
  const question = { position: step.before, toPlay: step.colour, targets: [step.target.stones[0]] };
  return adjacentChains(step.before, step.target).some(({ liberties }) => {
    const capture = liberties.length === 1 ? stepOf(question, liberties[0]) : null;
    return capture !== null && isSnap(capture);
  });
}

/** The target, in atari, joins another chain and has two liberties at most, or cannot join. */
function isFailedConnection(step: ChaseStep): boolean {
  if (step.isAttack || !isInAtari(step)) return false;
  const { before, target } = step;
  const isJoint = neighbours(before, target.liberties[0]).some(
    (next) => before.cells[next] === target.colour && !target.stones.includes(next),
  );
  return isJoint && extensions(step).every((join) => libertiesAfter(join) <= 2);
}

/** How often the target extends to three liberties and is cut back to two. */
const cutBacks = (steps: readonly ChaseStep[]): number =>
  steps.filter(
    (step, i) =>
      !step.isAttack &&
      stonesGained(step) === 1 &&
      libertiesAfter(step) === 3 &&
      i + 1 < steps.length &&
      libertiesAfter(steps[i + 1]) === 2,
  ).length;

/** A stone put into atari on one of the target's liberties, for the defender to take. */
const isThrowIn = (step: ChaseStep): boolean =>
  step.isAttack &&
  step.outcome !== null &&
  step.captured.length === 0 &&
  isOnLiberty(step) &&
  ownLiberties(step) === 1;

/** The defender takes a sacrifice, is put in atari again, and has to fill the point that he took. */
const isSqueezed = (steps: readonly ChaseStep[]): boolean =>
  steps.some((step, i) => {
    const fill = steps.at(i + 2);
    return !step.isAttack && fill !== undefined && isInAtari(fill) && step.captured.includes(fill.point);
  });

function isDoubleAtari(step: ChaseStep): boolean {
  if (!step.isAttack || !step.outcome || step.point === PASS || ownLiberties(step) === 1) return false;
  const inAtari = chainsAt(step.after, neighbours(step.after, step.point)).filter(
    (chain) => chain.colour !== step.colour && chain.liberties.length === 1,
  );
  return new Set(inAtari.map((chain) => chain.liberties[0])).size >= 2;
}

/** Three stones in a row have jumped out from their middle, and the attacker wedges into the jump. */
function isCranesNest(steps: readonly ChaseStep[]): boolean {
  const { before, point, target } = steps[0];
  if (target.stones.length !== 3 || !isQuiet(steps[0]) || !isOnLiberty(steps[0])) return false;
  const [first, middle, last] = target.stones;
  const jump = neighbours(before, point).find((next) => next - point === point - middle);
  return middle - first === last - middle && jump !== undefined && before.cells[jump] === target.colour;
}

/** An attacking chain beside the target has no liberty to spare, and cannot gain one: only speed saves it. */
function isRace(steps: readonly ChaseStep[]): boolean {
  const { before, target, colour } = steps[0];
  const gains = (liberty: Point, count: number): boolean => {
    const played = play(before, colour, liberty);
    return played.legal && (chainAt(played.position, liberty)?.liberties.length ?? 0) > count;
  };
  const count = target.liberties.length;
  if (count < 2 || extensions(steps[0]).some((way) => libertiesAfter(way) > count)) return false;
  return adjacentChains(before, target).some(
    ({ stones, liberties }) =>
      stones.length >= 2 &&
      liberties.length >= 2 &&
      liberties.length <= count &&
      !liberties.some((liberty) => gains(liberty, liberties.length)) &&
      steps.every((step) => !step.captured.includes(stones[0])),
  );
}

function categoryOf(steps: readonly ChaseStep[]): Category {
  const runs = steps.filter(isRun);
  const isChase = !steps.some(isQuiet);
  const failsToConnect = steps.some(isFailedConnection);
  // A quiet move on the edge that leads to a failed connection is a descent or a placement, not a net.
  const isNet = (step: ChaseStep): boolean =>
    isOpenNet(step) && !(failsToConnect && lineOf(step.before, step.point) === 1);
  if (isNet(steps[0])) return 'geta';
  if (isChase && runs.length >= LONG_LADDER_RUNS) return 'shicho';
  if (steps.some(offersSnap)) return 'utte-gaeshi';
  if (isCranesNest(steps)) return 'oi-otoshi';
  if (steps.some((step, i) => isNet(step) || isContactNet(steps, i)) && cutBacks(steps) < 2) return 'geta';
  if (cutBacks(steps) >= 2) return 'shicho';
  if (failsToConnect) return 'oi-otoshi';
  const leavesEdge = runs.some((run) => lineOf(run.before, run.point) > 1);
  return isChase && runs.length >= SHORT_LADDER_RUNS && leavesEdge ? 'shicho' : 'basic';
}

/** Names the technique of a line that captures, in which the attacker moves first. */
export function nameLine(question: Question, line: readonly Point[]): Technique {
  const all = stepsOf(question, line);
  const steps = all.at(0)?.isAttack ? all : all.slice(1);
  if (steps.length === 0) return { category: 'basic', tags: [] };
  const category = categoryOf(steps);
  const holds: Record<Tag, boolean> = {
    'throw-in': steps.some(isThrowIn),
    squeeze: isSqueezed(steps),
    'double-atari': isDoubleAtari(steps[0]),
    'cranes-nest': category === 'oi-otoshi' && isCranesNest(steps),
    'loose-ladder': category === 'shicho' && steps.some(isQuiet),
    'capturing-race': isRace(steps),
  };
  return { category, tags: TAGS.filter((tag) => holds[tag]) };
}
