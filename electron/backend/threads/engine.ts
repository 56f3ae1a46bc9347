import { drillTasks } from '../drill/tasks.ts';
import { findingsTasks } from '../findings/tasks.ts';
import { libraryTasks } from '../library/tasks.ts';
import { problemsTasks } from '../problems/tasks.ts';
import { reviewTasks } from '../review/tasks.ts';
import { NEXT, type Performer } from './operations.ts';

const tasks = { ...drillTasks, ...findingsTasks, ...libraryTasks, ...problemsTasks, ...reviewTasks };
export type Tasks = typeof tasks;

const byName: Readonly<Record<string, (input: never) => unknown>> = tasks;

const isGenerator = (value: unknown): value is Generator =>
  Object.prototype.toString.call(value) === '[object Generator]';

let generator: Generator | undefined;

export const performTask: Performer = ({ name, input }) => {
  if (name === NEXT) return generator?.next();
  const output = byName[name](input as never);
  if (!isGenerator(output)) return output;
  generator = output;
  return generator.next();
};
