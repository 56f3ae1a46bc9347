import { crc32, inflateRawSync } from 'node:zlib';
import { reviveFault, type Fault } from '../../../core/fault.ts';
import { LIMITS } from '../../../core/record/limits.ts';
import { recordMessage } from '../../../core/record/message.ts';
import { decodeNames } from './encoding.ts';
import type { Source } from './source.ts';

/*
 * A zip is read by its directory, one entry at a time, so that its size costs no memory and its limits are
 * known before anything is unpacked. fflate can do neither, nor give a name's own bytes.
 */

export interface ZipEntry {
  readonly name: string;
  /** Unpacked, as the directory states it. `unpack` holds the entry to it. */
  readonly size: number;
  readonly packedSize: number;
  readonly offset: number;
  readonly flags: number;
  readonly method: number;
  readonly crc: number;
}

const SIGNATURE = {
  local: 0x04034b50,
  entry: 0x02014b50,
  end: 0x06054b50,
  locator: 0x07064b50,
  end64: 0x06064b50,
};
const LENGTH = { local: 30, entry: 46, end: 22, locator: 20, end64: 56, comment: 0xffff };
const METHOD = { stored: 0, deflate: 8 };
const ENCRYPTED = 1;
/** A field with this value has its real one in the Zip64 extra field. */
const IN_ZIP64 = 0xffffffff;
const ZIP64_FIELD = 1;

const damaged = (): Fault => reviveFault(recordMessage('zip.damaged'));

export const isZip = (head: Buffer): boolean =>
  head.length >= 4 && [SIGNATURE.local, SIGNATURE.end].includes(head.readUInt32LE());

function readBlock(source: Source, offset: number, kind: 'local' | 'end64'): Buffer {
  const block = offset < source.size ? source.read(offset, LENGTH[kind]) : Buffer.alloc(0);
  if (block.length < LENGTH[kind] || block.readUInt32LE() !== SIGNATURE[kind]) throw damaged();
  return block;
}

function findDirectory(source: Source): { count: number; length: number; offset: number } {
  const tailLength = Math.min(source.size, LENGTH.locator + LENGTH.end + LENGTH.comment);
  const tail = source.read(source.size - tailLength, tailLength);
  let end = tail.length - LENGTH.end;
  while (end >= 0 && tail.readUInt32LE(end) !== SIGNATURE.end) end--;
  if (end < 0) throw damaged();
  const locator = end - LENGTH.locator;
  if (locator < 0 || tail.readUInt32LE(locator) !== SIGNATURE.locator) {
    return {
      count: tail.readUInt16LE(end + 10),
      length: tail.readUInt32LE(end + 12),
      offset: tail.readUInt32LE(end + 16),
    };
  }
  const block = readBlock(source, Number(tail.readBigUInt64LE(locator + 8)), 'end64');
  const [count, length, offset] = [32, 40, 48].map((at) => Number(block.readBigUInt64LE(at)));
  return { count, length, offset };
}

/** Replaces the values that did not fit in 32 bits. */
function widen(values: readonly number[], extra: Buffer): number[] {
  let at = 0;
  while (at + 4 <= extra.length && extra.readUInt16LE(at) !== ZIP64_FIELD)
    at += 4 + extra.readUInt16LE(at + 2);
  let next = at - 4;
  return values.map((value) =>
    value === IN_ZIP64 && (next += 8) + 8 <= extra.length ? Number(extra.readBigUInt64LE(next)) : value,
  );
}

/** Throws a Fault for a zip that is damaged or has too many entries. */
export function listZip(source: Source): ZipEntry[] {
  const { count, length, offset } = findDirectory(source);
  const tooMany = reviveFault(recordMessage('zip.tooManyEntries', { limit: LIMITS.zipEntries }));
  if (offset + length > source.size) throw damaged();
  if (count > LIMITS.zipEntries || length > LIMITS.fileBytes) throw tooMany;
  const directory = source.read(offset, length);
  const names: Buffer[] = [];
  const entries: Omit<ZipEntry, 'name'>[] = [];
  // The count is not relied on: without Zip64 it wraps round at 65,536.
  for (let at = 0; at < length;) {
    if (at + LENGTH.entry > length || directory.readUInt32LE(at) !== SIGNATURE.entry) throw damaged();
    const nameEnd = at + LENGTH.entry + directory.readUInt16LE(at + 28);
    const extraEnd = nameEnd + directory.readUInt16LE(at + 30);
    const stated = [24, 20, 42].map((field) => directory.readUInt32LE(at + field));
    const [size, packedSize, start] = stated.includes(IN_ZIP64)
      ? widen(stated, directory.subarray(nameEnd, extraEnd))
      : stated;
    if (names.push(directory.subarray(at + LENGTH.entry, nameEnd)) > LIMITS.zipEntries) throw tooMany;
    entries.push({
      size,
      packedSize,
      offset: start,
      flags: directory.readUInt16LE(at + 8),
      method: directory.readUInt16LE(at + 10),
      crc: directory.readUInt32LE(at + 16),
    });
    at = extraEnd + directory.readUInt16LE(at + 32);
  }
  // A backslash may be the second byte of a character, so it is a separator only once the name is decoded.
  return decodeNames(names).map((name, i) => ({ name: name.replaceAll('\\', '/'), ...entries[i] }));
}

function inflate(packed: Buffer, size: number): Buffer {
  try {
    // One chunk of the right size, where the default would keep 16 KB alive for each small game.
    return inflateRawSync(packed, { maxOutputLength: Math.max(size, 1), chunkSize: Math.max(size + 1, 64) });
  } catch {
    throw damaged();
  }
}

/** Throws a Fault for an entry that is encrypted, damaged or not what the directory says. */
export function unpack(source: Source, entry: ZipEntry): Buffer {
  if (entry.flags & ENCRYPTED) throw reviveFault(recordMessage('record.encrypted'));
  if (entry.method !== METHOD.stored && entry.method !== METHOD.deflate)
    throw reviveFault(recordMessage('zip.method'));
  const local = readBlock(source, entry.offset, 'local');
  const start = entry.offset + LENGTH.local + local.readUInt16LE(26) + local.readUInt16LE(28);
  // Deflate never makes its input much longer.
  if (entry.packedSize > entry.size * 2 + 1024) throw damaged();
  const packed = source.read(start, entry.packedSize);
  const bytes = entry.method === METHOD.stored ? packed : inflate(packed, entry.size);
  if (bytes.length !== entry.size || crc32(bytes) !== entry.crc) throw damaged();
  return bytes;
}
