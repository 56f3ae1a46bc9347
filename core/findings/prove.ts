import { adjacentChains, chainAt, chainsAt } from '../board/chain.ts';
import { opposite } from '../board/colour.ts';
import { distance, neighbours, PASS, type Point } from '../board/point.ts';
import { isSettled, poseProblem } from '../problem/assess.ts';
import { digest, setupId } from '../problem/id.ts';
import { targetStones, type SearchProblem } from '../problem/problem.ts';
import { lifeQuestion } from '../reader/life/enclose.ts';
import { lifeMainLine } from '../reader/life/line.ts';
import { isLifeQuestion, type LifeQuestion } from '../reader/life/question.ts';
import { LifeReader } from '../reader/life/reader.ts';
import { solveLife } from '../reader/life/solve.ts';
import { lineFor } from '../reader/line.ts';
import { goalOf, successOf, type Question } from '../reader/question.ts';
import { questionAfter, read, readMove, SAFE_LIBERTIES, type Purpose } from '../reader/reader.ts';
import { solve } from '../reader/solve.ts';
import type { Appraisal, Finding, FoundProblem, Kind } from './finding.ts';
import { isSparse, stepsFrom, stonesTurned, TRY_STEPS, type Turn } from './turns.ts';

/** A move that a source of judgement blames. */
export interface Suspicion {
  /** The stones, of either colour, whose owner changed for the worse. */
  readonly stones: readonly Point[];
  readonly stake: number;
  /** The source's own better moves, the best first. A proof shows the first of them that works. */
  readonly best: readonly Point[];
}

/** The stones whose owner a turn changed for the worse, by what was thought before and after it. */
export const turnedStones = (turn: Turn, before: Appraisal, after: Appraisal): Point[] =>
  stonesTurned(turn.before, turn.colour, before, after);

/** Fewer stones than this are no group, and no side in a race. */
const FEWEST_IN_GROUP = 3;
/** Of the chains that changed hands, so many of the largest are asked about. */
const CHAINS_ASKED = 3;

const isOwn = ({ before, colour }: Turn, [stone]: readonly Point[]): boolean =>
  before.cells[stone] === colour;

function groupKind(turn: Turn, stones: readonly Point[]): Kind {
  if (stones.length === 0) return 'pointsLost';
  if (stones.length < FEWEST_IN_GROUP) return isOwn(turn, stones) ? 'stonesLost' : 'captureMissed';
  if (!isOwn(turn, stones)) return 'killMissed';
  return stepsFrom(turn, stones) <= TRY_STEPS ? 'groupDied' : 'leftToDie';
}

/** The stones of the colour that has more of them, the player's if there is no telling. */
export function mainStones({ before, colour }: Turn, stones: readonly Point[]): Point[] {
  const own = stones.filter((stone) => before.cells[stone] === colour);
  return 2 * own.length >= stones.length ? own : stones.filter((stone) => !own.includes(stone));
}

/** Stones as near each other as a knight's move belong to one fight. */
const LINK_STEPS = 3;

/** The largest cluster of some stones. Strays elsewhere on the board are no part of its story. */
function largestCluster({ before }: Turn, stones: readonly Point[]): Point[] {
  const left = new Set(stones);
  let largest = new Set<Point>();
  for (const first of left) {
    const cluster = new Set([first]);
    for (const stone of cluster) {
      for (const other of left)
        if (distance(before, stone, other) <= LINK_STEPS && left.delete(other)) cluster.add(other);
    }
    if (cluster.size > largest.size) largest = cluster;
  }
  return stones.filter((stone) => largest.has(stone));
}

/** The mark for a suspicion that the reader has not proved. */
export function estimateMistake(turn: Turn, { stones: turned, stake, best }: Suspicion): Finding {
  const { number: move, colour, point: played } = turn;
  const stones = largestCluster(turn, mainStones(turn, turned));
  const kind = groupKind(turn, stones);
  const line = best.slice(0, 1);
  return { kind, move, colour, played, answers: best, line, stones, stake, proved: false, question: null };
}

