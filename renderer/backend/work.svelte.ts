import type { Notice, JobProgress } from '../../core/contract/messages.ts';
import { reviveFault, type Fault } from '../../core/fault.ts';

export interface Job<Output> {
  /** Reactive. */
  readonly progress: JobProgress | null;
  /** Rejects with a `Fault`, whose code is `cancelled` if the job gave nothing after a cancel. */
  readonly result: Promise<Output>;
  readonly cancel: () => void;
}

export interface JobListeners<Part> {
  /** Not called after a cancel, so a stale job cannot write over its successor. */
  onPart?(part: Part): void;
}

/** A request that the backend has not finished. */
export class Work implements Job<unknown> {
  readonly name: string;
  readonly result: Promise<unknown>;
  readonly cancel: () => void;
  progress = $state.raw<JobProgress | null>(null);
  isLasting = false;

  #listeners: JobListeners<unknown>;
  #resolve: (value: unknown) => void = () => undefined;
  fail: (fault: Fault) => void = () => undefined;

  constructor(name: string, listeners: JobListeners<unknown>, cancel: () => void) {
    this.name = name;
    this.#listeners = listeners;
    this.result = new Promise((resolve, reject) => ([this.#resolve, this.fail] = [resolve, reject]));
    // Nobody need be waiting for a job that was cancelled, or that another page started.
    this.result.catch(() => null);
    this.cancel = () => {
      this.#listeners = {};
      cancel();
    };
  }

  receive(notice: Extract<Notice, { type: 'progress' | 'part' | 'done' }>): void {
    if (notice.type === 'progress') this.progress = notice.progress;
    else if (notice.type === 'part') this.#listeners.onPart?.(notice.part);
    else if (notice.result.ok) this.#resolve(notice.result.value);
    else this.fail(reviveFault(notice.result.fault));
  }
}
