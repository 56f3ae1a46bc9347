import { adjacentChains, chainsAt } from '../board/chain.ts';
import { EMPTY } from '../board/colour.ts';
import { neighbours, type Point } from '../board/point.ts';
import { isLifeQuestion } from '../reader/life/question.ts';
import { goalOf, type Question } from '../reader/question.ts';
import { directDefences } from '../reader/replies.ts';
import { isQuiet, isSacrifice, ownLiberties, stepOf, stepsOf, weakestTarget } from '../reader/steps.ts';
import { isRun, stonesGained } from '../reader/technique.ts';
import { lifeDifficulty } from './life-level.ts';
import { LEVELS, type Level } from './problem.ts';

/** What makes a problem hard for a person, where finding a first move that is an atari counts 1. */
const WEIGHTS = {
  /** A ladder's step repeats the last one, but has to be kept in mind. */
  run: 0.15,
  /** Any other move between the first and the last. */
  followUp: 0.3,
  /** A quiet first move, or a sacrifice, is the lesson itself. One further on has to be foreseen. */
  quietStart: 0.2,
  quietFollowUp: 0.7,
  sacrifice: 0.6,
  laterSacrifice: 0.9,
  /** When the target joins a friend, the liberties have to be counted afresh. */
  join: 0.4,
  /** Each stone of a diagram beyond the barest adds a little, up to a point. */
  clutter: 0.025,
  temptation: 0.25,
  /** A chain of one's own that is short of liberties has to be watched at every move. */
  weakness: 0.3,
  /** An escape by a jump or a counter-attack, where extending and capturing fail. */
  indirectEscape: 1.2,
} as const;

const BARE_STONES = 14;
const MAX_CLUTTER = 16;

/** The most difficulty that levels 1 to 4 hold. The barest case of each technique is on level 1. */
const LEVEL_CEILINGS = [2.12, 2.72, 3.42, 4.92];
/** The same for groups and races. A typical elementary problem of a book is on 2, and an intermediate one on 3. */
const LIFE_CEILINGS = [1.9, 2.6, 3.3, 3.85];

/** The moves that catch the eye: the target's liberties, and the ataris and captures beside it. */
export function temptingMoves(question: Question): Point[] {
  const { position, toPlay } = question;
  const target = weakestTarget(question);
  const near = chainsAt(
    position,
    target.liberties.flatMap((liberty) => neighbours(position, liberty)),
  );
  const prey = [...near, ...adjacentChains(position, target)].filter(
    ({ colour, liberties }) => colour !== toPlay && liberties.length <= 2,
  );
  return [...new Set([target, ...prey].flatMap(({ liberties }) => liberties))].filter((move) => {
    const step = stepOf(question, move);
    return step !== null && (step.isAttack || ownLiberties(step) > 1);
  });
}

function lineDifficulty(question: Question, line: readonly Point[]): number {
  const steps = stepsOf(question, line);
  const runs = steps.filter(isRun).length;
  const ownMoves = Math.ceil(steps.length / 2);
  const length = 1 + runs * WEIGHTS.run + Math.max(0, ownMoves - runs - 2) * WEIGHTS.followUp;
  if (goalOf(question) === 'escape') {
    const isDirect = directDefences(question).some(({ point }) => point === line[0]);
    return length + (isDirect ? 0 : WEIGHTS.indirectEscape);
  }
  return steps.reduce((sum, step, i) => {
    const quiet = i === 0 ? WEIGHTS.quietStart : WEIGHTS.quietFollowUp;
    const sacrifice = i === 0 ? WEIGHTS.sacrifice : WEIGHTS.laterSacrifice;
    const join = stonesGained(step) > 1 ? WEIGHTS.join : 0;
    return sum + join + (isQuiet(step) ? quiet : 0) + (isSacrifice(steps, i) ? sacrifice : 0);
  }, length);
}

const clutterOf = ({ position }: Question): number =>
  Math.min(MAX_CLUTTER, Math.max(0, position.cells.filter((cell) => cell !== EMPTY).length - BARE_STONES));

/** How hard a problem is for a person, given its main line and its answers. About 1 for a plain atari, and less for a capture at once. */
export function difficultyOf(question: Question, line: readonly Point[], answers: readonly Point[]): number {
  if (isLifeQuestion(question)) return lifeDifficulty(question, line);
  if (line.length === 1 && stepOf(question, line[0])?.outcome === null)
    return clutterOf(question) * WEIGHTS.clutter;
  const failures = temptingMoves(question).filter((move) => !answers.includes(move));
  const weak = adjacentChains(question.position, weakestTarget(question)).filter(
    ({ liberties }) => liberties.length <= 2,
  );
  return (
    lineDifficulty(question, line) +
    failures.length * WEIGHTS.temptation +
    weak.length * WEIGHTS.weakness +
    clutterOf(question) * WEIGHTS.clutter
  );
}

export function levelOf(question: Question, line: readonly Point[], answers: readonly Point[]): Level {
  const difficulty = difficultyOf(question, line, answers);
  const ceilings = isLifeQuestion(question) ? LIFE_CEILINGS : LEVEL_CEILINGS;
  return LEVELS[ceilings.filter((ceiling) => difficulty > ceiling).length];
}
