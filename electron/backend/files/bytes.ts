import { readSync } from 'node:fs';

/** Bytes that can be read in any order, whether they are on disk or in memory. */
export interface ByteSource {
  readonly size: number;
  /** Returns fewer bytes at the end. */
  read(offset: number, length: number): Buffer;
}

/** A view, not a copy. */
export const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export function memorySource(bytes: Uint8Array): ByteSource {
  const buffer = asBuffer(bytes);
  return { size: buffer.length, read: (offset, length) => buffer.subarray(offset, offset + length) };
}

export const fileSource = (descriptor: number, size: number): ByteSource => ({
  size,
  read(offset, length) {
    const bytes = Buffer.allocUnsafeSlow(length);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset));
  },
});

const [OPEN, CLOSE, OPEN_VALUE, CLOSE_VALUE, ESCAPE, NEWLINE] = Buffer.from('()[]\\\n');

/** Parens can be miscounted in a damaged file or an old encoding, so a cut also needs the look of a root. */
const ROOT = /^\(\s*;[^;]*?(?<![A-Za-z])(?:GM|FF|CA|AP|SZ|PB|PW)\[/;
const ROOT_BYTES = 2048;

interface Piece {
  readonly bytes: Buffer;
  readonly linesBefore: number;
}

/** Cuts an SGF collection between games, before it is decoded: at each, or once a piece has `leastBytes`. */
export function* splitCollection(bytes: Buffer, leastBytes = 0): Generator<Piece> {
  let [start, linesBefore, lines, depth, games] = [0, 0, 0, 0, 0];
  let [isInValue, isEscaped] = [false, false];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === NEWLINE) lines++;
    if (isInValue) {
      isInValue = isEscaped || byte !== CLOSE_VALUE;
      isEscaped = !isEscaped && byte === ESCAPE;
    } else if (byte === OPEN_VALUE) isInValue = depth > 0;
    else if (byte === CLOSE) depth = Math.max(0, depth - 1);
    else if (byte === OPEN && depth++ === 0 && games++ > 0 && at - start >= leastBytes) {
      if (!ROOT.test(bytes.toString('latin1', at, at + ROOT_BYTES))) continue;
      yield { bytes: bytes.subarray(start, at), linesBefore };
      [start, linesBefore] = [at, lines];
    }
  }
  yield { bytes: bytes.subarray(start), linesBefore };
}
