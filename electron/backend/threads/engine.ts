import { drillTasks } from '../drill/tasks.ts';
import { findingsTasks } from '../findings/tasks.ts';
import { libraryTasks } from '../library/tasks.ts';
import { problemsTasks } from '../problems/tasks.ts';
import { reviewTasks } from '../review/tasks.ts';
import type { OperationContext, Performer } from './operations.ts';

const tasks = { ...drillTasks, ...findingsTasks, ...libraryTasks, ...problemsTasks, ...reviewTasks };
export type Tasks = typeof tasks;

const byName: Readonly<Record<string, (input: never, context: OperationContext) => unknown>> = tasks;

export const performTask: Performer = ({ name, input }, context) => byName[name](input as never, context);