export const purposeOf = ({ position }: Question): Purpose => (isSparse(position) ? 'normal' : 'blame');

type Proof = Pick<Finding, 'kind' | 'answers' | 'line' | 'stones' | 'question'>;

/** Whether the target's success, with these moves played, leaves a large chain beside it caught instead. */
function isRace(question: Question, success: Question): boolean {
  const [target] = chainsAt(question.position, question.targets);
  const rivals = adjacentChains(question.position, target).filter(
    ({ stones, liberties }) => stones.length >= FEWEST_IN_GROUP && liberties.length > 1,
  );
  const isCaught = (stone: Point): boolean =>
    success.position.cells[stone] !== 0 &&
    read({ ...success, targets: [stone] }, 'scan-group').verdict === 'captures';
  return target.liberties.length > 1 && rivals.some(({ stones }) => isCaught(stones[0]));
}

function captureKind(turn: Turn, question: Question, answer: Point): Kind {
  const { position, targets, toPlay } = question;
  const isEscape = goalOf(question) === 'escape';
  if (targets.length > 1) return isEscape ? 'stonesLost' : 'doubleAtariMissed';
  const success = questionAfter(question, isEscape ? answer : turn.point);
  if (success && isRace(question, success)) return 'raceLost';
  if (!isEscape) return 'captureMissed';
  const [target] = chainsAt(position, targets);
  const friends = chainsAt(position, neighbours(position, answer)).filter(({ colour }) => colour === toPlay);
  const isJoint = friends.length > 1 && target.liberties.includes(answer) && target.liberties.length > 1;
  return isJoint ? 'cutAllowed' : 'stonesLost';
}

/** Nearly any other move would have done, so the question is the opponent's: to punish this one. */
const selfAtari = (
  turn: Turn,
  stones: readonly Point[],
  question: Question,
  line: readonly Point[],
): Proof | null =>
  stepsFrom(turn, stones) === 1 && line.length > 0
    ? { kind: 'selfAtari', answers: [], line: [turn.point, ...line], stones, question }
    : null;

function proveCapture(turn: Turn, question: Question, best: readonly Point[]): Proof | null {
  const goal = goalOf(question);
  const success = successOf(goal);
  const works = (move: Point): boolean => readMove(question, move, purposeOf(question)).verdict === success;
  if (read(question, 'quick').verdict !== success) return null;
  const failure = readMove(question, turn.point, purposeOf(question)).verdict;
  if (failure !== (goal === 'capture' ? 'escapes' : 'captures')) return null;
  const stones = targetStones(question);
  if (goal === 'escape' && works(PASS)) {
    const punishing = questionAfter(question, turn.point);
    return punishing && selfAtari(turn, stones, punishing, lineFor(punishing, failure, 'quick'));
  }
  const favourite = best.find(works);
  const line = favourite === undefined ? lineFor(question, success, 'quick') : lineAfter(question, favourite);
  if (line.length === 0 || line[0] === PASS || !works(line[0])) return null;
  return { kind: captureKind(turn, question, line[0]), answers: line.slice(0, 1), line, stones, question };
}

function lineAfter(question: Question, move: Point): Point[] {
  const next = questionAfter(question, move);
  return [move, ...(next ? lineFor(next, successOf(goalOf(question)), 'quick') : [])];
}

