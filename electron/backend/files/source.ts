import { readSync } from 'node:fs';

/** Bytes that can be read in any order, whether they are on disk or in memory. */
export interface Source {
  readonly size: number;
  /** Returns fewer bytes at the end. */
  read(offset: number, length: number): Buffer;
}

/** A view, not a copy. */
export const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export function memorySource(bytes: Uint8Array): Source {
  const buffer = asBuffer(bytes);
  return { size: buffer.length, read: (offset, length) => buffer.subarray(offset, offset + length) };
}

export const fileSource = (descriptor: number, size: number): Source => ({
  size,
  read(offset, length) {
    const bytes = Buffer.allocUnsafeSlow(length);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset));
  },
});
