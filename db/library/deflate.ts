import { deflateRawSync, inflateRawSync, type ZlibOptions } from 'node:zlib';
import type { Db } from '../connection.ts';
import { damaged } from '../faults.ts';

/** On records, the usual level takes twice as long as this one to save 1% more. */
const FAST: ZlibOptions = { level: 2 };

/** Most records are a few kilobytes, for which zlib's usual tables take longer to clear than to use. */
const SMALL_BYTES = 4096;
const SMALL: ZlibOptions = { ...FAST, windowBits: 11, memLevel: 4, chunkSize: SMALL_BYTES / 2 };

export const deflate = (data: Uint8Array): Buffer =>
  deflateRawSync(data, data.length <= SMALL_BYTES ? SMALL : FAST);

/** For what was read from `db`, where bytes that do not inflate mean damage. */
export function inflate(db: Db, bytes: Uint8Array): Buffer {
  try {
    return inflateRawSync(bytes);
  } catch {
    throw damaged(db.name);
  }
}
