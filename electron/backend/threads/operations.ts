import type { Result } from '../../../core/contract/messages.ts';

/** What an operation can learn while it runs on its thread. */
export interface OperationContext {
  /** True once the caller has given up. Whatever the operation then returns is thrown away. */
  readonly isCancelled: () => boolean;
}

export type Role =
  { readonly role: 'engine' } | { readonly role: 'reader' | 'writer'; readonly file: string };
export type WorkerData = Role & { readonly cancelled: Int32Array };

export interface Order {
  readonly name: string;
  readonly input: unknown;
}

/** Answers one order at a time. */
export type Performer = (order: Order, context: OperationContext) => unknown;
export type Reply = Result;

/** Asks an engine's thread for the next value of the generator that its last task returned. */
export const NEXT = '#next';

/** Operations that every connection answers, beside those of `db/`. */
export const CLOSE = '#close';
export const DATA_VERSION = '#dataVersion';
