import { watched } from '../../../core/reader/search/watch.ts';
import { drillTasks } from '../drill/tasks.ts';
import { findingsTasks } from '../findings/tasks.ts';
import { katagoTasks } from '../katago/tasks.ts';
import { libraryTasks } from '../library/tasks.ts';
import { problemsTasks } from '../problems/tasks.ts';
import { reviewTasks } from '../review/tasks.ts';
import { storageTasks } from '../storage/tasks.ts';
import { studyTasks } from '../study/tasks.ts';
import { NEXT, type NodeCount, type Performer } from './operations.ts';

const tasks = {
  ...drillTasks,
  ...findingsTasks,
  ...katagoTasks,
  ...libraryTasks,
  ...problemsTasks,
  ...reviewTasks,
  ...storageTasks,
  ...studyTasks,
};
export type Tasks = typeof tasks;

const byName: Readonly<Record<string, (input: never) => unknown>> = tasks;

const isGenerator = (value: unknown): value is Generator =>
  Object.prototype.toString.call(value) === '[object Generator]';

let generator: Generator | undefined;

const performTask: Performer = ({ name, input }) => {
  if (name === NEXT) return generator?.next();
  const output: unknown = Reflect.apply(byName[name], undefined, [input]);
  if (!isGenerator(output)) return output;
  generator = output;
  return generator.next();
};

/** Often enough for a count on the screen to look alive. */
const REPORT_MS = 100;

/** Performs tasks whose searches stop when the flag is raised, and report their nodes meanwhile. */
export const startEngine =
  (cancelFlag: Int32Array, report: (count: NodeCount) => void): Performer =>
  (order) => {
    let reportedAt = performance.now();
    const progress = (nodes: number): void => {
      if (performance.now() - reportedAt < REPORT_MS) return;
      reportedAt = performance.now();
      report({ nodes });
    };
    return watched({ isCancelled: () => Atomics.load(cancelFlag, 0) !== 0, progress }, () =>
      performTask(order),
    );
  };
