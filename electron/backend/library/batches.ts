import { basename, dirname, resolve } from 'node:path';
import type { FaultData } from '../../../core/fault.ts';
import { MAX_TEXT_LENGTH } from '../../../core/library/query.ts';
import type { FileNote } from '../../../core/library/report.ts';
import { MAX_TITLE, type NewProblem } from '../../../core/problem/problem.ts';
import { isAsked, uncheckedProblem } from '../../../core/problem/sgf/import.ts';
import { setupsOf } from '../../../core/problem/sgf/setups.ts';
import { isProblem } from '../../../core/record/kind.ts';
import { textOf } from '../../../core/record/tree.ts';
import type { Portion } from '../../../db/library/importing.ts';
import { identifyOriginal, partsOf, prepareGame } from '../../../db/library/prepare.ts';
import { byName, estimateBytes, sharedName, walkBytes, walkPath, type WalkedFile } from '../files/walk.ts';
import { eachReading } from '../files/read.ts';

/** A batch is one transaction. It ends at any of these, so that memory stays bounded and progress shows. */
const BATCH_RECORDS = 512;
const BATCH_PROBLEMS = 96;
const BATCH_BYTES = 4 * 2 ** 20;
const BATCH_MS = 1000;

/** A collection of 70,000 games may have something to say about each. */
export const MESSAGES_OF_A_FILE = 1000;

/** A record takes at least this many bytes of its file for each word of its packed line. */
const BYTES_A_CHANGE = 6;

/** The characters of a title that are kept for its number. */
const NUMBER_ROOM = 10;

export type ImportSource = {
  readonly name: string;
  readonly collection?: string;
  readonly isWatched?: boolean;
} & ({ readonly path: string } | { readonly text: string });

/** One problem, which the reader has yet to see. */
export interface Unposed {
  readonly file: string;
  /** Its place among the file's problems, from 1, or null if the file holds nothing else. */
  readonly number: number | null;
  readonly problem: NewProblem;
  /** It has no answer, and does not say enough for the reader to find one. */
  readonly isBare: boolean;
}

export interface Batch {
  readonly portions: Portion[];
  readonly unposed: Unposed[];
  /** A file of problems always has one, after its last record, in case one of them has no answer. */
  readonly notes: FileNote[];
  /** In bytes of records, roughly. */
  readonly done: number;
  readonly total: number;
}

/** The last part of a path, without the extension of a record or a zip. */
export const collectionName = (path: string): string | null =>
  basename(path)
    .replace(/\.(sgf|zip)$/i, '')
    .slice(0, MAX_TEXT_LENGTH)
    .trim() || null;

/** A problem with no name of its own is called after its book or its file, so that a report can point to it. */
const numbered = (book: string | null, number: number | null): string | null =>
  book && `${book.slice(0, MAX_TITLE - NUMBER_ROOM)} ${number ?? ''}`.trimEnd();

function* withLast<Value>(values: Iterable<Value>): Generator<[Value, boolean]> {
  let held: [Value] | undefined;
  for (const value of values) {
    if (held) yield [held[0], false];
    held = [value];
  }
  if (held) yield [held[0], true];
}

interface Placing extends Pick<Portion, 'collection' | 'watched'> {
  /** Stands in for a missing collection, if the file turns out to hold problems or several records. */
  readonly ownName: string | null;
  /** Comes before that for problems, if the file is one of several that were picked together. */
  readonly shared: string | null;
}

class Batcher {
  #portions: Portion[] = [];
  #unposed: Unposed[] = [];
  #notes: FileNote[] = [];
  #records = 0;
  #done = 0;
  #doneBefore = 0;
  #startedAt = performance.now();
  readonly #total: number;

  constructor(total: number) {
    this.#total = total;
  }