function proveLife(turn: Turn, asked: Question, best: readonly Point[]): Proof | null {
  const question = lifeQuestion(asked);
  if (!question) return null;
  const reader = new LifeReader(question, 'quick');
  if (reader.outcome('blame') !== 'win' || reader.outcomeOf(turn.point, 'blame') !== 'loss') return null;
  const stones = targetStones(question);
  if (isOwn(turn, stones) && reader.outcomeOf(PASS, 'blame') === 'win') {
    const punishing: LifeQuestion = { ...question, position: turn.after, toPlay: opposite(turn.colour) };
    return selfAtari(
      turn,
      stones,
      punishing,
      reader.after([turn.point], () => lifeMainLine(reader)),
    );
  }
  const line = lifeMainLine(
    reader,
    best.find((move) => move !== PASS && reader.outcomeOf(move, 'blame') === 'win'),
  );
  const kind = question.enclosure.isRace ? 'raceLost' : groupKind(turn, stones);
  return line.length > 0 ? { kind, answers: line.slice(0, 1), line, stones, question } : null;
}

/**
 * Asks the reader about the stones. Null unless it proves that the move threw their fight away. It asks about the
 * largest chains in turn, or about the given `subjects`, each a chain or the two of a double atari.
 */
export function proveMistake(
  turn: Turn,
  { stones, stake, best }: Suspicion,
  subjects?: readonly (readonly Point[])[],
): Finding | null {
  const { number: move, colour, point: played, before: position } = turn;
  if (!turn.isLegal) return null;
  const largest = chainsAt(position, stones).toSorted((a, b) => b.stones.length - a.stones.length);
  for (const [i, targets] of (
    subjects ?? largest.slice(0, CHAINS_ASKED).map(({ stones: [first] }) => [first])
  ).entries()) {
    const asked = { position, toPlay: colour, targets };
    const isShort = chainsAt(position, targets).every(({ liberties }) => liberties.length <= SAFE_LIBERTIES);
    // Smaller chains are mostly of the same group, or of its rival, so its life is asked only once.
    const proof =
      (isShort ? proveCapture(turn, asked, best) : null) ?? (i === 0 ? proveLife(turn, asked, best) : null);
    if (proof) return { ...proof, move, colour, played, stake, proved: true };
  }
  return null;
}

/** Whether the reader proves the stones dead even when their owner had the best of the turn: his to play. */
export function wereDeadAnyway(turn: Turn, stones: readonly Point[]): boolean {
  const [{ colour, stones: largest }] = chainsAt(turn.before, stones).toSorted(
    (a, b) => b.stones.length - a.stones.length,
  );
  const position = colour === turn.colour ? turn.before : turn.after;
  if (!chainAt(position, largest[0])) return true;
  const question = lifeQuestion({ position, toPlay: colour, targets: [largest[0]] });
  return question !== null && new LifeReader(question, 'quick').outcome('blame') === 'loss';
}

/** The one place where a mark becomes a drill. Null for an estimate, and where there is nothing to find. */
function problemOf({ question, kind }: Finding): SearchProblem | null {
  if (!question) return null;
  // Stones that ran in vain or filled their own eye may be past saving, and then any move will do.
  const isPunishment = kind === 'selfAtari' || kind === 'vainLadder';
  if (isLifeQuestion(question)) {
    const reader = new LifeReader(question, 'quick');
    if (reader.outcome() !== 'win' || (!isPunishment && reader.outcomeOf(PASS) === 'win')) return null;
    const solution = solveLife(reader);
    return solution.moves.length > 0 ? poseProblem(question, solution) : null;
  }
  if (!isPunishment && isSettled(question, 'quick')) return null;
  const solution = solve(question, 'quick');
  const works = solution.verdict === successOf(goalOf(question)) && solution.moves.length > 0;
  return works ? poseProblem(question, solution) : null;
}

/** Makes a finding ready for the library, with every answer that its problem has. */
export function withProblem({ before, colour, point }: Turn, finding: Finding): FoundProblem {
  const problem = problemOf(finding);
  const id = problem?.id ?? digest(`${setupId({ position: before, toPlay: colour })}:${point}`);
  const others = finding.answers.length > 0 ? (problem?.answers ?? []) : [];
  return { ...finding, answers: [...new Set([...finding.answers, ...others])], id, problem };
}
