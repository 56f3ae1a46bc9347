import { PASS, type Point } from '../../../core/board/point.ts';
import { isLegal } from '../../../core/board/rules.ts';
import { ORIENTATIONS } from '../../../core/board/symmetry.ts';
import { bestMove, prepare } from '../../../core/drill/judge.ts';
import { makeTask, momentAfter, type Task } from '../../../core/drill/task.ts';
import { NEW_TRY, type Try } from '../../../core/drill/try.ts';
import type { Problem } from '../../../core/problem/problem.ts';
import { isTrueOfBoard, playMove, readOut } from '../../core/drill/play.ts';
import { quantile, stopwatch, tenths } from '../timing.ts';

/** Plays every move in the area, at the start and after the first exchange, and then follows the hints to the end. */
export function benchLife(problems: readonly Problem[]): void {
  const counts = { right: 0, wrong: 0, unknown: 0, forcing: 0, elsewhere: 0 };
  const faults = {
    'answers not passed': 0,
    'false sentences': 0,
    'hints that do not solve': 0,
    'solutions refused': 0,
  };
  const times = { 'first proof': [] as number[], verdict: [] as number[] };

  function timed<T>(kind: keyof typeof times, work: () => T): T {
    const elapsed = stopwatch();
    const result = work();
    times[kind].push(elapsed().cpu);
    return result;
  }

  function tryAll(task: Task, before: Try): void {
    const { position, toPlay } = momentAfter(task, before.moves);
    const moves: Point[] = [PASS, ...task.enclosure!.area.filter((move) => isLegal(position, toPlay, move))];
    for (const move of moves) {
      const judgement = timed('verdict', () => playMove(task, before, move)).last!;
      counts[judgement.standing]++;
      if (before === NEW_TRY && task.answers.includes(move) && judgement.standing !== 'right')
        faults['answers not passed']++;
      if (!isTrueOfBoard(task, [...before.moves, move], judgement)) faults['false sentences']++;
    }
  }

  for (const [index, problem] of problems.entries()) {
    const task = makeTask(problem, ORIENTATIONS[index % ORIENTATIONS.length]);
    timed('first proof', () => prepare(task));
    let current = NEW_TRY;
    while (current.ending === null) {
      if (current.moves.length <= 2) tryAll(task, current);
      const move = bestMove({ task, moves: current.moves });
      if (move === null) break;
      current = playMove(task, current, move, index);
    }
    if (current.outcome !== 'solved') faults['hints that do not solve']++;
    if (readOut(task, task.line).outcome !== 'solved') faults['solutions refused']++;
  }

  console.log(`Life and death and races: ${problems.length} problems`);
  console.table({ ...counts, ...faults });
  const row = (cpu: number[]) => ({
    count: cpu.length,
    'median CPU ms': tenths(quantile(cpu, 0.5)),
    'p95 CPU ms': tenths(quantile(cpu, 0.95)),
    'most CPU ms': tenths(quantile(cpu, 1)),
  });
  console.table({ 'first proof': row(times['first proof']), verdict: row(times.verdict) });
}
