import { setMaxListeners } from 'node:events';
import { appendFile, writeFile } from 'node:fs/promises';
import type { FileHandle } from '../../../core/contract/values.ts';
import type { JobContext, Services } from '../services.ts';

/** Each problem's wrong lines are read afresh, so a task this small keeps progress moving and a cancel prompt. */
const PROBLEMS_A_TASK = 4;
/** Enough that the threads seldom wait for each other at the end of a batch. */
const TASKS_A_THREAD = 12;

/** Writes one SGF collection to a temporary file, in the order asked for, reading on every batch thread. */
export async function exportProblems(
  services: Services,
  { ids, name }: { ids: readonly string[]; name: string },
  { signal, progress }: JobContext,
): Promise<FileHandle> {
  // Every waiting task listens for the cancel.
  setMaxListeners(0, signal);
  const { handle, path } = services.handles.temporary(`${name}.sgf`);
  const batchSize = PROBLEMS_A_TASK * TASKS_A_THREAD * services.batchThreads;
  let done = 0;
  try {
    await writeFile(path, '');
    progress({ done, total: ids.length });
    for (let from = 0; from < ids.length; from += batchSize) {
      const problems = await services.read('getProblems', ids.slice(from, from + batchSize), {
        priority: 'batch',
        signal,
      });
      const tasks = Array.from({ length: Math.ceil(problems.length / PROBLEMS_A_TASK) }, async (_, task) => {
        const some = problems.slice(task * PROBLEMS_A_TASK, (task + 1) * PROBLEMS_A_TASK);
        const sgf = await services.engine('problemsAsSgf', some, { lane: 'batch', signal });
        progress({ done: (done += some.length), total: ids.length });
        return sgf;
      });
      await appendFile(path, (await Promise.all(tasks)).join(''));
    }
    return handle;
  } catch (error) {
    await services.handles.release(handle);
    throw error;
  }
}
