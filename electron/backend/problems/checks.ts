import { setMaxListeners } from 'node:events';
import type { Checks } from '../../../core/contract/problems.ts';
import { makeFaultData } from '../../../core/fault.ts';
import type { Problem } from '../../../core/problem/problem.ts';
import type { Check } from '../../../db/problems/checks.ts';
import type { JobContext, Services } from '../services.ts';

/** Pages hear of the checks after each batch, so in the background it is small. */
const IDLE_BATCH = 4;
/** Enough that the threads seldom wait for each other at the end of a batch. */
const PROBLEMS_A_THREAD = 12;

interface Run extends Pick<JobContext, 'signal'> {
  readonly lane: 'batch' | 'idle';
  readonly onchecked: (done: number, total: number) => void;
}

/** A problem that the reader cannot cope with stays with its file, and does not hold up the rest. */
async function check(services: Services, stored: Problem, { lane, signal }: Run): Promise<Check> {
  const problem = await services.engine('checkKey', stored, { lane, signal }).catch((error: unknown) => {
    if (makeFaultData(error).code === 'cancelled') throw error;
    services.log(error);
    return stored;
  });
  return { key: stored.key, problem };
}

/** Has the reader hear every imported problem that it has not. Each is stored as it ends, so a restart loses little. */
export async function checkProblems(services: Services, run: Run): Promise<void> {
  const { lane, signal, onchecked } = run;
  // Every waiting task listens for the cancel.
  setMaxListeners(0, signal);
  const options = { priority: 'batch', signal } as const;
  const limit = lane === 'idle' ? IDLE_BATCH : PROBLEMS_A_THREAD * services.batchThreads;
  let done = 0;
  for (let stored; (stored = await services.read('uncheckedProblems', limit, options)).length > 0;) {
    const total = done + (await services.read('countUnchecked', null, options));
    if (lane === 'idle') await services.giveWay();
    const checks = stored.map(async (problem) => {
      await services.write('storeCheck', await check(services, problem, run), options);
      onchecked(++done, total);
    });
    await Promise.all(checks);
    services.changed('problems');
  }
}

/** The app's checks, which run whenever there is something to check and `first` is done. */
export function backgroundChecks(
  services: Services,
  first: () => Promise<void>,
): { wake: () => void; status: () => Promise<Checks> } {
  let [isRunning, isWanted, done] = [false, false, 0];
  async function work(): Promise<void> {
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await first();
        await checkProblems(services, { lane: 'idle', signal: services.closing, onchecked: () => done++ });
      }
    } finally {
      [isRunning, done] = [false, 0];
    }
  }
  return {
    wake() {
      isWanted = true;
      if (!isRunning) work().catch(services.log);
    },
    status: async () => ({
      done,
      waiting: await services.read('countUnchecked', null),
    }),
  };
}
