import type { problemsContract } from '../../../core/contract/problems.ts';
import { Fault } from '../../../core/fault.ts';
import type { Handlers, Services } from '../services.ts';
import { runExport } from './export.ts';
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

  services.onStart(async () => {
    await ready();
    reread().catch(services.log);
    // The user may change to a new, empty library, or restore one of an earlier release.
    services.onChanged((topic) => {
      if (topic !== 'problems') return;
      reread().catch(services.log);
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
    'problems.assess': (question, { signal }) => services.engine('assessProblem', question, { signal }),
    'problems.suggestTargets': (input, { signal }) => services.engine('suggestTargets', input, { signal }),

    async 'problems.save'({ question, title, replaces }) {
      const assessment = await services.engine('assessProblem', question);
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

    'problems.export': (request, job) => runExport(services, request, job),
  };
}
