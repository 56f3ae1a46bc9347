// Plays the pack through the judge, with GNU Go as the referee: where the two differ, the fight is played out.
// Usage: npm run bench -- judge [how many problems | their ids] [--verbose] [--life]
import { Referee } from '../../build/pack/gnugo.ts';
import { chainsAt } from '../../core/board/chain.ts';
import { COLOURS } from '../../core/board/colour.ts';
import { makeDiagram } from '../../core/board/diagram.ts';
import { makeVertex, PASS, type Point } from '../../core/board/point.ts';
import { play } from '../../core/board/rules.ts';
import { ORIENTATIONS } from '../../core/board/symmetry.ts';
import { bestMove } from '../../core/drill/judge.ts';
import { makeTask, momentAfter, type Task } from '../../core/drill/task.ts';
import { NEW_TRY, type Try } from '../../core/drill/try.ts';
import type { SearchProblem } from '../../core/problem/problem.ts';
import { pick, seededRandom, shuffled } from '../../core/random.ts';
import { goalOf, successOf } from '../../core/reader/question.ts';
import { readMove } from '../../core/reader/reader.ts';
import { bundledProblems } from '../../db/pack/index.ts';
import { isGoalReached, isTrueOfBoard, movesNear, playMove, readOut } from '../core/drill/play.ts';
import { shapeProblem, UNSETTLED } from '../core/drill/shapes.ts';
import { gnugo } from '../support/shared.ts';
import { benchLife } from './judge/life.ts';
import { quantile, stopwatch, tenths, type Timing } from './timing.ts';

/** Steps from the target within which every first move is tried. A knight's move is three. */
const REACH = 3;
/** A fight that is played out for this many moves without a capture is an escape. */
const LONGEST_FIGHT = 100;

const ROWS = [
  'answers',
  'answers not passed',
  'other first moves',
  'failed',
  'failed, against GNU Go’s opinion',
  'failed, and the refutation broke when played out',
  'passed',
  'passed, against GNU Go’s opinion',
  'passed, and lost when played out',
  'left unjudged',
  'left unjudged, though GNU Go fails it',
  'answered as forcing',
  'false sentences',
  'hints refuted',
  'solutions refused in reading practice',
  'right lines',
  'right lines short of the goal',
] as const;

const sample = Number(process.argv.slice(2).find((word) => /^\d+$/.test(word)) ?? Infinity);
const isNamed = ({ id }: SearchProblem) => process.argv.includes(id);
const chosen = (all: SearchProblem[]) =>
  bundledProblems().some(isNamed) ? all.filter(isNamed) : shuffled(all, seededRandom(19)).slice(0, sample);

const shapes = UNSETTLED.flatMap((name) => COLOURS.map((toPlay) => shapeProblem(name, toPlay)));
const groups = chosen([...shapes, ...bundledProblems().filter(({ enclosure }) => enclosure)]);
if (groups.length > 0) benchLife(groups);
if (process.argv.includes('--life')) process.exit(0);

if (!gnugo) {
  console.log('The rest of the judge’s benchmark is skipped: GNU Go, its referee, is absent.');
  process.exit(0);
}

const referee = new Referee(gnugo);
const isVerbose = process.argv.includes('--verbose');
const problems = chosen(bundledProblems().filter(({ enclosure }) => !enclosure));
const counts = new Map<string, number>();
const times = new Map<string, Timing[]>();

const count = (name: (typeof ROWS)[number]) => counts.set(name, (counts.get(name) ?? 0) + 1);

function flag(name: (typeof ROWS)[number], task: Task, moves: readonly Point[]) {
  count(name);
  if (!isVerbose) return;
  const line = moves.map((move) => makeVertex(task.position, move)).join(' ');
  console.log(`${name}: ${goalOf(task)}, ${task.toPlay > 0 ? 'Black' : 'White'} plays ${line}`);
  console.log(makeDiagram(task.position, { marked: task.targets, coordinates: true }));
}

function timedMove(task: Task, before: Try, move: Point, seed = 0): Try {
  const elapsed = stopwatch();
  const after = playMove(task, before, move, seed);
  const time = elapsed();
  for (const kind of ['all', after.last!.standing])
    (times.get(kind) ?? times.set(kind, []).get(kind)!).push(time);
  return after;
}

/** GNU Go's move that wins the fight for the side to play, or null if it sees none. */
async function refereesMove(task: Task, moves: readonly Point[]): Promise<Point | null> {
  const question = momentAfter(task, moves);
  const { position, toPlay, targets } = question;
  const isAttack = goalOf(question) === 'capture';
  const found: (Point | null)[] = [];
  for (const target of targets)
    found.push(await referee.move(position, isAttack ? 'attack' : 'defend', target));
  const legal = found.flatMap((move) =>
    move === null ? [] : play(position, toPlay, move).legal ? move : PASS,
  );
  if (isAttack || targets.length === 1) return legal.find((move) => move !== PASS) ?? legal.at(0) ?? null;
  // It saves one chain at a time, so a defence of several is one after which it can attack none.
  const liberties = chainsAt(position, targets).flatMap((chain) => chain.liberties);
  for (const move of new Set([...legal, ...liberties]))
    if (play(position, toPlay, move).legal && (await refereesMove(task, [...moves, move])) === null)
      return move;
  return null;
}

