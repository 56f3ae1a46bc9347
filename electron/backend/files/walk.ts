import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { IMPORT_EXTENSIONS } from '../../../core/contract/app.ts';
import { Fault, makeFaultData, reviveFault, type FaultData } from '../../../core/fault.ts';
import { compareNames } from '../../../core/library/query.ts';
import { inMegabytes, LIMITS } from '../../../core/record/limits.ts';
import { recordMessage } from '../../../core/record/message.ts';
import { fileSource, memorySource, type ByteSource } from './bytes.ts';
import { decodeNames } from './encoding.ts';
import { isZip, listZip } from './zip.ts';

/** The order of a book's files: 9, 10, 100. */
export const byName = (a: { name: string }, b: { name: string }): number => compareNames(a.name, b.name);

/**
 * What to call several SGF files that were picked together: their folder, as if it had been picked itself. Where that
 * is not known, as in a browser, it is the words that their names start with, or else the first and the last of them.
 */
export function sharedName(paths: readonly string[]): string | null {
  const files = paths.filter((path) => /\.sgf$/i.test(path));
  if (files.length < 2) return null;
  const folder = basename(dirname(files[0])).trim();
  if (/[^.]/.test(folder) && files.every((file) => dirname(file) === dirname(files[0]))) return folder;
  const names = files.map((file) => basename(file).slice(0, -'.sgf'.length)).sort(compareNames);
  const words = names[0].match(/\P{L}*\p{L}+/gu) ?? [];
  for (let count = words.length; count > 0; count--) {
    const start = words.slice(0, count).join('');
    if (names.every((name) => name.startsWith(start))) return start;
  }
  return `${names[0]}–${names[names.length - 1]}`;
}

/**
 * A record file, or the reason why a file could not be had. An entry of a zip is named `games.zip/a/b.sgf`.
 * `bytes` may be a view of a larger buffer, so copy it before transferring it.
 */
export type WalkedFile =
  | { readonly name: string; readonly bytes: Uint8Array }
  | { readonly name: string; readonly fault: FaultData };

const WANTED = new RegExp(`\\.(?:${IMPORT_EXTENSIONS.join('|')})$`, 'i');
/** macOS leaves a `._name` beside each file, with the same extension and none of the content. */
const MAC_SHADOW = /(?:^|[/\\])\._[^/\\]*$/;

/** Whether a file in a folder or a zip is read. One that is named outright always is. */
export const isWanted = (name: string): boolean => WANTED.test(name) && !MAC_SHADOW.test(name);

const CAUSES: Readonly<Record<string, string>> = { EACCES: 'permission denied', EPERM: 'permission denied' };

function faultOf(error: unknown): FaultData {
  if (error instanceof Fault) return makeFaultData(error);
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' || code === 'ENOTDIR') return recordMessage('file.missing');
  return recordMessage('file.unreadable', { cause: CAUSES[code] ?? message });
}

export const tooLarge = (): FaultData =>
  recordMessage('file.tooLarge', { limit: inMegabytes(LIMITS.fileBytes) });

/** Turns what a walk throws into the last thing that it finds. */
function* guarded(name: string, walk: Generator<WalkedFile>): Generator<WalkedFile> {
  try {
    yield* walk;
  } catch (error) {
    yield { name, fault: faultOf(error) };
  }
}

function* orNothingFound(name: string, walk: Generator<WalkedFile>): Generator<WalkedFile> {
  let isEmpty = true;
  for (const found of walk) {
    isEmpty = false;
    yield found;
  }
  if (isEmpty) yield { name, fault: recordMessage('file.noRecords') };
}

/** What is left of the limits that a zip shares with the zips inside it. */
interface Allowance {
  bytes: number;
  entries: number;
}

