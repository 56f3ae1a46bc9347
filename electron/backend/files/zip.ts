import { crc32, inflateRawSync } from 'node:zlib';
import yauzl from 'yauzl';
import { reviveFault, type Fault } from '../../../core/fault.ts';
import { LIMITS } from '../../../core/record/limits.ts';
import { recordMessage } from '../../../core/record/message.ts';
import type { ByteSource } from './bytes.ts';
import { decodeNames } from './encoding.ts';

/*
 * A zip is read by its directory, one entry at a time, so that its size costs no memory and its limits are
 * known before anything is unpacked. yauzl calls back as soon as its reader does, so here all of it is synchronous:
 * a stream for each small game would take longer than the game takes to parse.
 */

export interface ZipEntry {
  readonly name: string;
  /** Unpacked, as the directory states it. `unpack` holds the entry to it. */
  readonly size: number;
  /** Throws a Fault for an entry that is encrypted, damaged or not what the directory says. */
  unpack(): Buffer;
}

const [ENTRY_MARK, END_MARK] = ['PK\x03\x04', 'PK\x05\x06'];
/** The record that ends a zip, whose last two bytes give the length of a comment after it. */
const [END_BYTES, LONGEST_COMMENT] = [22, 0xffff];
/** Without Zip64, the count of entries wraps round here. */
const COUNT_WRAPS = 2 ** 16;

const damaged = (): Fault => reviveFault(recordMessage('zip.damaged'));
const tooMany = (): Fault => reviveFault(recordMessage('zip.tooManyEntries', { limit: LIMITS.zipEntries }));

export const isZip = (head: Buffer): boolean =>
  [ENTRY_MARK, END_MARK].includes(head.toString('latin1', 0, 4));

function readerOf(source: ByteSource): yauzl.RandomAccessReader {
  class Reader extends yauzl.RandomAccessReader {
    override read(
      buffer: Buffer,
      offset: number,
      length: number,
      position: number,
      done: (error: Error | null, bytesRead: number) => void,
    ): void {
      done(null, position < source.size ? source.read(position, length).copy(buffer, offset) : 0);
    }
  }
  return new Reader();
}

/** Some servers send a line break or a page's footer after a zip, which yauzl would refuse. */
function ownLength(source: ByteSource): number {
  const start = Math.max(0, source.size - END_BYTES - LONGEST_COMMENT);
  const tail = source.read(start, source.size - start);
  const end = tail.lastIndexOf(END_MARK, -END_BYTES, 'latin1') + END_BYTES;
  return end < END_BYTES ? source.size : Math.min(source.size, start + end + tail.readUInt16LE(end - 2));
}

function open(source: ByteSource): yauzl.ZipFile {
  const options = { lazyEntries: true, autoClose: false, decodeStrings: false, validateEntrySizes: false };
  let opened: yauzl.ZipFile | undefined;
  yauzl.fromRandomAccessReader(readerOf(source), ownLength(source), options, (_, zip) => (opened = zip));
  if (!opened) throw damaged();
  return opened;
}

function inflate(packed: Buffer, size: number): Buffer {
  try {
    // One chunk of the right size, where the default would keep 16 KB alive for each small game.
    return inflateRawSync(packed, { maxOutputLength: Math.max(size, 1), chunkSize: Math.max(size + 1, 64) });
  } catch {
    throw damaged();
  }
}

function unpack(source: ByteSource, zip: yauzl.ZipFile, entry: yauzl.Entry): Buffer {
  const { compressedSize, uncompressedSize, compressionMethod } = entry;
  if (entry.isEncrypted()) throw reviveFault(recordMessage('record.encrypted'));
  if (!entry.canDecodeFileData()) throw reviveFault(recordMessage('zip.method'));
  let start: number | undefined;
  zip.readLocalFileHeader(entry, { minimal: true }, (error, header) => {
    if (!error) start = header.fileDataStart;
  });
  // Deflate never makes its input much longer.
  if (start === undefined || compressedSize > uncompressedSize * 2 + 1024) throw damaged();
  const packed = source.read(start, compressedSize);
  const bytes = compressionMethod === 0 ? packed : inflate(packed, uncompressedSize);
  if (bytes.length !== uncompressedSize || crc32(bytes) !== entry.crc32) throw damaged();
  return bytes;
}

/** What unpacking needs of an entry. A million whole ones would take a gigabyte. */
const slim = (entry: yauzl.Entry): yauzl.Entry =>
  Object.assign(new yauzl.Entry(), {
    generalPurposeBitFlag: entry.generalPurposeBitFlag,
    compressionMethod: entry.compressionMethod,
    compressedSize: entry.compressedSize,
    uncompressedSize: entry.uncompressedSize,
    crc32: entry.crc32,
    relativeOffsetOfLocalHeader: entry.relativeOffsetOfLocalHeader,
  });

/** Throws a Fault for a zip that is damaged or has too many entries. */
export function listZip(source: ByteSource): ZipEntry[] {
  const zip = open(source);
  const stated = zip.entryCount;
  if (stated > LIMITS.zipEntries) throw tooMany();
  const names: Buffer[] = [];
  const entries: yauzl.Entry[] = [];
  zip.on('entry', (entry: yauzl.Entry) => {
    names.push(entry.fileNameRaw);
    entries.push(slim(entry));
  });
  // The count may have wrapped round, so the directory is read until it fails, and the count checked afterwards.
  zip.on('error', () => null);
  zip.entryCount = Infinity;
  for (let asked = 0; asked === entries.length; asked++) {
    if (asked > LIMITS.zipEntries) throw tooMany();
    zip.readEntry();
  }
  if (
    entries.length < stated ||
    (stated !== COUNT_WRAPS - 1 && (entries.length - stated) % COUNT_WRAPS !== 0)
  )
    throw damaged();
  return decodeNames(names).map((name, i) => ({
    // A backslash may be the second byte of a character, so it is a separator only once the name is decoded.
    name: name.replaceAll('\\', '/'),
    size: entries[i].uncompressedSize,
    unpack: () => unpack(source, zip, entries[i]),
  }));
}
