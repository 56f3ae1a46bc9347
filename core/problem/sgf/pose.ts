import { makeVertex, PASS, type Point } from '../../board/point.ts';
import { isLegal } from '../../board/rules.ts';
import { goalOf, successOf, type Effort, type Question } from '../../reader/question.ts';
import { read, readMove } from '../../reader/reader.ts';
import { solve } from '../../reader/solve.ts';
import type { FaultData } from '../../fault.ts';
import { recordMessage } from '../../record/message.ts';
import { makeSgf } from '../../record/sgf.ts';
import { breathlessStones, isSettled } from '../assess.ts';
import { problemId } from '../id.ts';
import { commentOf, firstMoves, treeLines, type TreeLine } from '../key.ts';
import { poseProblem } from '../pose.ts';
import { LEVELS, type Problem } from '../problem.ts';
import { confirmKey } from './confirm.ts';
import { diesSlowly, isShutIn, subjectOf } from './life.ts';
import type { Setup } from './setups.ts';
import { capturedTargets, endsInCapture, markedTargets } from './target.ts';

interface Posed {
  readonly problem: Problem;
  readonly messages: FaultData[];
}

/** The reader never counts a ko as a success, but an author may. */
const ASKS_FOR_KO = /\bko\b|劫|コウ|패[가를로 ]|패$/i;
/** An answer in the file of this many moves is on level 2, and each as many again adds a level. */
const MOVES_A_LEVEL = 3;

/** A problem that its own tree alone judges. */
function keyed({ position, toPlay, key }: Setup, right: readonly TreeLine[]): Problem {
  const line = right.at(0)?.moves ?? [];
  const level = LEVELS[Math.min(Math.floor(line.length / MOVES_A_LEVEL), LEVELS.length - 1)];
  return {
    judge: 'file',
    position,
    toPlay,
    key: makeSgf([key]),
    id: problemId({ position, toPlay, targets: [] }),
    category: null,
    tags: [],
    answers: firstMoves(right),
    line,
    level,
  };
}

function disagreements(
  question: Question,
  lines: readonly TreeLine[],
  working: readonly Point[],
  effort: Effort,
): FaultData[] {
  const { position, toPlay } = question;
  const right = firstMoves(lines.filter((line) => line.right));
  const isRefuted = (move: Point): boolean =>
    !isLegal(position, toPlay, move) ||
    ![successOf(goalOf(question)), 'unknown'].includes(readMove(question, move, effort).verdict);
  const refuted = right.filter((move) => !working.includes(move) && isRefuted(move));
  const rejected = firstMoves(lines.filter((line) => line.isMarked)).filter(
    (move) => !right.includes(move) && working.includes(move),
  );
  const named = (moves: readonly Point[]): { point: string } => ({
    point: moves.map((move) => makeVertex(position, move)).join(', '),
  });
  return [
    ...(refuted.length > 0 ? [recordMessage('problem.keyFails', named(refuted))] : []),
    ...(rejected.length > 0 ? [recordMessage('problem.keyRejects', named(rejected))] : []),
  ];
}

/** Puts a problem to the reader, and says where the two disagree. */
export function poseSetup(setup: Setup): Posed {
  const { position, toPlay, key } = setup;
  const lines = treeLines(key, toPlay);
  const right = lines.filter((line) => line.right);
  const byKey = (): Posed => ({
    problem: keyed(setup, right),
    messages: right.length > 0 ? [] : [recordMessage('problem.noAnswer')],
  });
  const subject = subjectOf(key);
  if (breathlessStones(position).length > 0) return byKey();
  const marked = markedTargets(setup, right);
  // "Kill" is also said of a few marked stones in the open, which the reader can judge.
  const isLifeAndDeath =
    subject === 'life' && (marked.length === 0 || diesSlowly({ position, toPlay, targets: marked }));
  if (isLifeAndDeath && right.length > 0) return byKey();
  const question = { position, toPlay, targets: marked.length > 0 ? marked : capturedTargets(setup, right) };
  if (question.targets.length === 0) return byKey();

  const goal = goalOf(question);
  // To the reader a chain with five liberties has escaped, so it would pass moves that leave one eye.
  const mustLive = subject === 'life' || (subject === null && right.length > 0 && isShutIn(question));
  if (goal === 'escape' && mustLive) return byKey();
  const confirmed = confirmKey(question, lines);
  if (confirmed) return { problem: poseProblem(question, confirmed), messages: [] };

  // Stones that come off in passing may have been given up, and not be what the author is after.
  const isSurelyTarget = marked.length > 0 || endsInCapture(setup, right, question.targets);
  const mayContradict = isSurelyTarget && subject !== 'life' && !diesSlowly(question);
  const first = read(question).verdict;
  // The reader gets a second, deeper look before it contradicts an author.
  const effort = first === successOf(goal) || !mayContradict ? 'normal' : 'deep';
  const verdict = effort === 'deep' ? read(question, effort).verdict : first;
  if (verdict !== successOf(goal)) {
    const wantsKo =
      verdict === 'ko' &&
      [commentOf(key), ...right.map(({ comment }) => comment)].some((text) => ASKS_FOR_KO.test(text));
    const isBeyond = verdict === 'unknown' || wantsKo || (goal === 'capture' && !mayContradict);
    if (isBeyond || right.length === 0) return byKey();
    return {
      problem: keyed(setup, right),
      messages: disagreements(question, lines, [], effort),
    };
  }
  // If the reader sees nothing to do, the author is after something that it does not see.
  const isMoot = isSettled(question, effort);
  const isAboutMore = marked.length === 0 && lines.some((line) => line.isMarked && !line.right);
  if (isMoot && (goal === 'escape' || right.length === 0 || isAboutMore)) return byKey();
  const solution = solve(question, effort);
  const working = isMoot ? solution.moves.slice(0, 1) : solution.moves;
  const answers = [...new Set([...working, ...firstMoves(right)])].filter((move) => move !== PASS);
  const problem = { ...poseProblem(question, solution), answers };
  return { problem, messages: disagreements(question, lines, solution.moves, effort) };
}
