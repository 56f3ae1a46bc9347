import type * as v from 'valibot';
import type { ArgumentsOf, CallName, InputOf, JobName, OutputOf, PartOf } from '../../core/api.ts';
import type { CallEndpoint, Endpoints, JobEndpoint } from '../../core/contract/define.ts';
import type { JobProgress, ChangeTopic } from '../../core/contract/messages.ts';
import type { Settings } from '../../core/settings.ts';
import type { Reads, Writes } from '../../db/operations.ts';
import type { Handles } from './handles.ts';
import type { Tasks } from './threads/engine.ts';
import type { Priority, RunOptions } from './threads/pool.ts';

export interface JobContext<Part = never> {
  /** Fires on cancel. A job may then still return what it has done so far. */
  readonly signal: AbortSignal;
  /** May be called freely: pages hear of it a few times a second. */
  readonly progress: (progress: JobProgress) => void;
  readonly part: (part: Part) => void;
}

type Awaitable<T> = T | Promise<T>;

export type Handlers<Contract extends Endpoints> = {
  readonly [Name in keyof Contract]: Contract[Name] extends JobEndpoint<
    infer Schema,
    infer Output,
    infer Part
  >
    ? (input: v.InferOutput<Schema>, job: JobContext<Part>) => Awaitable<Output>
    : Contract[Name] extends CallEndpoint<infer Schema, infer Output>
      ? (input: v.InferOutput<Schema>, call: Pick<JobContext, 'signal'>) => Awaitable<Output>
      : never;
};

type Operation = (...args: never[]) => unknown;
type ArgumentOf<F, Index extends number> = F extends Operation
  ? Index extends Required<Parameters<F>>['length']
    ? null
    : Parameters<F>[Index]
  : never;
type Promised<F> = Promise<F extends Operation ? Awaited<ReturnType<F>> : never>;

/** Runs a function of `db/` on its connection's thread. One that takes no input is given null. */
type Query<Operations> = <Name extends keyof Operations & string>(
  name: Name,
  input: ArgumentOf<Operations[Name], 1>,
  options?: RunOptions,
) => Promised<Operations[Name]>;

/** The contract as this process uses it. Inputs are validated here as they are for a page. */
export interface Client {
  readonly call: <Name extends CallName>(name: Name, ...input: ArgumentsOf<Name>) => Promise<OutputOf<Name>>;
  readonly run: <Name extends JobName>(
    name: Name,
    input: InputOf<Name>,
    context?: Partial<JobContext<PartOf<Name>>>,
  ) => Promise<OutputOf<Name>>;
}

/** What the handlers are built from. */
export interface Services extends Client {
  /** The `user` lane, the default, is one thread kept for what the user is looking at. The others share the rest. */
  readonly engine: <Name extends keyof Tasks & string>(
    name: Name,
    input: ArgumentOf<Tasks[Name], 0>,
    options?: { readonly lane?: Priority } & Omit<RunOptions, 'priority'>,
  ) => Promised<Tasks[Name]>;
  /** Waits, for a few seconds at most, while the `user` lane is busy: on a small machine the lanes share cores. */
  readonly giveWay: () => Promise<void>;
  /** Runs a task that is a generator on a thread of its own, one value ahead of the loop that takes them. */
  readonly stream: <Name extends keyof Tasks & string>(
    name: Name,
    input: ArgumentOf<Tasks[Name], 0>,
    options?: { readonly signal?: AbortSignal },
  ) => AsyncIterable<Tasks[Name] extends (...args: never[]) => Iterable<infer Value> ? Value : never>;
  /** How many threads serve the `batch` lane, which is about how many batches are worth having in flight. */
  readonly batchThreads: number;
  readonly read: Query<Reads>;
  /** Each write is one `BEGIN IMMEDIATE` transaction. */
  readonly write: Query<Writes>;
  readonly libraryFile: () => string;
  /** Goes up as soon as a restore or a move begins. While it stays the same, requests reach one and the same library. */
  readonly replacements: () => number;
  /** May be called freely: pages hear of each topic a few times a second. */
  readonly changed: (...topics: ChangeTopic[]) => void;
  readonly onChanged: (listener: (topic: ChangeTopic) => void) => void;
  readonly handles: Handles;
  readonly settings: () => Settings;
  /** Runs once the library has opened, before the app shows a screen, and not for the command. Keep it short: the user is waiting. */
  readonly onStart: (start: () => Awaitable<void>) => void;
  readonly onClose: (stop: () => Awaitable<void>) => void;
  /** Fires when the backend starts to close. Background work stops on it. */
  readonly closing: AbortSignal;
  /** For a failure of background work, which has no caller to tell. Cancellations are dropped. */
  readonly log: (error: unknown) => void;
}
