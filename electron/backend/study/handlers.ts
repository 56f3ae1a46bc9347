import type { studyContract } from '../../../core/contract/study.ts';
import type { Moment } from '../../../core/study/day.ts';
import type { Handlers, Services } from '../services.ts';

export function studyHandlers({ read, write, changed, settings }: Services): Handlers<typeof studyContract> {
  const announce = (): void => changed('attempts');

  async function planAt(now: Moment): Promise<{ now: Moment; amount: number }> {
    if (await read('hasClockJumped', now)) await write('noteDate', now);
    return { now, amount: settings().dailyAmount };
  }

  return {
    'study.overview': async (now) => read('studyOverview', await planAt(now)),
    'study.deal': async (input) =>
      read('dealProblem', { ...input, ...(await planAt(input.now)), guest: settings().guest }),
    'study.course': async ({ now, category }) =>
      read('studyCourse', { ...(await planAt(now)), category, guest: settings().guest }),
    'study.record': (attempt) =>
      settings().guest ? undefined : write('recordAttempt', attempt).then(announce),
    'study.suspend': (input) => write('suspendProblems', input).then(announce),
    'study.progress': async (now) => read('studyProgress', await planAt(now)),
    'study.history': () => read('historyCsv', null),
    'study.rebuild': () => write('rebuildStudy', null).then(announce),
  };
}
