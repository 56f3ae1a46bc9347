import * as v from 'valibot';
import type { FaultData } from '../fault.ts';
import { text, type FileHandle } from './values.ts';

/** What a change event can be about. A page that hears one asks again for what it shows. */
export const TOPICS = [
  'games',
  'problems',
  'attempts',
  'books',
  'findings',
  'scan',
  'katago',
  'settings',
] as const;
export type ChangeTopic = (typeof TOPICS)[number];

export interface JobProgress {
  readonly done: number;
  /** Null while it is not known. */
  readonly total: number | null;
  /** What is being worked on, such as a file's name. */
  readonly label?: string;
}

export type Reply<Value = unknown> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly fault: FaultData };

/** What the desktop's menu, or a file opened from the desktop, asks the page to do. */
export type Command =
  | { readonly name: 'show'; readonly screen: string; readonly params?: Readonly<Record<string, string>> }
  | { readonly name: 'import' | 'open'; readonly files: readonly FileHandle[] }
  | { readonly name: 'keys' };

const id = text(64);

export const requestSchema = v.variant('type', [
  v.object({ type: v.literal('ask'), id, name: text(64), input: v.optional(v.unknown()) }),
  v.object({ type: v.literal('cancel'), id }),
  v.object({ type: v.literal('flushed') }),
]);

/** From the page. A call and a job are asked for alike, under an id of the page's choosing. */
export type Request = v.InferOutput<typeof requestSchema>;

/** From the backend. */
export type Notice =
  | { readonly type: 'hello'; readonly instance: string }
  | { readonly type: 'started'; readonly id: string; readonly name: string }
  | { readonly type: 'progress'; readonly id: string; readonly progress: JobProgress }
  | { readonly type: 'part'; readonly id: string; readonly part: unknown }
  | { readonly type: 'done'; readonly id: string; readonly result: Reply }
  | { readonly type: 'changed'; readonly topic: ChangeTopic }
  /** The app is about to close. The page saves what it holds, and then says `flushed`. */
  | { readonly type: 'flush' }
  | { readonly type: 'command'; readonly command: Command };

/** What the desktop's preload script gives the page, as `window.sakiyomi`. */
export interface Bridge<File> {
  send(request: Request): void;
  /** Starts the conversation: the backend answers with `hello`. */
  listen(listener: (notice: Notice) => void): void;
  /** Answers null for a file that is not on disk. */
  adopt(file: File): Promise<FileHandle | null>;
}