function* walkZip(name: string, source: ByteSource, depth: number, left: Allowance): Generator<WalkedFile> {
  if (depth > LIMITS.zipDepth) throw reviveFault(recordMessage('zip.tooDeep', { limit: LIMITS.zipDepth }));
  const entries = listZip(source)
    .filter((entry) => isWanted(entry.name))
    .sort(byName);
  left.entries -= entries.length;
  for (const { size } of entries) left.bytes -= size;
  if (left.entries < 0) throw reviveFault(recordMessage('zip.tooManyEntries', { limit: LIMITS.zipEntries }));
  if (left.bytes < 0)
    throw reviveFault(recordMessage('zip.tooLarge', { limit: inMegabytes(LIMITS.zipUnpackedBytes) }));
  for (const entry of entries) {
    if (left.bytes < 0 || left.entries < 0) return;
    const entryName = `${name}/${entry.name}`;
    try {
      if (entry.size > LIMITS.fileBytes) throw reviveFault(tooLarge());
      const bytes = entry.unpack();
      if (isZip(bytes)) yield* walkZip(entryName, memorySource(bytes), depth + 1, left);
      else yield { name: entryName, bytes };
    } catch (error) {
      yield { name: entryName, fault: faultOf(error) };
    }
  }
}

function* walkSource(name: string, source: ByteSource): Generator<WalkedFile> {
  if (isZip(source.read(0, 4))) {
    yield* walkZip(name, source, 1, { bytes: LIMITS.zipUnpackedBytes, entries: LIMITS.zipEntries });
  } else if (source.size > LIMITS.fileBytes) yield { name, fault: tooLarge() };
  else yield { name, bytes: source.read(0, source.size) };
}

/** A pipe has no size, so it is read until it ends or is over the limit. */
function drain(file: number): Buffer {
  const chunks: Buffer[] = [];
  for (let size = 0; size <= LIMITS.fileBytes;) {
    const chunk = Buffer.allocUnsafe(1 << 16);
    const length = readSync(file, chunk);
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, length));
    size += length;
  }
  throw reviveFault(tooLarge());
}

function* walkFile(name: string, path: Buffer): Generator<WalkedFile> {
  const file = openSync(path, 'r');
  try {
    const stats = fstatSync(file);
    yield* walkSource(name, stats.isFile() ? fileSource(file, stats.size) : memorySource(drain(file)));
  } finally {
    closeSync(file);
  }
}

/** Paths are kept as bytes, since a folder that was unpacked from a Chinese zip has names that are not UTF-8. */
function* walkEntry(name: string, path: Buffer, seen: Set<string>, isNamed: boolean): Generator<WalkedFile> {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: isNamed || isWanted(name) });
  if (!stats?.isDirectory()) {
    if (isNamed || (stats?.isFile() && isWanted(name))) yield* walkFile(name, path);
    return;
  }
  // A link may lead back to a folder above it.
  const identity = `${stats.dev}:${stats.ino}`;
  if (stats.ino !== 0n && seen.has(identity)) return;
  seen.add(identity);
  const children = readdirSync(path, 'buffer').sort(Buffer.compare);
  const named = decodeNames(children).map((child, i) => ({ name: child, i }));
  for (const { name: child, i } of named.sort(byName)) {
    const childName = join(name, child);
    const childPath = Buffer.concat([path, Buffer.from(sep), children[i]]);
    yield* guarded(childName, walkEntry(childName, childPath, seen, false));
  }
}

/** Finds the record files of a file, a folder or a zip, one at a time. It yields at least once, and never throws. */
export const walkPath = (path: string, name = path): Generator<WalkedFile> =>
  orNothingFound(name, guarded(name, walkEntry(name, Buffer.from(path), new Set(), true)));

/** As `walkPath`, for a file that is already in memory. */
export const walkBytes = (name: string, bytes: Uint8Array): Generator<WalkedFile> =>
  orNothingFound(name, guarded(name, walkSource(name, memorySource(bytes))));

function unpackedBytes(path: string, size: number): number {
  const file = openSync(path, 'r');
  try {
    return listZip(fileSource(file, size)).reduce(
      (sum, entry) => sum + (isWanted(entry.name) ? entry.size : 0),
      0,
    );
  } finally {
    closeSync(file);
  }
}

/** Roughly how many bytes of records lie at a path. It only scales a progress bar, so what fails counts as none. */
export function estimateBytes(path: string, name: string): number {
  try {
    const stats = statSync(path);
    if (stats.isFile()) return /\.zip$/i.test(name) ? unpackedBytes(path, stats.size) : stats.size;
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() || (entry.isFile() && isWanted(entry.name)))
      .reduce((sum, entry) => sum + estimateBytes(join(path, entry.name), entry.name), 0);
  } catch {
    return 0;
  }
}
