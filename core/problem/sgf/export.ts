import { chainsAt } from '../../board/chain.ts';
import { BLACK, opposite } from '../../board/colour.ts';
import { neighbours, PASS, type Point } from '../../board/point.ts';
import { isLegal } from '../../board/rules.ts';
import { lifeMainLine } from '../../reader/life/line.ts';
import { isLifeQuestion, type LifeQuestion } from '../../reader/life/question.ts';
import { LifeReader } from '../../reader/life/reader.ts';
import { captureMainLine } from '../../reader/line.ts';
import { questionAfter, type Purpose } from '../../reader/reader.ts';
import { moveProperties } from '../../record/replay.ts';
import { forExport, parseSgf } from '../../record/sgf.ts';
import { addChild, makeNode, type GameNode } from '../../record/tree.ts';
import {
  targetsOf,
  type NewProblem,
  type ProblemEntry,
  type ProblemGoal,
  type SearchProblem,
} from '../problem.ts';
import { firstMoves, stampLines, treeLines } from '../key.ts';
import { temptingMoves } from '../level.ts';
import { questionNode } from './question.ts';
import { failingLineOf, type FailingLine } from './refutation.ts';

type Exported = NewProblem & Partial<Pick<ProblemEntry, 'source'>>;

/** Enough to show why the obvious moves fail, and few enough to look through. */
const WRONG_LINES = 4;

/** Programs differ in which mark they look for, so a line carries each. The words are theirs, and stay English. */
const RIGHT_COMMENT = 'Correct. RIGHT';
const WRONG_COMMENTS: Readonly<Record<FailingLine['verdict'], string>> = {
  escapes: 'Wrong. The attack fails.',
  captures: 'Wrong. The marked stones are captured.',
  ko: 'Wrong. It is only a ko.',
};

const GROUP_COMMENTS = {
  escapes: 'Wrong. The marked stones live.',
  captures: 'Wrong. The marked stones die.',
  ko: WRONG_COMMENTS.ko,
};
const PROMPTS: Readonly<Record<ProblemGoal, string>> = {
  capture: 'capture',
  escape: 'save',
  kill: 'kill',
  live: 'live with',
};

function lineFrom(problem: SearchProblem, move: Point): readonly Point[] {
  if (problem.line[0] === move) return problem.line;
  if (isLifeQuestion(problem)) return lifeMainLine(new LifeReader(problem), move);
  const next = questionAfter(problem, move);
  return [move, ...(next ? captureMainLine(next) : [])];
}

/** Returns the nodes of the line. */
function addLine(root: GameNode, { position, toPlay }: SearchProblem, line: readonly Point[]): GameNode[] {
  let node = root;
  return line.map((point, index) => {
    const colour = index % 2 === 0 ? toPlay : opposite(toPlay);
    return (node = addChild(node, moveProperties(position, { colour, point })));
  });
}

function addRightLine(root: GameNode, problem: SearchProblem, move: Point): void {
  const nodes = addLine(root, problem, lineFrom(problem, move));
  nodes[0].properties.TE = ['1'];
  nodes[nodes.length - 1].properties.C = [RIGHT_COMMENT];
}

function addFailure(root: GameNode, problem: SearchProblem, line: readonly Point[], comment: string): void {
  const nodes = addLine(root, problem, line);
  nodes[0].properties.BM = ['1'];
  Object.assign(nodes[nodes.length - 1].properties, { WV: [''], C: [comment] });
}

/** The likeliest moves that a glance refutes. Where the answer is a ko, another ko is no failure. */
function addGroupFailures(
  root: GameNode,
  problem: SearchProblem & LifeQuestion,
  known: readonly Point[],
): void {
  const reader = new LifeReader(problem);
  const tempting = reader.likelyMoves().filter((move) => move !== PASS && !known.includes(move));
  for (const move of tempting.slice(0, WRONG_LINES)) {
    const outcome = reader.outcomeOf(move, 'quick');
    if (outcome !== 'loss' && (outcome !== 'ko' || problem.tags.includes('ko'))) continue;
    const verdict = outcome === 'ko' ? 'ko' : reader.isAttackersTurn ? 'escapes' : 'captures';
    addFailure(root, problem, lifeMainLine(reader, move), GROUP_COMMENTS[verdict]);
  }
}

/** Returns whether the move was a wrong one that the reader could refute. */
function addWrongLine(root: GameNode, problem: SearchProblem, move: Point, purpose: Purpose): boolean {
  if (!isLegal(problem.position, problem.toPlay, move)) return false;
  const refutation = failingLineOf(problem, move, purpose);
  if (!refutation) return false;
  addFailure(root, problem, refutation.line, WRONG_COMMENTS[refutation.verdict]);
  return true;
}

function addWrongLines(root: GameNode, problem: Exported & SearchProblem, known: readonly Point[]): void {
  if (isLifeQuestion(problem)) return addGroupFailures(root, problem, known);
  const { position, targets } = problem;
  const isNew = (move: Point): boolean => !known.includes(move);
  // The pack's tempting moves were refuted at `deep` effort when it was made.
  const purpose = problem.source === 'pack' && problem.goal === 'capture' ? 'refutation' : 'normal';
  let added = 0;
  for (const move of temptingMoves(problem).filter(isNew)) {
    if (added < WRONG_LINES && addWrongLine(root, problem, move, purpose)) added++;
  }
  if (added > 0 || problem.key !== null) return;
  // Where nothing tempts, one near miss still shows what the answer prevents.
  const liberties = chainsAt(position, targets).flatMap((chain) => chain.liberties);
  const near = [...liberties, ...liberties.flatMap((liberty) => neighbours(position, liberty))];
  near.filter(isNew).some((move) => addWrongLine(root, problem, move, 'normal'));
}

/**
 * A problem as a record that other programs open: the target marked, a line for each answer, and the tempting
 * moves refuted. An imported problem keeps its own tree, and gains the reader's lines that it lacks.
 */
export function problemRecord(problem: Exported): GameNode {
  const { position, toPlay, answers, title, key } = problem;
  const root = parseSgf(key ?? '').records.at(0) ?? makeNode();
  const properties = Object.assign(
    root.properties,
    questionNode({ ...problem, targets: targetsOf(problem) }).properties,
  );
  const given = treeLines(root, toPlay);
  stampLines(given, answers);
  if (title) properties.GN = [title];
  if (problem.judge === 'file') return forExport(root);

  properties.C ??= [`${toPlay === BLACK ? 'Black' : 'White'} to ${PROMPTS[problem.goal]} the marked stones.`];
  const rightMoves = given.filter(({ right }) => right).map(({ moves }) => moves[0]);
  for (const move of new Set([...problem.line.slice(0, 1), ...answers])) {
    if (!rightMoves.includes(move) && isLegal(position, toPlay, move)) addRightLine(root, problem, move);
  }
  if (given.every(({ right }) => right)) addWrongLines(root, problem, [...answers, ...firstMoves(given)]);
  return forExport(root);
}
