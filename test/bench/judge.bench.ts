// Plays the pack through the judge. Usage: npm run bench -- judge [how many problems] [--verbose]
import { makeDiagram } from '../../core/board/diagram.ts';
import { makeVertex, type Point } from '../../core/board/point.ts';
import { ORIENTATIONS } from '../../core/board/symmetry.ts';
import { goalOf, successOf } from '../../core/reader/question.ts';
import { readMove } from '../../core/reader/reader.ts';
import { bestMove } from '../../core/drill/advice.ts';
import { judge, type Plea } from '../../core/drill/judge.ts';
import type { Judgement } from '../../core/drill/judgement.ts';
import { makeTask, momentAfter, type Task } from '../../core/drill/task.ts';
import { NEW_TRY, type Try } from '../../core/drill/try.ts';
import { pick, seededRandom, shuffled } from '../../core/random.ts';
import { bundledProblems } from '../../db/pack/index.ts';
import { isGoalReached, isTrueOfBoard, movesNear, playMove } from '../core/drill/trial.ts';
import { quantile, stopwatch, tenths, type Timing } from './timing.ts';

const LINES_A_PROBLEM = 2;
const SLOW_MS = 400;

const isVerbose = process.argv.includes('--verbose');
const sample = Number(process.argv.slice(2).find((word) => /^\d+$/.test(word)) ?? Infinity);
const random = seededRandom(19);
const problems = shuffled(bundledProblems(), random).slice(0, sample);

const counts = new Map<string, number>();
const count = (name: string) => counts.set(name, (counts.get(name) ?? 0) + 1);
const times = new Map<string, Timing[]>();

function show(title: string, task: Task, moves: readonly Point[]) {
  if (!isVerbose) return;
  const line = moves.map((move) => makeVertex(task.position, move)).join(' ');
  console.log(`${title}: ${goalOf(task)}, ${task.toPlay > 0 ? 'Black' : 'White'} plays ${line}`);
  console.log(makeDiagram(task.position, { marked: task.targets, coordinates: true }));
}

function flag(name: string, task: Task, moves: readonly Point[]) {
  count(name);
  show(name, task, moves);
}

function timedJudge(plea: Plea): Judgement {
  const elapsed = stopwatch();
  const judgement = judge(plea);
  const time = elapsed();
  for (const kind of ['all', judgement.standing])
    (times.get(kind) ?? times.set(kind, []).get(kind)!).push(time);
  if (time.cpu > SLOW_MS) show(`${Math.round(time.cpu)} ms for ${judgement.standing}`, plea.task, plea.moves);
  return judgement;
}

function tryFirstMoves(task: Task) {
  for (const move of new Set([...task.answers, ...movesNear(task)])) {
    const judgement = timedJudge({ task, moves: [move], seed: 0 });
    const isRight = task.answers.includes(move);
    count(isRight ? 'right first moves' : 'other first moves');
    if (isRight && judgement.standing !== 'right') flag('right moves failed', task, [move]);
    if (!isRight && judgement.standing === 'right') flag('wrong moves passed', task, [move]);
    if (judgement.standing === 'unknown') flag('unknown', task, [move]);
    if (judgement.standing === 'forcing') flag('answered as forcing', task, [move]);
    if (!isTrueOfBoard(task, [move], judgement)) flag('false sentences', task, [move]);
  }
}

/** Any move near the target that works at `deep` effort, however slow or odd. */
function randomRightMove(task: Task, { moves }: Try): Point | null {
  if (moves.length === 0) return pick(task.answers, random);
  const question = momentAfter(task, moves);
  const works = (move: Point) => readMove(question, move, 'deep').verdict === successOf(goalOf(task));
  return shuffled(movesNear(question), random).find(works) ?? bestMove({ task, moves });
}

function tryRightLine(task: Task, seed: number) {
  let current = NEW_TRY;
  while (current.ending === null && current.outcome === 'open') {
    const move = randomRightMove(task, current);
    if (move === null) break;
    current = playMove(task, current, move, seed, timedJudge);
  }
  count('right lines');
  if (!isGoalReached(task, current)) flag('right lines short of the goal', task, current.moves);
}

for (const problem of problems) {
  tryFirstMoves(makeTask(problem, pick(ORIENTATIONS, random)));
  for (let line = 0; line < LINES_A_PROBLEM; line++)
    tryRightLine(makeTask(problem, pick(ORIENTATIONS, random)), line);
}

const ROWS = [
  'right first moves',
  'right moves failed',
  'other first moves',
  'wrong moves passed',
  'answered as forcing',
  'unknown',
  'false sentences',
  'right lines',
  'right lines short of the goal',
];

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
        'p95 CPU ms': tenths(quantile(cpu, 0.95)),
      };
      return [kind, row];
    }),
  ),
);
