import type { ArgumentsOf, CallName, InputOf, JobName, OutputOf, PartOf } from '../../core/api.ts';
import {
  TOPICS,
  type Bridge,
  type ChangeTopic,
  type Command,
  type Notice,
  type Request,
} from '../../core/contract/messages.ts';
import { Fault } from '../../core/fault.ts';
import { Emitter } from './emitter.ts';
import { flushUnsaved } from './unsaved.ts';
import { Work, type Job, type JobListeners } from './work.svelte.ts';

declare global {
  interface Window {
    /** Present only in the desktop app. */
    readonly sakiyomi?: Bridge<File>;
  }
}

interface Receiver {
  readonly onNotice: (notice: Notice) => void;
  readonly onLost: () => void;
}

/** Sends a request. It must not be called before the backend's `hello`. */
type Send = (request: Request) => void;

const RECONNECT_MS = 1000;

function overBridge(bridge: Bridge<File>, { onNotice }: Receiver): Send {
  bridge.listen(onNotice);
  // By way of JSON, which sheds Svelte's proxies and makes both hosts carry exactly the same values.
  return (request) => bridge.send(JSON.parse(JSON.stringify(request)) as Request);
}

function overSocket({ onNotice, onLost }: Receiver): Send {
  let socket: WebSocket;
  function connect(): void {
    socket = new WebSocket(new URL('socket', location.href).href.replace(/^http/, 'ws'));
    socket.onmessage = ({ data }: MessageEvent<string>) => onNotice(JSON.parse(data) as Notice);
    socket.onclose = () => {
      onLost();
      setTimeout(connect, RECONNECT_MS);
    };
  }
  connect();
  return (request) => socket.send(JSON.stringify(request));
}

const openTransport = (receiver: Receiver): Send =>
  window.sakiyomi ? overBridge(window.sakiyomi, receiver) : overSocket(receiver);

export type { Job } from './work.svelte.ts';

const running = new Map<string, Work>();
const changes = new Emitter<ChangeTopic>();
const commands = new Emitter<Command>();
const starts = new Emitter<Work>();
const connection = new Emitter<boolean>();
/** Requests made before the first `hello`. */
let waiting: Request[] | null = [];
let instance: string | null = null;
let isConnected = false;

const lost = (): Fault => new Fault('disconnected', 'Sakiyomi has stopped. Start it again.');

function track(id: string, name: string, listeners: JobListeners<unknown> = {}): Work {
  const work = new Work(name, listeners, () => post({ type: 'cancel', id }));
  running.set(id, work);
  return work;
}

function greet(backend: string): void {
  // Another backend at the same address means a new build, which has a new page too.
  if (instance !== null && instance !== backend) return location.reload();
  const queued = waiting ?? [];
  const isReturning = instance !== null;
  [instance, isConnected, waiting] = [backend, true, null];
  for (const request of queued) send(request);
  connection.emit(true);
  if (isReturning) for (const topic of TOPICS) changes.emit(topic);
}

function onNotice(notice: Notice): void {
  if (notice.type === 'hello') return greet(notice.instance);
  if (notice.type === 'changed') return changes.emit(notice.topic);
  if (notice.type === 'command') return commands.emit(notice.command);
  if (notice.type === 'flush') return void flushUnsaved().then(() => post({ type: 'flushed' }));
  const work = running.get(notice.id);
  if (notice.type === 'started') {
    const lasting = work ?? track(notice.id, notice.name);
    lasting.isLasting = true;
    return starts.emit(lasting);
  }
  if (notice.type === 'done') running.delete(notice.id);
  work?.receive(notice);
}

function onLost(): void {
  [isConnected, waiting] = [false, null];
  for (const work of running.values()) work.fail(lost());
  running.clear();
  connection.emit(false);
}

const send = openTransport({ onNotice, onLost });

function post(request: Request): void {
  if (isConnected) send(request);
  else if (waiting) waiting.push(request);
  else onLost();
}

function ask(name: string, input: unknown, listeners?: JobListeners<unknown>): Work {
  const id = crypto.randomUUID();
  const work = track(id, name, listeners);
  post({ type: 'ask', id, name, input });
  return work;
}

/** Rejects with a `Fault`. */
export const call = <Name extends CallName>(
  name: Name,
  ...[input]: ArgumentsOf<Name>
): Promise<OutputOf<Name>> => ask(name, input).result as Promise<OutputOf<Name>>;

/** A call that first cancels any of the same name that this page is still waiting for, which frees the engine. */
export function callLatest<Name extends CallName>(
  name: Name,
  ...input: ArgumentsOf<Name>
): Promise<OutputOf<Name>> {
  for (const work of running.values()) if (work.name === name) work.cancel();
  return call(name, ...input);
}

export const startJob = <Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  listeners?: JobListeners<PartOf<Name>>,
): Job<OutputOf<Name>> => ask(name, input, listeners) as Job<OutputOf<Name>>;

/**
 * Hands over each lasting job of that name, whoever started it: first those that are running, then each new one.
 * Like every subscription here, it returns the function that ends it.
 */
export function watchJobs<Name extends JobName>(
  name: Name,
  listener: (job: Job<OutputOf<Name>>) => void,
): () => void {
  const offer = (work: Work): void => {
    if (work.isLasting && work.name === name) listener(work as Job<OutputOf<Name>>);
  };
  running.forEach(offer);
  return starts.on(offer);
}

export const onChanged = (topics: readonly ChangeTopic[], listener: () => void): (() => void) =>
  changes.on((topic) => topics.includes(topic) && listener());

export const onCommand = commands.on;
export const onConnection = connection.on;
