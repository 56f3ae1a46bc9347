import { makeVertex, type Point } from '../../board/point.ts';
import { isLegal } from '../../board/rules.ts';
import type { FaultData } from '../../fault.ts';
import { goalOf, successOf, type Question } from '../../reader/question.ts';
import { read } from '../../reader/reader.ts';
import { solve } from '../../reader/solve.ts';
import { commentOf } from '../../record/answer-marks.ts';
import { recordMessage } from '../../record/message.ts';
import { makeSgf } from '../../record/sgf.ts';
import type { GameNode } from '../../record/tree.ts';
import { breathlessStones, isSettled, poseProblem } from '../assess.ts';
import type { NewProblem, Problem, SearchProblem } from '../problem.ts';
import { firstMoves, treeLines, type TreeLine } from '../key.ts';
import { claimsOf, disputesOf, solveAgreed, type Dispute } from './agreement.ts';
import { fileProblem } from './copies.ts';
import { diesSlowly, isAboutEyes, isShutIn, mayBeInEyeSpace, subjectOf } from './life.ts';
import { setupsOf, type Setup } from './setups.ts';
import { capturedTargets, markedTargets } from './target.ts';

/** The problem if the reader is to judge it, and what the reader has against the file. */
interface Opinion {
  readonly problem?: SearchProblem;
  readonly messages?: FaultData[];
}

/** The reader never counts a ko as a success, but an author may. */
const ASKS_FOR_KO = /\bko\b|劫|コウ|패[가를로 ]|패$/i;

/** The reader's problem, with the file's right moves among its answers and the file's wrong ones not. */
function searchProblem(question: Question, lines: readonly TreeLine[]): SearchProblem | undefined {
  const rightLines = lines.filter((line) => line.right);
  const right = firstMoves(rightLines);
  const wrong = firstMoves(lines.filter((line) => line.isMarked)).filter((move) => !right.includes(move));
  const success = successOf(goalOf(question));
  const first = solveAgreed(question, lines);
  const solution = first.verdict === success ? first : solve(question, 'deep');
  if (solution.verdict !== success || solution.moves.some((move) => wrong.includes(move))) return undefined;
  const answers = [...new Set([...solution.moves, ...right])];
  return answers.length > 0 ? { ...poseProblem(question, solution), answers } : undefined;
}

/** The first move of each kind that is in dispute, since the later ones mostly follow from it. */
function wordDisputes({ position }: Question, disputes: readonly Dispute[]): FaultData[] {
  return (['problem.keyFails', 'problem.keyRejects'] as const).flatMap((code) => {
    const found = disputes.find(({ right }) => right === (code === 'problem.keyFails'));
    const point = found?.moves.map((move) => makeVertex(position, move)).join(' ');
    return point ? recordMessage(code, { point }) : [];
  });
}

/** The author has said which stones the problem is about, so a disagreement is worth telling. */
function withMarkedTargets(setup: Setup, lines: readonly TreeLine[], targets: Point[]): Opinion {
  const question = { position: setup.position, toPlay: setup.toPlay, targets };
  const right = lines.filter((line) => line.right);
  const subject = subjectOf(setup.key);
  const isCapture = goalOf(question) === 'capture';
  // To the reader a chain with five liberties has escaped, so it would pass moves that leave one eye.
  const mustLive = subject === 'life' || (subject === null && right.length > 0 && isShutIn(question));
  if (!isCapture && mustLive) return {};
  // "Kill" is also said of a few marked stones in the open, which the reader can judge.
  const isSlow = isCapture && diesSlowly(question);
  if (subject === 'life' && isSlow && right.length > 0) return {};
  // If the reader sees nothing to do, the author is after something that it does not see.
  if (isSettled(question, 'normal')) return {};
  const mayContradict = subject !== 'life' && !isSlow;
  if (right.length === 0 && !mayContradict && read(question).verdict !== 'captures') return {};

  const claims = claimsOf(lines);
  const [firsts, later] = [true, false].map((isFirst) =>
    claims.filter(({ moves }) => isFirst === (moves.length === 1)),
  );
  const disputes = [...disputesOf(question, firsts, mayContradict)];
  if (disputes.length === 0) {
    const [next] = disputesOf(question, later, mayContradict);
    if (!next) return { problem: searchProblem(question, lines) };
    disputes.push(next);
  }
  const wantsKo = [commentOf(setup.key), ...right.map(({ comment }) => comment)].some((text) =>
    ASKS_FOR_KO.test(text),
  );
  const isEvidence = ({ verdict }: Dispute): boolean =>
    verdict !== 'unknown' && !(wantsKo && verdict === 'ko');
  return mayContradict ? { messages: wordDisputes(question, disputes.filter(isEvidence)) } : {};
}

/** The target is only a guess, so any doubt leaves the problem to its file, and a disagreement is no news. */
function withGuessedTargets(setup: Setup, lines: readonly TreeLine[]): Opinion {
  const right = lines.filter((line) => line.right);
  const subject = subjectOf(setup.key, lines);
  const targets = subject === 'life' ? [] : capturedTargets(setup, right);
  const question = { position: setup.position, toPlay: setup.toPlay, targets };
  if (targets.length === 0 || (subject === null && isAboutEyes(question))) return {};
  const claims = claimsOf(lines);
  if (isSettled(question, 'normal') || !disputesOf(question, claims, false).next().done) return {};
  const problem = searchProblem(question, lines);
  // Another way to take stones inside a group need not make its eyes, and no wrong line has put that to the test.
  const isUntested = subject === null && claims.every((claim) => claim.right) && mayBeInEyeSpace(question);
  return isUntested && problem?.answers.length !== firstMoves(right).length ? {} : { problem };
}

function poseSetup(setup: Setup): { problem: Problem; messages: FaultData[] } {
  const { position, toPlay, key } = setup;
  const lines = treeLines(key, toPlay);
  const right = lines.filter((line) => line.right);
  const marked = markedTargets(setup, right);
  const { problem, messages = [] }: Opinion =
    breathlessStones(position).length > 0
      ? {}
      : marked.length > 0
        ? withMarkedTargets(setup, lines, marked)
        : withGuessedTargets(setup, lines);
  if (problem) return { problem: { ...problem, key: makeSgf([key]) }, messages };
  const isAnswered = right.some(({ moves }) => isLegal(position, toPlay, moves[0]));
  return {
    problem: fileProblem(position, toPlay, key),
    messages: isAnswered || messages.length > 0 ? messages : [recordMessage('problem.noAnswer')],
  };
}

export interface Imported {
  readonly problems: NewProblem[];
  readonly messages: FaultData[];
}

/**
 * Reads a record that `isProblem`. The reader judges a problem only if it has a question that bears out the author's
 * tree, right lines and wrong. `collection` names the file.
 */
export function problemsFromRecord(root: GameNode, collection: string | null = null): Imported {
  const imported: Imported = { problems: [], messages: [] };
  for (const setup of setupsOf(root)) {
    const { problem, messages } = poseSetup(setup);
    imported.problems.push({ ...problem, title: setup.title, collection });
    imported.messages.push(...messages);
  }
  return imported;
}