  get isFull(): boolean {
    if (this.#records >= BATCH_RECORDS || this.#done - this.#doneBefore >= BATCH_BYTES) return true;
    return this.#unposed.length >= BATCH_PROBLEMS || performance.now() - this.#startedAt >= BATCH_MS;
  }

  *flush(): Generator<Batch> {
    yield {
      portions: this.#portions,
      unposed: this.#unposed,
      notes: this.#notes,
      done: this.#done,
      total: this.#total,
    };
    [this.#portions, this.#unposed, this.#notes, this.#records] = [[], [], [], 0];
    [this.#doneBefore, this.#startedAt] = [this.#done, performance.now()];
  }

  #open({ original, collection, watched }: Omit<Portion, 'parts' | 'games'>): Portion {
    const portion = { original, collection, watched, parts: [], games: [] };
    this.#portions.push(portion);
    return portion;
  }

  *#carryOver(portion: Portion): Generator<Batch, Portion> {
    yield* this.flush();
    return this.#open(portion);
  }

  /** Sends a file's bytes ahead of its records. */
  *#begin(
    { name, bytes }: { name: string; bytes: Uint8Array },
    { collection, watched }: Placing,
  ): Generator<Batch, Portion> {
    let portion = this.#open({ original: identifyOriginal(basename(name), bytes), collection, watched });
    for (const part of partsOf(bytes)) {
      if (part.part > 0) portion = yield* this.#carryOver(portion);
      portion.parts.push(part);
    }
    return portion;
  }

  *read(found: WalkedFile, placing: Placing): Generator<Batch> {
    if ('fault' in found)
      return void this.#notes.push({ file: found.name, outcome: 'refused', messages: [found.fault] });
    const { name, bytes } = found;
    const end = this.#done + bytes.length;
    const messages: FaultData[] = [];
    let problems = 0;
    let portion: Portion | undefined;
    let record = 0;
    for (const [{ root, messages: said }, isLast] of withLast(eachReading(name, bytes))) {
      if (messages.length < MESSAGES_OF_A_FILE) messages.push(...said);
      if (!root) continue;
      if (portion) {
        portion.collection ??= placing.ownName;
        if (this.isFull) portion = yield* this.#carryOver(portion);
      } else portion = yield* this.#begin(found, placing);
      if (isProblem(root)) {
        const setups = setupsOf(root);
        const isAlone = record === 0 && isLast && setups.length === 1;
        const book = textOf(root, 'GN') ?? (placing.ownName === null ? null : collectionName(name));
        // A book that is one tree is taken apart here, so that it is shared out, counted and stopped like any other.
        for (const [index, setup] of setups.entries()) {
          if (index > 0 && this.isFull) portion = yield* this.#carryOver(portion);
          const number = isAlone ? null : problems + 1;
          const collection = placing.collection ?? placing.shared ?? placing.ownName;
          const problem = {
            ...uncheckedProblem(setup),
            title: setup.title ?? numbered(book, number),
            collection,
            chapter: setup.chapter ?? collectionName(isAlone ? dirname(name) : name),
          };
          this.#unposed.push({
            file: name,
            number,
            problem,
            isBare: problem.answers.length === 0 && !isAsked(setup),
          });
          this.#done = Math.min(end, this.#done + problem.key.length);
          problems++;
        }
      } else {
        const game = prepareGame(root);
        portion.games.push({ ...game, record });
        this.#done = Math.min(end, this.#done + BYTES_A_CHANGE * game.line.length);
      }
      record++;
      this.#records++;
    }
    this.#done = end;
    if (messages.length > 0 || problems > 0)
      this.#notes.push({ file: name, outcome: record > 0 ? 'warning' : 'refused', messages });
  }
}

const sizeOf = (source: ImportSource): number =>
  'path' in source ? estimateBytes(source.path, source.name) : Buffer.byteLength(source.text);

/**
 * Reads the sources lazily, and yields their records ready to store. Unless it names a collection, each folder,
 * zip and file of several games makes one of its own.
 */
export function* importBatches(sources: readonly ImportSource[]): Generator<Batch> {
  const batcher = new Batcher(sources.reduce((sum, source) => sum + sizeOf(source), 0));
  const picked = sources.filter((source) => 'path' in source && !source.isWatched);
  const shared = sharedName(picked.map(({ name }) => name))?.slice(0, MAX_TEXT_LENGTH) ?? null;
  for (const source of picked.length === sources.length ? sources.toSorted(byName) : sources) {
    const isOnDisk = 'path' in source;
    const ownName = isOnDisk ? collectionName(resolve(source.name)) : null;
    for (const found of isOnDisk
      ? walkPath(source.path, source.name)
      : walkBytes(source.name, Buffer.from(source.text))) {
      const collection = source.collection ?? (found.name === source.name ? null : ownName);
      const watched = source.isWatched ? found.name : null;
      yield* batcher.read(found, { collection, ownName, shared, watched });
      if (batcher.isFull) yield* batcher.flush();
    }
  }
  yield* batcher.flush();
}