/** GNU Go takes the student's place and plays on against the drill, with the hint where it sees nothing. */
async function playOn(task: Task, start: Try): Promise<Try> {
  let current = start;
  while (current.ending === null && current.moves.length < LONGEST_FIGHT) {
    const own = await refereesMove(task, current.moves);
    const move = own ?? bestMove({ task, moves: current.moves });
    if (move === null) break;
    current = playMove(task, current, move);
    if (own === null && current.last!.standing === 'wrong') flag('hints refuted', task, current.moves);
  }
  return current;
}

/** The hints take the student's place, and GNU Go the opponent's. Returns the line if GNU Go wins. */
async function lossAgainstReferee(task: Task, first: Point): Promise<Point[] | null> {
  const moves = [first];
  while (moves.length < LONGEST_FIGHT && !momentAfter(task, moves).isDecided) {
    const isStudents = moves.length % 2 === 0;
    const move = isStudents ? bestMove({ task, moves }) : await refereesMove(task, moves);
    if (move === null) return isStudents ? moves : null;
    moves.push(move);
  }
  return momentAfter(task, moves).isDecided === (goalOf(task) === 'capture') ? null : moves;
}

async function tryFirstMove(task: Task, move: Point) {
  const after = timedMove(task, NEW_TRY, move);
  const { standing } = after.last!;
  const isAnswer = task.answers.includes(move);
  count(isAnswer ? 'answers' : 'other first moves');
  if (isAnswer && standing !== 'right') flag('answers not passed', task, [move]);
  if (!isTrueOfBoard(task, [move], after.last!)) flag('false sentences', task, [move]);
  if (standing === 'forcing') count('answered as forcing');
  if (momentAfter(task, [move]).isDecided) return;

  const hasRefutation = (await refereesMove(task, [move])) !== null;
  if (standing === 'unknown') count('left unjudged');
  if (standing === 'unknown' && hasRefutation) count('left unjudged, though GNU Go fails it');
  if (standing === 'right') {
    count('passed');
    if (hasRefutation) count('passed, against GNU Go’s opinion');
    const loss = hasRefutation ? await lossAgainstReferee(task, move) : null;
    if (loss) flag('passed, and lost when played out', task, loss);
  }
  if (standing === 'wrong') {
    count('failed');
    if (!hasRefutation && !after.isKo) flag('failed, against GNU Go’s opinion', task, after.moves);
    if (after.ending !== null || (await refereesMove(task, after.moves)) === null) return;
    const end = await playOn(task, after);
    if (end.ending === 'won') flag('failed, and the refutation broke when played out', task, end.moves);
  }
}

/** Plays any moves near the target that work at `deep` effort, however slow or odd. */
function tryRightLine(task: Task, seed: number) {
  const random = seededRandom(seed);
  let current = timedMove(task, NEW_TRY, pick(task.answers, random), seed);
  while (current.ending === null && current.outcome === 'open') {
    const question = momentAfter(task, current.moves);
    const works = (move: Point) => readMove(question, move, 'deep').verdict === successOf(goalOf(task));
    const move =
      shuffled(movesNear(question), random).find(works) ?? bestMove({ task, moves: current.moves });
    if (move === null) break;
    current = timedMove(task, current, move, seed);
  }
  count('right lines');
  if (!isGoalReached(task, current)) flag('right lines short of the goal', task, current.moves);
}

for (const [index, problem] of problems.entries()) {
  const task = makeTask(problem, ORIENTATIONS[index % ORIENTATIONS.length]);
  for (const move of new Set([...task.answers, ...movesNear(task, REACH)])) await tryFirstMove(task, move);
  if (readOut(task, task.line).outcome !== 'solved')
    flag('solutions refused in reading practice', task, task.line);
  tryRightLine(task, index);
}
referee.close();

console.log(`The judge, on ${problems.length} of the pack's ${bundledProblems().length} problems`);
console.table(Object.fromEntries(ROWS.map((name) => [name, { count: counts.get(name) ?? 0 }])));
console.table(
  Object.fromEntries(
    [...times].map(([kind, all]) => {
      const [wall, cpu] = [all.map((time) => time.wall), all.map((time) => time.cpu)];
      const row = {
        verdicts: all.length,
        'median ms': tenths(quantile(wall, 0.5)),
        'p95 ms': tenths(quantile(wall, 0.95)),
        'most ms': tenths(quantile(wall, 1)),
        'median CPU ms': tenths(quantile(cpu, 0.5)),
        'p95 CPU ms': tenths(quantile(cpu, 0.95)),
      };
      return [kind, row];
    }),
  ),
);
