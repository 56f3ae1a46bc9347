import type { problemsContract } from '../../../core/contract/problems.ts';
import { Fault } from '../../../core/fault.ts';
import type { Assessment } from '../../../core/problem/assess.ts';
import type { Sketch } from '../../../core/problem/edit.ts';
import { progressOf } from '../../../core/reader/life/reader.ts';
import type { Handlers, JobContext, Services } from '../services.ts';
import { backgroundChecks, checkProblems } from './checks.ts';
import { exportProblems } from './export.ts';
import { rereadProblems } from './reread.ts';

export function problemsHandlers(services: Services): Handlers<typeof problemsContract> {
  async function takePack(): Promise<void> {
    await services.write('takePack', null);
    services.changed('problems');
  }
  async function updatePack(): Promise<void> {
    if ((await services.read('packState', null)) !== 'current') await takePack();
  }
  // Once a process: two versions of the app on one library must not replace each other's pack without end.
  let updated: Promise<void> | undefined;
  const ready = (): Promise<void> =>
    (updated ??= updatePack().catch((error: unknown) => {
      updated = undefined;
      throw error;
    }));

  let rereading: Promise<void> | undefined;
  const reread = (): Promise<void> =>
    (rereading ??= rereadProblems(services).finally(() => (rereading = undefined)));

  const checks = backgroundChecks(services, reread);

  /** The editor saves what it has just had read, which may have taken seconds. */
  let assessed: { readonly asked: string; readonly assessment: Assessment } | undefined;
  async function assess(sketch: Sketch, { signal, progress }: Partial<JobContext>): Promise<Assessment> {
    const asked = JSON.stringify(sketch);
    const onNodes = (done: number): void => progress?.(progressOf(done, 'normal'));
    if (assessed?.asked === asked) return assessed.assessment;
    const assessment = await services.engine('assessSketch', sketch, { signal, onNodes });
    assessed = { asked, assessment };
    return assessment;
  }

  services.onStart(async () => {
    await ready();
    checks.wake();
    // The user may change to a new, empty library, or restore one of an earlier release.
    services.onChanged((topic) => {
      if (topic !== 'problems') return;
      checks.wake();
      services
        .read('packState', null)
        .then((state) => (state === 'absent' ? takePack() : undefined))
        .catch(services.log);
    });
  });

  return {
    'problems.shelf': () => services.read('problemShelf', null),
    async 'problems.find'(filter) {
      await ready();
      return services.read('findProblems', filter);
    },
    'problems.cards': (ids) => services.read('problemCards', ids),
    'problems.get': (ids) => services.read('getProblems', ids),
    'problems.reread': () => reread().then(() => undefined),
    async 'problems.check'(_, { signal, progress }) {
      await reread();
      await checkProblems(services, {
        lane: 'batch',
        signal,
        onchecked: (done, total) => progress({ done, total }),
      });
    },
    'problems.checks': checks.status,
    'problems.assess': assess,
    'problems.suggestTargets': (input, { signal }) => services.engine('suggestTargets', input, { signal }),

    async 'problems.save'({ sketch, title, replaces }) {
      const assessment = await assess(sketch, {});
      if (assessment.state !== 'works') {
        throw new Fault('problem.unsound', 'The position is not a problem that the reader can judge.');
      }
      const problem = { ...assessment.problem, title: title.trim() || null };
      const saved = await services.write('saveProblem', { problem, replaces });
      services.changed('problems');
      return saved;
    },

    async 'problems.delete'(ids) {
      const deleted = await services.write('deleteProblems', ids);
      services.changed('problems');
      return deleted;
    },

    'problems.export': (request, job) => exportProblems(services, request, job),
  };
}
