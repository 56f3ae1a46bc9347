import { Fault } from '../../fault.ts';

/** Whoever is waiting for the searches on this thread. */
export interface Watcher {
  isCancelled(): boolean;
  /** Told the nodes of all its searches so far, about once a millisecond. */
  progress?(nodes: number): void;
}

/** About a millisecond of search. */
const NODES_PER_POLL = 512;

let watcher: Watcher | null = null;
let nodes = 0;

/** Runs some work under a watcher. If that cancels, the search in hand throws the fault `cancelled`. */
export function watched<T>(by: Watcher, work: () => T): T {
  const outer = { watcher, nodes };
  watcher = by;
  nodes = 0;
  try {
    return work();
  } finally {
    ({ watcher, nodes } = outer);
  }
}

/** Throws if the work has been cancelled. Nothing may be kept from a search that this cuts short. */
export function poll(): void {
  if (watcher?.isCancelled()) throw new Fault('cancelled', 'Cancelled.');
}

/** Every search calls this for each move that it plays. It has no say in any answer. */
export function tick(): void {
  if (watcher === null || ++nodes % NODES_PER_POLL !== 0) return;
  watcher.progress?.(nodes);
  poll();
}
