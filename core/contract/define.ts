import type * as v from 'valibot';

/** A request with one reply. `types` is never set: it carries what only the type checker needs. */
export interface CallEndpoint<Schema extends v.GenericSchema = v.GenericSchema, Output = unknown> {
  readonly kind: 'call';
  readonly input: Schema;
  readonly types?: { output: Output };
}

/** Work that takes a while: it reports progress, may send partial results, and can be cancelled. */
export interface JobEndpoint<
  Schema extends v.GenericSchema = v.GenericSchema,
  Output = unknown,
  Part = unknown,
> {
  readonly kind: 'job';
  readonly input: Schema;
  /** A lasting job outlives the page that started it, and every page sees it. Any other ends with its page. */
  readonly lasting: boolean;
  readonly types?: { output: Output; part: Part };
}

export type Endpoints = Readonly<Record<string, CallEndpoint | JobEndpoint>>;

export const call =
  <Output = void>() =>
  <Schema extends v.GenericSchema>(input: Schema): CallEndpoint<Schema, Output> => ({ kind: 'call', input });

export const job =
  <Output = void, Part = never>() =>
  <Schema extends v.GenericSchema>(
    input: Schema,
    { lasting = false } = {},
  ): JobEndpoint<Schema, Output, Part> => ({
    kind: 'job',
    input,
    lasting,
  });
