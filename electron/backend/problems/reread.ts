import type { Services } from '../services.ts';

/** About a tenth of a second of work, so that the user's own is never long behind it. */
const PROBLEMS_A_TASK = 32;
const TASKS_A_THREAD = 4;

async function inTasks<Input, Output>(
  inputs: readonly Input[],
  task: (some: readonly Input[]) => Promise<Output[]>,
): Promise<Output[]> {
  const tasks = Array.from({ length: Math.ceil(inputs.length / PROBLEMS_A_TASK) }, (_, index) =>
    task(inputs.slice(index * PROBLEMS_A_TASK, (index + 1) * PROBLEMS_A_TASK)),
  );
  return (await Promise.all(tasks)).flat();
}

/**
 * Reads again what an earlier release imported: each stored key, and then each file, for what its keys lost. Every
 * step is stored as it ends, so the work goes on after a restart. Nothing is searched: that is left to the checks.
 */
export async function rereadProblems(services: Services): Promise<void> {
  const { read, write, engine, closing: signal } = services;
  const [reading, writing] = [{ lane: 'batch' }, { priority: 'batch', signal }] as const;
  const limit = PROBLEMS_A_TASK * TASKS_A_THREAD * services.batchThreads;
  for (let stored; (stored = await read('unreadProblems', limit, writing)).length > 0;) {
    await write('storeReread', await inTasks(stored, (some) => engine('rereadKeys', some, reading)), writing);
    services.changed('problems');
  }
  for (let file; (file = await read('unreadFile', null, writing));) {
    const suspects = await read('misstored', await engine('suspectsIn', file, reading), writing);
    const corrections = await inTasks(suspects, (some) => engine('correctSuspects', some, reading));
    await write('storeCorrections', { original: file.original, corrections }, writing);
    if (corrections.length > 0) services.changed('problems');
  }
}
