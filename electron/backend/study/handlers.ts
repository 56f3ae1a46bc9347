import type { studyContract } from '../../../core/contract/study.ts';
import type { Handlers, Services } from '../services.ts';

export function studyHandlers({ read, write, changed, settings }: Services): Handlers<typeof studyContract> {
  const announce = (): void => changed('attempts');
  return {
    'study.overview': (now) => read('studyOverview', { now, amount: settings().dailyAmount }),
    'study.deal': (input) =>
      read('dealProblem', { ...input, amount: settings().dailyAmount, guest: settings().guest }),
    'study.record': (attempt) =>
      settings().guest ? undefined : write('recordAttempt', attempt).then(announce),
    'study.suspend': (input) => write('suspendProblem', input).then(announce),
    'study.progress': (now) => read('studyProgress', { now, amount: settings().dailyAmount }),
    'study.history': () => read('historyCsv', null),
    'study.rebuild': () => write('rebuildStudy', null).then(announce),
  };
}
