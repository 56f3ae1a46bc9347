import { adjacentChains, allChains, chainsAt, type Chain } from '../board/chain.ts';
import { EMPTY, opposite } from '../board/colour.ts';
import { diagonals, distance, lineOf, neighbours, PASS, type Point } from '../board/point.ts';
import { haveSameStones, type Position } from '../board/position.ts';
import { isLegal, legalMoves } from '../board/rules.ts';
import { orientPosition, SYMMETRIES, turnPoint } from '../board/symmetry.ts';
import { ladderWorks } from '../reader/ladder.ts';
import {
  CATEGORIES,
  goalOf,
  successOf,
  type Category,
  type Effort,
  type Question,
} from '../reader/question.ts';
import { read, readMove } from '../reader/reader.ts';
import { isQuiet, libertiesAfter, stepsOf, weakestTarget, type ChaseStep } from '../reader/steps.ts';
import { isOpenNet, isRun, isSnap, stonesGained } from '../reader/technique.ts';
import { targetStones, type SearchProblem } from '../problem/problem.ts';
import { temptingMoves } from '../problem/level.ts';

type Posed = Omit<SearchProblem, 'id'>;

/** A chain with more liberties than this is in no danger once the fight is over. */
const WEAK_LIBERTIES = 3;
/** With fewer turns than this a chase does not look like a staircase. */
const LADDER_TURNS = 2;
/** The most stones in a diagram, on level 1 and above it. */
const MAX_FIRST_STONES = 24;
const MAX_STONES = 30;
/** A knight's move. From further off, a move works only by mending a weakness or a ladder, which is plain to read. */
export const NEAR_STEPS = 3;
/** The least share of a diagram's stones that either colour has. */
const MIN_SHARE = 0.25;

/** Whether the chain parts two of the attacker's chains in a crosscut. */
function cuts(position: Position, { stones, colour }: Chain): boolean {
  return stones.some((stone) =>
    diagonals(position, stone).some((corner) => {
      if (position.cells[corner] !== colour || stones.includes(corner)) return false;
      const between = neighbours(position, stone).filter((next) =>
        neighbours(position, corner).includes(next),
      );
      return chainsAt(position, between).filter((chain) => chain.colour !== colour).length === 2;
    }),
  );
}

/** Whether a target is worth taking. Two stones will do where the technique itself is the prize. */
export function isPrize({ position, targets }: Question, category: Category): boolean {
  const enough = category === 'utte-gaeshi' || category === 'oi-otoshi' ? 2 : 3;
  const chains = chainsAt(position, targets);
  return (
    chains.every(({ liberties }) => liberties.length > 1) &&
    chains.some((chain) => chain.stones.length >= enough || cuts(position, chain))
  );
}

export const withOtherSideToPlay = (question: Question): Question => ({
  ...question,
  toPlay: opposite(question.toPlay),
});

/** Whether the side that moves first, whichever it is, gets its way without a ko. */
export const isUnsettled = (question: Question, effort: Effort): boolean =>
  [question, withOtherSideToPlay(question)].every(
    (each) => read(each, effort).verdict === successOf(goalOf(each)),
  );

/** Whether two moves mirror each other in the fight: turning one onto the other leaves the stones as they are. */
function areMirrored({ position }: Question, [one, other]: readonly Point[]): boolean {
  return SYMMETRIES.some(
    (symmetry) =>
      turnPoint(position, one, symmetry) === other &&
      haveSameStones(position, orientPosition(position, { symmetry, swapColours: false })),
  );
}

const isOneAnswer = (question: Question, answers: readonly Point[]): boolean =>
  answers.length === 1 || (answers.length === 2 && areMirrored(question, answers));

/** The moves close to the target that work beside the answer: a cheap sign of a second solution. */
export function* rivalsOf(question: Question, answer: Point): Generator<Point> {
  const { position, toPlay } = question;
  const success = successOf(goalOf(question));
  const near = [answer, ...weakestTarget(question).liberties].flatMap((point) => [
    ...neighbours(position, point),
    ...diagonals(position, point),
  ]);
  for (const move of new Set([...temptingMoves(question), ...near])) {
    if (move === answer || !isLegal(position, toPlay, move)) continue;
    if (readMove(question, move, 'quick').verdict === success && !areMirrored(question, [answer, move]))
      yield move;
  }
}

export const hasRival = (question: Question, answer: Point): boolean =>
  rivalsOf(question, answer).next().done !== true;

/**
 * Whether each move near the target that is not an answer is plainly refuted. The list of answers is read
 * within a share of the horizon, but a drill's judge reads each move with all of it.
 */
export function othersFailPlainly(problem: Posed): boolean {
  const { position, toPlay, answers } = problem;
  const stones = targetStones(problem);
  const fails = (move: Point): boolean => {
    const { verdict } = readMove(problem, move, 'plain-failure');
    return verdict !== successOf(goalOf(problem)) && verdict !== 'unknown';
  };
  return legalMoves(position, toPlay)
    .filter((move) => stones.some((stone) => distance(position, stone, move) <= NEAR_STEPS))
    .every((move) => answers.includes(move) || fails(move));
}

