import { chainsAt } from '../../board/chain.ts';
import { makeVertex, PASS, type Point } from '../../board/point.ts';
import { isLegal } from '../../board/rules.ts';
import { goalOf, successOf, type Effort, type Question } from '../../capture/question.ts';
import { read, readMove, SAFE_LIBERTIES } from '../../capture/reader.ts';
import { solve } from '../../capture/solve.ts';
import type { FaultData } from '../../fault.ts';
import { recordMessage } from '../../record/message.ts';
import { makeSgf } from '../../record/sgf.ts';
import { textOf, type GameNode } from '../../record/tree.ts';
import { breathlessStones, isSettled } from '../assess.ts';
import { MAX_TITLE, type NewProblem } from '../entry.ts';
import { problemId } from '../id.ts';
import { commentOf, treeLines, type TreeLine } from '../key.ts';
import { poseProblem } from '../miner/pose.ts';
import { LEVELS, type Problem } from '../problem.ts';
import { setupsOf, type Setup } from './setups.ts';
import { capturedTargets, markedTargets } from './target.ts';

export interface Imported {
  readonly problems: NewProblem[];
  readonly messages: FaultData[];
}

interface Posed {
  readonly problem: Problem;
  readonly messages: FaultData[];
}

/** The reader never counts a ko as a success, but an author may. */
const ASKS_FOR_KO = /\bko\b|劫|コウ|패[가를로 ]|패$/i;
/** An answer in the file of this many moves is on level 2, and each as many again adds a level. */
const MOVES_A_LEVEL = 3;

const firstMoves = (lines: readonly TreeLine[]): Point[] => [...new Set(lines.map(({ moves }) => moves[0]))];

/** A problem that its own tree alone judges. */
function keyed(
  { position, toPlay }: Setup,
  right: readonly TreeLine[],
  targets: readonly Point[] = [],
): Problem {
  const question = { position, toPlay, targets };
  const line = right.at(0)?.moves ?? [];
  const level = LEVELS[Math.min(Math.floor(line.length / MOVES_A_LEVEL), LEVELS.length - 1)];
  const goal = goalOf(question);
  return {
    ...question,
    id: problemId(question),
    goal,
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

/**
 * A group with an eye's worth of room, or with liberties to spare, dies by life and death, which the reader does
 * not read to the end. Its "escapes" is then no evidence against the file.
 */
const isLifeAndDeath = ({ position, targets }: Question): boolean =>
  chainsAt(position, targets).every(({ liberties }) => liberties.length >= SAFE_LIBERTIES - 1);

function pose(setup: Setup): Posed {
  const { position, toPlay, key } = setup;
  const lines = treeLines(key, toPlay);
  const right = lines.filter((line) => line.right);
  const byKey = {
    problem: keyed(setup, right),
    messages: right.length > 0 ? [] : [recordMessage('problem.noAnswer')],
  };
  if (breathlessStones(position).length > 0) return byKey;
  const marked = markedTargets(setup);
  const question = { position, toPlay, targets: marked.length > 0 ? marked : capturedTargets(setup, right) };
  if (question.targets.length === 0) return byKey;

  const goal = goalOf(question);
  // The reader gets a second, deeper look before it contradicts an author.
  const effort = read(question).verdict === successOf(goal) || isLifeAndDeath(question) ? 'normal' : 'deep';
  const { verdict } = read(question, effort);
  if (verdict !== successOf(goal)) {
    const wantsKo =
      verdict === 'ko' &&
      [commentOf(key), ...right.map(({ comment }) => comment)].some((text) => ASKS_FOR_KO.test(text));
    const isBeyond = verdict === 'unknown' || wantsKo || (verdict === 'escapes' && isLifeAndDeath(question));
    if (isBeyond || right.length === 0) return byKey;
    return {
      problem: keyed(setup, right, question.targets),
      messages: disagreements(question, lines, [], effort),
    };
  }
  // If the reader sees nothing to do, the author is after something that it does not see.
  const isMoot = isSettled(question, effort);
  const isAboutMore = marked.length === 0 && lines.some((line) => line.isMarked && !line.right);
  if (isMoot && (goal === 'escape' || right.length === 0 || isAboutMore)) return byKey;
  const solution = solve(question, effort);
  const working = isMoot ? solution.moves.slice(0, 1) : solution.moves;
  const answers = [...new Set([...working, ...firstMoves(right)])].filter((move) => move !== PASS);
  const problem = { ...poseProblem(question, solution), answers };
  return { problem, messages: disagreements(question, lines, solution.moves, effort) };
}

/** Reads a record that `isProblem`, and puts each of its problems to the reader. `collection` names its file. */
export function problemsFromRecord(root: GameNode, collection: string | null = null): Imported {
  const setups = setupsOf(root);
  const imported: Imported = { problems: [], messages: [] };
  for (const [index, setup] of setups.entries()) {
    const { problem, messages } = pose(setup);
    const names = setups.length > 1 ? ['N', 'GN'] : ['GN', 'N'];
    const title = (textOf(setup.key, names[0]) ?? textOf(setup.key, names[1]))?.slice(0, MAX_TITLE) ?? null;
    imported.problems.push({ ...problem, title, collection, key: makeSgf([setup.key]) });
    for (const message of messages)
      imported.messages.push(setups.length > 1 ? inProblem(message, index + 1) : message);
  }
  return imported;
}

const inProblem = ({ code, message, params }: FaultData, problem: number): FaultData => ({
  code,
  message: `Problem ${problem}: ${message}`,
  params: { ...params, problem },
});
