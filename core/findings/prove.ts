import { chainsAt } from '../board/chain.ts';
import { opposite } from '../board/colour.ts';
import { distance, PASS, type Point } from '../board/point.ts';
import { assess } from '../problem/assess.ts';
import { digest, setupId } from '../problem/id.ts';
import type { SearchProblem } from '../problem/problem.ts';
import { lifeQuestion } from '../reader/life/enclose.ts';
import { mainLine } from '../reader/life/line.ts';
import { isLifeQuestion } from '../reader/life/question.ts';
import { LifeReader } from '../reader/life/reader.ts';
import { goalOf, successOf, type Question } from '../reader/question.ts';
import { read, readMove, SAFE_LIBERTIES } from '../reader/reader.ts';
import { solve } from '../reader/solve.ts';
import type { Appraisal, Finding, FoundProblem, Kind } from './finding.ts';
import type { Turn } from './turns.ts';

/** A move that a source of judgement blames. */
export interface Suspicion {
  /** The stones, of either colour, whose owner changed for the worse. */
  readonly stones: readonly Point[];
  readonly stake: number;
  /** The source's own better moves, the best first. */
  readonly best: readonly Point[];
}

/** A stone has changed hands if its ownership moves by this much, of 200. */
const TURNED = 80;
/** A move this near some stones is a try at their fight. */
const TRY_STEPS = 2;

/** The stones whose owner a turn changed for the worse, by what was thought before and after it. */
export const turnedStones = (
  { colour, before: { cells } }: Turn,
  before: Appraisal,
  after: Appraisal,
): Point[] =>
  [...cells.keys()].filter(
    (point) => cells[point] && colour * (before.ownership[point] - after.ownership[point]) >= TURNED,
  );

function groupKind({ colour, point, before }: Turn, stones: readonly Point[]): Kind {
  if (stones.length === 0) return 'pointsLost';
  if (before.cells[stones[0]] === opposite(colour)) return 'killMissed';
  const isTry = point !== PASS && stones.some((stone) => distance(before, stone, point) <= TRY_STEPS);
  return isTry ? 'groupDied' : 'leftToDie';
}

/** The mark for a suspicion that the reader has not proved. */
export function estimateMistake(turn: Turn, { stones: turned, stake, best }: Suspicion): Finding {
  const { number: move, colour, point: played, before } = turn;
  const own = turned.filter((stone) => before.cells[stone] === colour);
  const stones = 2 * own.length >= turned.length ? own : turned.filter((stone) => !own.includes(stone));
  const kind = groupKind(turn, stones);
  const line = best.slice(0, 1);
  return { kind, move, colour, played, answers: best, line, stones, stake, proved: false, question: null };
}

type Proof = Pick<Finding, 'kind' | 'answers' | 'line' | 'stones' | 'question'>;

function proveCapture(turn: Turn, question: Question): Proof | null {
  const goal = goalOf(question);
  if (read(question, 'quick').verdict !== successOf(goal)) return null;
  if (readMove(question, turn.point, 'blame').verdict !== (goal === 'capture' ? 'escapes' : 'captures'))
    return null;
  const { moves: answers, line } = solve(question, 'quick');
  const { stones } = chainsAt(turn.before, question.targets)[0];
  const kind = goal === 'capture' ? 'captureMissed' : 'stonesLost';
  return answers.length > 0 ? { kind, answers, line, stones, question } : null;
}

function proveLife(turn: Turn, asked: Question): Proof | null {
  const question = lifeQuestion(asked);
  if (!question) return null;
  const reader = new LifeReader(question, 'quick');
  if (reader.outcome() !== 'win' || reader.outcomeOf(turn.point) !== 'loss') return null;
  const line = mainLine(reader);
  const stones = chainsAt(turn.before, question.targets).flatMap((chain) => chain.stones);
  const kind = question.enclosure.isRace ? 'raceLost' : groupKind(turn, stones);
  return line.length > 0 ? { kind, answers: line.slice(0, 1), line, stones, question } : null;
}

/** Asks the reader about the stones. Null unless it proves that the move threw their fight away. */
export function proveMistake(turn: Turn, { stones, stake }: Suspicion): Finding | null {
  const { number: move, colour, point: played, before: position } = turn;
  if (!turn.isLegal) return null;
  const chains = chainsAt(position, stones).toSorted((a, b) => b.stones.length - a.stones.length);
  for (const chain of chains.slice(0, 2)) {
    const asked = { position, toPlay: colour, targets: [chain.stones[0]] };
    const proof =
      (chain.liberties.length < SAFE_LIBERTIES ? proveCapture(turn, asked) : null) ?? proveLife(turn, asked);
    if (proof) return { ...proof, move, colour, played, stake, proved: true };
  }
  return null;
}

/** The one place where a mark becomes a drill. Null for an estimate, and for what the drill cannot judge. */
function problemOf({ question }: Finding): SearchProblem | null {
  if (!question || isLifeQuestion(question)) return null;
  const assessment = assess(question);
  return assessment.state === 'works' ? assessment.problem : null;
}

/** Makes a finding ready for the library. */
export function withProblem({ before, colour, point }: Turn, finding: Finding): FoundProblem {
  const problem = problemOf(finding);
  const id = problem?.id ?? digest(`${setupId({ position: before, toPlay: colour })}:${point}`);
  return { ...finding, id, problem };
}
