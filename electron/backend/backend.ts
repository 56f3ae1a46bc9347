import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { contract } from '../../core/api.ts';
import { TOPICS, type Notice, type ChangeTopic } from '../../core/contract/messages.ts';
import { makeFaultData, type Fault } from '../../core/fault.ts';
import { appHandlers, type Dialogs } from './app/handlers.ts';
import { Preferences } from './app/preferences.ts';
import { appendToLog, dataFolder } from './data-folder.ts';
import { Dispatcher, throttle, type Connection } from './dispatcher.ts';
import { drillHandlers } from './drill/handlers.ts';
import { findingsHandlers } from './findings/handlers.ts';
import { Handles } from './handles.ts';
import { katagoHandlers } from './katago/handlers.ts';
import { libraryHandlers } from './library/handlers.ts';
import { problemsHandlers } from './problems/handlers.ts';
import { reviewHandlers } from './review/handlers.ts';
import type { Client, Handlers, Services } from './services.ts';
import { storageHandlers } from './storage/handlers.ts';
import { Keeper } from './storage/keeper.ts';
import { LibraryPlace } from './storage/place.ts';
import { studyHandlers } from './study/handlers.ts';
import { cancelled, Pool, stream } from './threads/pool.ts';
import { Store } from './threads/store.ts';

/** At least two, so that a background scan never holds up a batch; more than six outrun the one writer. */
const BATCH_THREADS = Math.min(Math.max(availableParallelism() - 1, 2), 6);
/** Enough for a game's graph, and little enough that playback cannot put a scan off for ever. */
const GIVE_WAY_MS = 4000;

/** Threads and the dispatcher deal in unknown values; `Services` states what each name gives. */
const typed = <Output>(reply: Promise<unknown>): Promise<Output> => reply as Promise<Output>;
const typedStream = <Value>(values: AsyncIterable<unknown>): AsyncIterable<Value> =>
  values as AsyncIterable<Value>;

export interface BackendOptions {
  /** The built worker bundle. */
  readonly workerFile: string;
  readonly folder?: string;
  /** Replaces the library that the settings name. */
  readonly library?: string;
  readonly dialogs?: Dialogs;
}

export interface Backend extends Client, Pick<Services, 'handles' | 'settings' | 'onChanged'> {
  /**
   * Opens the library and starts the background work. The app does this; the command does not. If the library does
   * not open, the fault is returned, and the page offers its remedies.
   */
  start(): Promise<Fault | null>;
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
  const place = new LibraryPlace(preferences, library);
  const store = new Store(workerFile, place);
  const userPool = new Pool(workerFile, { role: 'engine' });
  const batchPool = new Pool(workerFile, { role: 'engine' }, BATCH_THREADS);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const stoppers: Parameters<Services['onClose']>[0][] = [];
  const listeners: ((topic: ChangeTopic) => void)[] = [];
  const announcers = new Map(
    TOPICS.map((topic) => [topic, throttle(() => dispatcher.broadcast({ type: 'changed', topic }))]),
  );

  const services: Services = {
    call: (name, ...[input]) => typed(dispatcher.ask(name, input)),
    run: (name, input, context) => typed(dispatcher.ask(name, input, context)),
    engine: (name, input, { lane = 'user', ...options } = {}) =>
      typed((lane === 'user' ? userPool : batchPool).run({ name, input }, { priority: lane, ...options })),
    giveWay: () => userPool.lull(GIVE_WAY_MS),
    stream: (name, input, { signal = closing.signal } = {}) =>
      typedStream(stream(workerFile, { name, input }, signal)),
    batchThreads: BATCH_THREADS,
    read: (name, input, options) => typed(store.run('reader', name, input, options)),
    write: (name, input, options) => typed(store.run('writer', name, input, options)),
    libraryFile: () => place.file,
    replacements: () => store.replacements,
    changed(...topics) {
      for (const topic of topics) {
        for (const listener of listeners) listener(topic);
        announcers.get(topic)?.request();
      }
    },
    onChanged: (listener) => void listeners.push(listener),
    handles: new Handles(),
    settings: () => preferences.settings,
    onStart: (start) => keeper.onStart(start),
    onClose: (stop) => void stoppers.push(stop),
    closing: closing.signal,
    log(error) {
      if (!closing.signal.aborted && makeFaultData(error).code !== 'cancelled') appendToLog(folder, error);
    },
  };

  const keeper = new Keeper(store, place, services);

  const handlers: Handlers<typeof contract> = {
    ...appHandlers(services, preferences, dialogs),
    ...storageHandlers(services, place, keeper),
    ...problemsHandlers(services),
    ...libraryHandlers(services),
    ...findingsHandlers(services),
    ...katagoHandlers(services, folder),
    ...reviewHandlers(services),
    ...drillHandlers(services),
    ...studyHandlers(services),
  };
  const dispatcher = new Dispatcher(contract, handlers, services.log);

  async function close(): Promise<void> {
    closing.abort();
    // A save needs an engine and the writer, so they outlast the calls.
    await dispatcher.close();
    await Promise.allSettled([userPool.close(), batchPool.close()]);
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
    start: () => keeper.start(),
    connect: (page) => dispatcher.connect(page),
    close: () => (closed ??= close()),
  };
}