/** Whether the winner of the fight loses, or is left to lose, as many stones as it was about. */
function isTooDear({ line, ...question }: Posed): boolean {
  const steps = stepsOf(question, line);
  const last = steps[steps.length - 1];
  const stake = last.outcome ? weakestTarget(question).stones.length : last.captured.length;
  const lost = steps
    .filter((step) => step.colour !== question.toPlay)
    .flatMap((step) => step.captured.filter((stone) => question.position.cells[stone] === question.toPlay));
  const left = allChains(last.after).filter(
    ({ colour, stones, liberties }) =>
      colour === question.toPlay &&
      liberties.length <= WEAK_LIBERTIES &&
      stones.length >= stake &&
      stones.some((stone) => question.position.cells[stone] === colour) &&
      read({ position: last.after, toPlay: opposite(colour), targets: [stones[0]] }, 'quick').verdict ===
        'captures',
  );
  return lost.length >= stake || left.length > 0;
}

/** Whether some stones stand in atari with no part in the fight, and would draw the eye from it. */
function hasDistraction({ line, ...question }: Posed): boolean {
  const beside = adjacentChains(question.position, weakestTarget(question)).map(({ stones }) => stones[0]);
  return allChains(question.position).some(
    ({ stones, liberties }) =>
      liberties.length === 1 && !line.includes(liberties[0]) && !beside.includes(stones[0]),
  );
}

/** A net as the books draw it: a stone that stands alone, off the edge. */
export const isPlainNet = (step: ChaseStep): boolean =>
  isOpenNet(step) &&
  lineOf(step.before, step.point) > 1 &&
  neighbours(step.before, step.point).every((next) => step.before.cells[next] !== step.colour);

/** How often the fleeing target changes its direction off the edge. */
function turnsOf(steps: readonly ChaseStep[]): number {
  const path = [
    steps[0].target.stones,
    ...steps.filter((step) => !step.isAttack).map(({ point }) => [point]),
  ];
  const { before } = steps[0];
  return path.filter(
    ([point], i) =>
      i >= 2 &&
      point !== PASS &&
      lineOf(before, point) > 1 &&
      diagonals(before, point).some((corner) => path[i - 2].includes(corner)),
  ).length;
}

/** Whether the line shows the technique of its name so plainly that a teacher would use it. */
export function showsTechnique(attack: Question, line: readonly Point[], category: Category): boolean {
  const steps = stepsOf(attack, line);
  const runs = steps.filter(isRun).length;
  const lastDefences = steps.filter((step) => !step.isAttack).slice(-2);
  switch (category) {
    case 'basic':
      return true;
    case 'oi-otoshi':
      return runs <= 1 && lastDefences.some((step) => stonesGained(step) > 1 && libertiesAfter(step) === 1);
    case 'utte-gaeshi':
      return lastDefences.slice(-1).some(isSnap);
    case 'geta':
      return steps.filter(isQuiet).slice(0, 1).some(isPlainNet);
    case 'shicho':
      return turnsOf(steps) >= LADDER_TURNS;
  }
}

/** Whether the diagram is too full for a book, or so one-sided that the target looks dead already. */
function isCrowdedOrOneSided({ position, targets, level }: Posed): boolean {
  const stones = position.cells.filter((cell) => cell !== EMPTY);
  const defenders = stones.filter((cell) => cell === position.cells[targets[0]]);
  return (
    stones.length > (level === 1 ? MAX_FIRST_STONES : MAX_STONES) ||
    Math.min(defenders.length, stones.length - defenders.length) < stones.length * MIN_SHARE
  );
}

/** Whether the target stands in atari and has only to be taken: a beginner's first lesson, which needs no more. */
export const isAtOnce = ({ goal, line }: Pick<Posed, 'goal' | 'line'>): boolean =>
  goal === 'capture' && line.length === 1;

/** The first rule of a good problem that this one breaks, or null if it keeps them all. */
export function flawOf(problem: Posed): string | null {
  const { goal, answers, line } = problem;
  const category = CATEGORIES.find((each) => each === problem.category) ?? null;
  const attack = goal === 'capture' ? problem : withOtherSideToPlay(problem);
  if (category === null || !isUnsettled(problem, 'quick')) return 'settled';
  if (!isOneAnswer(problem, answers)) return 'several answers';
  if (isAtOnce(problem))
    return hasDistraction(problem)
      ? 'a distraction'
      : isCrowdedOrOneSided(problem)
        ? 'crowded or one-sided'
        : null;
  if (!isPrize(problem, category)) return 'no prize';
  // To see a technique coming is a lesson in itself, even if one plain move then parries it.
  const isParry = goal === 'escape' && category !== 'basic';
  if (!isParry && temptingMoves(problem).every((move) => answers.includes(move))) return 'nothing tempts';
  if (category === 'geta' && ladderWorks(attack)) return 'a chase works';
  if ((line.length < 3 && !isParry) || line.includes(PASS)) return 'no resistance';
  if (isCrowdedOrOneSided(problem)) return 'crowded or one-sided';
  if (goal === 'escape' && readMove(problem, line[0], 'plain-escape').verdict !== 'escapes')
    return 'still in danger';
  if (hasDistraction(problem)) return 'a distraction';
  return isTooDear(problem) ? 'too dear' : null;
}
