import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { contract } from '../../core/api.ts';
import { TOPICS, type Notice, type Topic } from '../../core/contract/messages.ts';
import { makeFaultData } from '../../core/fault.ts';
import { appHandlers } from './app/handlers.ts';
import type { Dialogs } from './app/dialogs.ts';
import { Preferences } from './app/preferences.ts';
import { dataFolder } from './data-folder.ts';
import { Dispatcher, type Connection } from './dispatcher.ts';
import { drillHandlers } from './drill/handlers.ts';
import { findingsHandlers } from './findings/handlers.ts';
import { Handles } from './handles.ts';
import { libraryHandlers } from './library/handlers.ts';
import { appendToLog } from './log.ts';
import { problemsHandlers } from './problems/handlers.ts';
import { reviewHandlers } from './review/handlers.ts';
import type { Client, Handlers, Services } from './services.ts';
import { studyHandlers } from './study/handlers.ts';
import { cancelled, Pool } from './threads/pool.ts';
import { Store } from './threads/store.ts';
import { stream } from './threads/stream.ts';
import { throttle } from './throttle.ts';

/** At least two, so that a background scan never holds up a batch; more than six outrun the one writer. */
const BATCH_THREADS = Math.min(Math.max(availableParallelism() - 1, 2), 6);
/** Enough for a game's graph, and little enough that playback cannot put a scan off for ever. */
const GIVE_WAY_MS = 4000;
const OTHER_WRITERS_POLL_MS = 1500;

export interface BackendOptions {
  /** The built worker bundle. */
  readonly workerFile: string;
  readonly folder?: string;
  /** Replaces the library that the settings name. */
  readonly library?: string;
  readonly dialogs?: Dialogs;
}

export interface Backend extends Client, Pick<Services, 'handles' | 'settings' | 'onChanged'> {
  /** Opens the library and starts the background work. The app does this; the command does not. */
  start(): Promise<void>;
  connect(page: (notice: Notice) => void): Connection;
  close(): Promise<void>;
}

export function createBackend({
  workerFile,
  folder = dataFolder(),
  library,
  dialogs,
}: BackendOptions): Backend {
  const preferences = new Preferences(folder);
  const store = new Store(workerFile, library ?? preferences.library);
  const userPool = new Pool(workerFile, { role: 'engine' });
  const batchPool = new Pool(workerFile, { role: 'engine' }, BATCH_THREADS);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const starters: Parameters<Services['onStart']>[0][] = [];
  const stoppers: Parameters<Services['onClose']>[0][] = [];
  const listeners: ((topic: Topic) => void)[] = [];
  const announcers = new Map(
    TOPICS.map((topic) => [topic, throttle(() => dispatcher.broadcast({ type: 'changed', topic }))]),
  );

  // Threads and the dispatcher deal in unknown values; `Services` states what each name takes and gives.
  const services: Services = {
    call: (name, ...[input]) => dispatcher.ask(name, input) as never,
    run: (name, input, context) => dispatcher.ask(name, input, context) as never,
    engine: (name, input, { lane = 'user', ...options } = {}) =>
      (lane === 'user' ? userPool : batchPool).run({ name, input }, { priority: lane, ...options }) as never,
    giveWay: () => userPool.lull(GIVE_WAY_MS),
    stream: (name, input, { signal = closing.signal } = {}) =>
      stream(workerFile, { name, input }, signal) as never,
    batchThreads: BATCH_THREADS,
    read: (name, input, options) => store.run('reader', name, input, options) as never,
    write: (name, input, options) => store.run('writer', name, input, options) as never,
    libraryFile: () => store.file,
    replaceLibrary: (work) => store.whileClosed(work).finally(() => services.changed(...TOPICS)),
    changed(...topics) {
      for (const topic of topics) {
        for (const listener of listeners) listener(topic);
        announcers.get(topic)?.request();
      }
    },
    onChanged: (listener) => void listeners.push(listener),
    handles: new Handles(),
    settings: () => preferences.settings,
    onStart: (start) => void starters.push(start),
    onClose: (stop) => void stoppers.push(stop),
    closing: closing.signal,
    log(error) {
      if (!closing.signal.aborted && makeFaultData(error).code !== 'cancelled') appendToLog(folder, error);
    },
  };

  const handlers: Handlers<typeof contract> = {
    ...appHandlers(services, preferences, dialogs),
    ...problemsHandlers(services),
    ...libraryHandlers(services),
    ...findingsHandlers(services),
    ...reviewHandlers(services),
    ...drillHandlers(services),
    ...studyHandlers(services),
  };
  const dispatcher = new Dispatcher(contract, handlers, services.log);

  async function watchOtherWriters(): Promise<void> {
    let known = await store.dataVersion();
    const timer = setInterval(() => {
      store.dataVersion().then((version) => {
        if (version !== known) services.changed(...TOPICS);
        known = version;
      }, services.log);
    }, OTHER_WRITERS_POLL_MS);
    services.onClose(() => clearInterval(timer));
  }

  async function close(): Promise<void> {
    closing.abort();
    await Promise.allSettled([dispatcher.close(), userPool.close(), batchPool.close()]);
    await Promise.allSettled(stoppers.map(async (stop) => stop()));
    await store.close(cancelled());
    await services.handles.close();
  }

  let closed: Promise<void> | undefined;
  const { call, run, handles, settings, onChanged } = services;
  return {
    call,
    run,
    handles,
    settings,
    onChanged,
    async start() {
      await watchOtherWriters();
      for (const start of starters) await start();
    },
    connect: (page) => dispatcher.connect(page),
    close: () => (closed ??= close()),
  };
}
