import { once } from 'node:events';
import type { FoundFile, katagoContract } from '../../../core/contract/katago.ts';
import type { FileHandle } from '../../../core/contract/values.ts';
import type { Handlers, Services } from '../services.ts';
import { Analyst } from './analyst.ts';
import { isFile } from './engine.ts';
import { faults } from './faults.ts';
import { findKataGo } from './setup.ts';

export function katagoHandlers(services: Services, folder: string): Handlers<typeof katagoContract> {
  const analyst = new Analyst(services, folder);
  const offer = (path: string): FoundFile => ({ path, file: services.handles.issue(path) });

  /** A temporary file holds what the page sent, which must never be run. */
  async function pathOf(handle: FileHandle | null): Promise<string | null> {
    if (!handle) return null;
    const { path, name, isTemporary } = services.handles.resolve(handle);
    if (isTemporary || !(await isFile(path))) throw faults.notChosen(name);
    return path;
  }

  return {
    'katago.status': async () => ({ queue: await services.read('katagoQueue', null), ...analyst.status }),
    'katago.find': async () =>
      (await findKataGo()).map(({ source, program, network }) => ({
        source,
        program: offer(program),
        network: network === null ? null : offer(network),
      })),
    'katago.setUp': async ({ program, network, visits }) =>
      analyst.setUp({
        ...(program !== undefined && { program: await pathOf(program) }),
        ...(network !== undefined && { network: await pathOf(network) }),
        ...(visits !== undefined && { visits }),
      }),
    'katago.test': (_, { signal }) => analyst.test(signal),
    'katago.retry': () => analyst.retry(),

    'katago.ofGame': (input) => services.read('katagoReview', input),
    async 'katago.want'(input) {
      await services.write('wantKatago', input);
      if (input.isWanted) analyst.retry();
      else analyst.reconsider();
    },
    async 'katago.follow'({ game }, { signal, part }) {
      const unfollow = analyst.follow({ game, hear: (key, analysis) => part({ [key]: analysis }) });
      try {
        part(await services.read('katagoAnalyses', { game }));
        if (!signal.aborted) await once(signal, 'abort');
        return null;
      } finally {
        unfollow();
      }
    },
    'katago.look': ({ game, ...stop }, { signal, part }) =>
      analyst.look(stop, game, { signal, onReport: part }),

    'katago.queueMine': (input) => services.write('queueMyGames', input).then(() => analyst.retry()),
    'katago.pause': (input) => services.write('pauseKatago', input).then(() => analyst.reconsider()),
  };
}
