import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import type { CallEndpoint, Endpoints, JobEndpoint } from '../../core/contract/define.ts';
import { requestSchema, type Notice, type JobProgress, type Reply } from '../../core/contract/messages.ts';
import { Fault, makeFaultData } from '../../core/fault.ts';
import type { JobContext } from './services.ts';

/** Often enough to look live, and seldom enough that a busy job does not flood the page. */
const INTERVAL_MS = 150;

export interface Throttled {
  readonly request: () => void;
  readonly stop: () => void;
}

/** Acts on the first request at once, and on any that follow within the interval once, at its end. */
export function throttle(action: () => void): Throttled {
  let timer: NodeJS.Timeout | undefined;
  let isWanted = false;
  const act = (): void => {
    timer = isWanted ? setTimeout(act, INTERVAL_MS).unref() : undefined;
    if (!isWanted) return;
    isWanted = false;
    action();
  };
  return {
    request() {
      isWanted = true;
      if (!timer) act();
    },
    stop: () => clearTimeout(timer),
  };
}

type Listener = (notice: Notice) => void;
export type AnyHandlers = Readonly<Record<string, (input: never, job: JobContext<unknown>) => unknown>>;

/** One page's conversation with the backend, over whatever the host provides. */
export interface Connection {
  receive(request: unknown): void;
  /** Has the page send what it has yet to save, and waits until that is stored. */
  flush(): Promise<void>;
  close(): void;
}

/** Whoever asks from within this process. The contract, not this type, says what a job's parts are. */
interface Caller extends Partial<Omit<JobContext, 'part'>> {
  part?(part: unknown): void;
}

interface Work {
  readonly name: string;
  /** Who hears of it: the page that asked, every page for a lasting job, or nobody. */
  readonly audience: Listener | null;
  readonly controller: AbortController;
  progress: JobProgress | null;
}

/** How long a page that is waiting for nothing gets to answer. It may be hung or frozen, or only on a busy machine. */
const FLUSH_PATIENCE_MS = 5000;

const isLasting = (endpoint: CallEndpoint | JobEndpoint | undefined): boolean =>
  endpoint?.kind === 'job' && endpoint.lasting;

/** Validates each request against the contract, runs its handler, and keeps the pages informed. */
export class Dispatcher {
  readonly #contract: Endpoints;
  readonly #handlers: AnyHandlers;
  readonly #log: (error: unknown) => void;
  readonly #instance = randomUUID();
  readonly #pages = new Set<Listener>();
  readonly #running = new Map<string, Work>();
  readonly #unsettled = new Set<Promise<unknown>>();
  #isClosing = false;

  constructor(contract: Endpoints, handlers: AnyHandlers, log: (error: unknown) => void) {
    this.#contract = contract;
    this.#handlers = handlers;
    this.#log = log;
  }

  readonly broadcast: Listener = (notice) => {
    for (const page of this.#pages) page(notice);
  };

  connect(page: Listener): Connection {
    const audience: Listener = (notice) => {
      if (this.#pages.has(page)) page(notice);
    };
    this.#pages.add(page);
    page({ type: 'hello', instance: this.#instance });
    for (const [id, work] of this.#running) {
      if (work.audience !== this.broadcast) continue;
      page({ type: 'started', id, name: work.name });
      if (work.progress) page({ type: 'progress', id, progress: work.progress });
    }
    const flushing = new Set<() => void>();
    const endFlushing = (): void => flushing.forEach((end) => end());
    // A save is a call. A job may last as long as its page does.
    const isWaiting = (): boolean =>
      [...this.#running.values()].some(
        (work) => work.audience === audience && this.#contract[work.name]?.kind === 'call',
      );
    return {
      flush: async () => {
        if (!this.#pages.has(page)) return;
        const ended = new AbortController();
        const end = (): void => ended.abort();
        flushing.add(end);
        page({ type: 'flush' });
        do await sleep(FLUSH_PATIENCE_MS, null, { signal: ended.signal }).catch(() => null);
        while (!ended.signal.aborted && isWaiting());
        flushing.delete(end);
      },
      receive: (message) => {
        if (!v.is(requestSchema, message)) return;
        if (message.type === 'flushed') return endFlushing();
        const running = this.#running.get(message.id);
        if (message.type === 'cancel') running?.controller.abort();
        // The page is told of a failure by its `done` notice.
        else if (!running) this.#start(message.id, message.name, message.input, audience).catch(() => null);
      },
      close: () => {
        this.#pages.delete(page);
        endFlushing();
        for (const work of this.#running.values()) if (work.audience === audience) work.controller.abort();
      },
    };
  }

  /** A request from within this process. */
  ask(name: string, input: unknown, caller: Caller = {}): Promise<unknown> {
    return this.#start(randomUUID(), name, input, null, caller);
  }

  /** Cancels every job, and lets every call finish: it may be a save. */
  async close(): Promise<void> {
    this.#isClosing = true;
    for (const work of this.#running.values()) work.controller.abort();
    while (this.#unsettled.size > 0) await Promise.allSettled(this.#unsettled);
  }

  #start(
    id: string,
    name: string,
    input: unknown,
    page: Listener | null,
    caller: Caller = {},
  ): Promise<unknown> {
    const audience = isLasting(this.#contract[name]) ? this.broadcast : page;
    const work: Work = { name, audience, controller: new AbortController(), progress: null };
    const abort = (): void => work.controller.abort();
    const report = throttle(
      () => work.progress && audience?.({ type: 'progress', id, progress: work.progress }),
    );
    const context: JobContext<unknown> = {
      signal: work.controller.signal,
      progress(progress) {
        work.progress = progress;
        caller.progress?.(progress);
        report.request();
      },
      part(part) {
        caller.part?.(part);
        audience?.({ type: 'part', id, part });
      },
    };
    const finish = (result: Reply): void => {
      report.stop();
      caller.signal?.removeEventListener('abort', abort);
      this.#running.delete(id);
      this.#unsettled.delete(outcome);
      audience?.({ type: 'done', id, result });
    };

    if (caller.signal?.aborted || this.#isClosing) abort();
    caller.signal?.addEventListener('abort', abort);
    this.#running.set(id, work);
    if (audience === this.broadcast) audience({ type: 'started', id, name });
    const outcome = this.#handle(name, input, context);
    this.#unsettled.add(outcome);
    outcome.then(
      (value) => finish({ ok: true, value }),
      (error: unknown) => finish({ ok: false, fault: makeFaultData(error) }),
    );
    return outcome;
  }

  async #handle(name: string, input: unknown, context: JobContext<unknown>): Promise<unknown> {
    if (!Object.hasOwn(this.#contract, name))
      throw new Fault('bad-request', `There is no request "${name}".`);
    const parsed = v.safeParse(this.#contract[name].input, input, { abortEarly: true });
    if (!parsed.success) {
      const [issue] = parsed.issues;
      throw new Fault('bad-request', `${name}: ${v.getDotPath(issue) ?? 'input'}: ${issue.message}`);
    }
    try {
      return await Reflect.apply(this.#handlers[name], undefined, [parsed.output, context]);
    } catch (error) {
      if (error === context.signal.reason) throw new Fault('cancelled', 'Cancelled.');
      if (makeFaultData(error).code === 'internal') this.#log(error);
      throw error;
    }
  }
}
