import { crc32 } from 'node:zlib';

/** Little-endian fields, each a width in bytes and a value. */
function fields(...pairs: [number, number][]) {
  const bytes = Buffer.alloc(pairs.reduce((sum, [width]) => sum + width, 0));
  let at = 0;
  for (const [width, value] of pairs) {
    bytes.writeUIntLE(value, at, Math.min(width, 6));
    at += width;
  }
  return bytes;
}

/** A zip of uncompressed entries that all hold `data`. As Zip64, every number that can be is in a wide field. */
export function storedZip(names: string[], data: Buffer, isZip64: boolean) {
  const narrow = (width: number, value: number): [number, number] => [
    width,
    isZip64 ? 256 ** width - 1 : value % 256 ** width,
  ];
  const [entries, directory]: Buffer[][] = [[], []];
  const size = narrow(4, data.length);
  const common = fields([2, 45], [8, 0], [4, crc32(data)], size, size);
  const timestamp = fields([2, 0x5455], [2, 5], [5, 0]);
  let [offset, length] = [0, 0];
  for (const name of names) {
    const wide = fields([2, 1], [2, 24], [8, data.length], [8, data.length], [8, offset]);
    const extra = isZip64 ? Buffer.concat([timestamp, wide]) : timestamp;
    const lengths = fields([2, name.length], [2, extra.length]);
    const tail = [Buffer.from(name), extra];
    const entry = Buffer.concat([Buffer.from('PK\x03\x04'), common, lengths, ...tail, data]);
    const place = fields([10, 0], narrow(4, offset));
    const listing = Buffer.concat([Buffer.from('PK\x01\x02-\0'), common, lengths, place, ...tail]);
    entries.push(entry);
    directory.push(listing);
    offset += entry.length;
    length += listing.length;
  }
  const count = names.length;
  const end64 = [
    Buffer.from('PK\x06\x06'),
    fields([8, 44], [2, 45], [2, 45], [8, 0], [8, count], [8, count], [8, length], [8, offset]),
    Buffer.from('PK\x06\x07'),
    fields([4, 0], [8, offset + length], [4, 1]),
  ];
  const end = fields(
    [4, 0],
    narrow(2, count),
    narrow(2, count),
    narrow(4, length),
    narrow(4, offset),
    [2, 0],
  );
  return Buffer.concat([...entries, ...directory, ...(isZip64 ? end64 : []), Buffer.from('PK\x05\x06'), end]);
}
