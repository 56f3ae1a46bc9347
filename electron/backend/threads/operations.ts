export type Role =
  | { readonly role: 'engine' }
  | { readonly role: 'reader' | 'writer'; readonly file: string; readonly mayCreate?: boolean };

/** What a thread is started with. The flag is shared memory, and is 1 while its task is no longer wanted. */
export type WorkerData = Role & { readonly cancelFlag: Int32Array };

/** What an engine's thread says before its reply, while it searches. */
export interface NodeCount {
  readonly nodes: number;
}

export interface Order {
  readonly name: string;
  readonly input: unknown;
}

/** Answers one order at a time. */
export type Performer = (order: Order) => unknown;

/** Asks an engine's thread for the next value of the generator that its last task returned. */
export const NEXT = '#next';

/** Operations that every connection answers, beside those of `db/`. */
export const CLOSE = '#close';
export const DATA_VERSION = '#dataVersion';
