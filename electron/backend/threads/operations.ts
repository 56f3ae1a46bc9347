export type Role =
  { readonly role: 'engine' } | { readonly role: 'reader' | 'writer'; readonly file: string };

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
