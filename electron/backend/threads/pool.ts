import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Reply } from '../../../core/contract/messages.ts';
import { Fault, reviveFault } from '../../../core/fault.ts';
import { NEXT, type NodeCount, type Order, type Role, type WorkerData } from './operations.ts';

/** What the user is waiting for goes first. Idle work never takes more than one thread. */
const PRIORITIES = ['user', 'batch', 'idle'] as const;
export type Priority = (typeof PRIORITIES)[number];

export interface RunOptions {
  readonly priority?: Priority;
  readonly signal?: AbortSignal;
  /** Told, a few times a second, how many nodes the task's searches have played. */
  readonly onNodes?: (nodes: number) => void;
}

interface Ticket {
  readonly order: Order;
  readonly priority: Priority;
  readonly onNodes: RunOptions['onNodes'];
  readonly settle: (reply: Reply) => void;
}

interface Thread {
  readonly worker: Worker;
  readonly cancelFlag: Int32Array;
  ticket: Ticket | null;
}

/** Longer than the gap between two requests of a page that is still asking. */
const LULL_MS = 250;

export const cancelled = (): Fault => new Fault('cancelled', 'Cancelled.');
const failure = (fault: Fault): Reply => ({ ok: false, fault });

/** Worker threads of one role behind one queue. A thread starts when first needed, and is replaced if it dies. */
export class Pool {
  readonly #file: string;
  readonly #role: Role;
  readonly #size: number;
  readonly #threads = new Set<Thread>();
  readonly #queues: Record<Priority, Set<Ticket>> = { user: new Set(), batch: new Set(), idle: new Set() };
  #isClosed = false;
  #lastReplyAt = -Infinity;

  constructor(workerFile: string, role: Role, size = 1) {
    this.#file = workerFile;
    this.#role = role;
    this.#size = size;
  }

  get isStarted(): boolean {
    return this.#threads.size > 0;
  }

  run(order: Order, { priority = 'user', signal, onNodes }: RunOptions = {}): Promise<unknown> {
    if (signal?.aborted || this.#isClosed) return Promise.reject(cancelled());
    return new Promise((resolve, reject) => {
      const abort = (): void => this.#abort(ticket);
      const ticket: Ticket = {
        order,
        priority,
        onNodes,
        settle(reply) {
          signal?.removeEventListener('abort', abort);
          if (reply.ok) resolve(reply.value);
          else reject(reviveFault(reply.fault));
        },
      };
      signal?.addEventListener('abort', abort);
      this.#queues[priority].add(ticket);
      this.#dispatch();
    });
  }

  /** Waits until the threads have been idle for a moment, or until `patienceMs` have passed. */
  async lull(patienceMs: number): Promise<void> {
    const deadline = performance.now() + patienceMs;
    const isBusy = (): boolean =>
      [...this.#threads].some(({ ticket }) => ticket) || performance.now() - this.#lastReplyAt < LULL_MS;
    while (!this.#isClosed && isBusy() && performance.now() < deadline) await setTimeout(LULL_MS / 4);
  }

  /** Cancels what is waiting or running, and ends the threads. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const threads = [...this.#threads];
    const waiting = PRIORITIES.flatMap((priority) => [...this.#queues[priority]]);
    for (const ticket of [...waiting, ...threads.flatMap((thread) => thread.ticket ?? [])])
      this.#abort(ticket);
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }

  /** A task that has begun is told to stop, which its searches do at once. Its reply is dropped. */
  #abort(ticket: Ticket): void {
    this.#queues[ticket.priority].delete(ticket);
    for (const thread of this.#threads) if (thread.ticket === ticket) Atomics.store(thread.cancelFlag, 0, 1);
    ticket.settle(failure(cancelled()));
  }

  #next(): Ticket | undefined {
    const isIdling = [...this.#threads].some((thread) => thread.ticket?.priority === 'idle');
    for (const priority of PRIORITIES) {
      if (priority === 'idle' && isIdling) break;
      for (const ticket of this.#queues[priority]) return ticket;
    }
    return undefined;
  }

  #dispatch(): void {
    for (let ticket = this.#next(); ticket; ticket = this.#next()) {
      const thread = [...this.#threads].find((each) => !each.ticket) ?? this.#spawn();
      if (!thread) return;
      this.#queues[ticket.priority].delete(ticket);
      Atomics.store(thread.cancelFlag, 0, 0);
      try {
        thread.worker.postMessage(ticket.order);
        thread.ticket = ticket;
      } catch (error) {
        ticket.settle(failure(new Fault('internal', String(error))));
      }
    }
  }

  #spawn(): Thread | null {
    if (this.#threads.size >= this.#size) return null;
    const cancelFlag = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const worker = new Worker(this.#file, { workerData: { ...this.#role, cancelFlag } satisfies WorkerData });
    const thread: Thread = { worker, cancelFlag, ticket: null };
    const finish = (reply: Reply): void => {
      thread.ticket?.settle(reply);
      thread.ticket = null;
      this.#lastReplyAt = performance.now();
      this.#dispatch();
    };
    const bury = (cause: string): void => {
      if (!this.#threads.delete(thread)) return;
      finish(failure(new Fault('worker-died', `A worker stopped (${cause}). Please try again.`, { cause })));
    };
    worker.on('message', (message: Reply | NodeCount) => {
      if ('ok' in message) finish(message);
      else if (Atomics.load(cancelFlag, 0) === 0) thread.ticket?.onNodes?.(message.nodes);
    });
    worker.on('error', (error) => bury(error.message));
    worker.on('exit', (code) => bury(`exit status ${code}`));
    this.#threads.add(thread);
    return thread;
  }
}

/** The generator's state lives on its thread, so the thread is not shared, and ends with the stream. */
export async function* stream(workerFile: string, order: Order, signal: AbortSignal): AsyncGenerator {
  const pool = new Pool(workerFile, { role: 'engine' });
  function pull(next: Order): Promise<IteratorResult<unknown>> {
    const step = pool.run(next, { signal }) as Promise<IteratorResult<unknown>>;
    // It may fail while the consumer is still busy, or after the consumer has left.
    step.catch(() => null);
    return step;
  }
  try {
    for (let step = await pull(order); !step.done;) {
      const ahead = pull({ name: NEXT, input: null });
      yield step.value;
      step = await ahead;
    }
  } finally {
    await pool.close();
  }
}
