import { zipSync, type Zippable } from 'fflate';
import iconv from 'iconv-lite';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { LIMITS } from '../../../../core/record/limits.ts';
import { readRecords } from '../../../../electron/backend/files/read.ts';
import { isWanted, walkBytes, walkPath, type WalkedFile } from '../../../../electron/backend/files/walk.ts';
import { storedZip } from './stored-zip.ts';

const GAME = Buffer.from('(;GM[1];B[aa])');
const zip = (entries: Zippable) => Buffer.from(zipSync(entries));
const listed = (walk: Iterable<WalkedFile>) =>
  [...walk].map(
    (found) => `${found.name.replaceAll('\\', '/')}${'fault' in found ? ` ${found.fault.code}` : ''}`,
  );

/** Changes a 32-bit field of each of the directory's entries. */
function withField(bytes: Buffer, field: number, value: number) {
  const signature = Buffer.from('PK\x01\x02');
  for (let at = bytes.indexOf(signature); at >= 0; at = bytes.indexOf(signature, at + 1)) {
    bytes.writeUInt32LE(value, at + field);
  }
  return bytes;
}
const [FLAGS_AND_METHOD, CRC, SIZE] = [8, 16, 24];

describe('a zip', () => {
  test('gives its records in the order of their names, as a folder does, and skips the rest', () => {
    const entries = { 'z.SGF': GAME, 'a/b.gib': GAME, 'a/': {}, 'read.txt': GAME, '__MACOSX/._z.sgf': GAME };
    expect(listed(walkBytes('x.zip', zip(entries)))).toEqual(['x.zip/a/b.gib', 'x.zip/z.SGF']);
  });

  test('has its names decoded before they are split', () => {
    const name = iconv.encode('代表の棋譜\\一局目.sgf', 'cp932');
    const bytes = zip({ ['n'.repeat(name.length)]: GAME });
    name.copy(bytes, bytes.lastIndexOf('n'.repeat(name.length)));
    expect(listed(walkBytes('x', bytes))).toEqual(['x/代表の棋譜/一局目.sgf']);
  });

  test.each([
    ['Zip64', true],
    ['a count that has wrapped round', false],
  ])('of more than 65,535 entries is read whole, with %s', (_, isZip64) => {
    const names = Array.from({ length: 66_000 }, (_, i) => `${i}.${i % 1000 === 999 ? 'sgf' : 'txt'}`);
    const found = [...walkBytes('x', storedZip(names, GAME, isZip64))];
    expect(found).toEqual(names.filter(isWanted).map((name) => ({ name: `x/${name}`, bytes: GAME })));
  });

  test('whose Zip64 record is not where it says is refused', () => {
    const bytes = storedZip(['a.sgf'], GAME, true);
    bytes.writeBigUInt64LE(2n ** 40n, bytes.lastIndexOf('PK\x06\x07') + 8);
    expect(listed(walkBytes('x', bytes))).toEqual(['x zip.damaged']);
  });

  test('is read with text after its end', () => {
    const bytes = Buffer.concat([zip({ 'a.sgf': GAME }), Buffer.from('\r\n</html>')]);
    expect([...walkBytes('x', bytes)]).toEqual([{ name: 'x/a.sgf', bytes: GAME }]);
  });

  test('whose directory breaks off is refused', () => {
    const bytes = zip({ 'a.sgf': GAME, 'b.sgf': GAME });
    bytes.write('??', bytes.lastIndexOf('PK\x01\x02'));
    expect(listed(walkBytes('x', bytes))).toEqual(['x zip.damaged']);
  });

  test('may hold zips, to a limit', () => {
    const nested = (depth: number): Buffer =>
      zip(depth > 1 ? { 'z.zip': nested(depth - 1) } : { 'a.sgf': GAME });
    expect(listed(walkBytes('x', nested(3)))).toEqual(['x/z.zip/z.zip/a.sgf']);
    expect(listed(walkBytes('x', nested(4)))).toEqual(['x/z.zip/z.zip/z.zip zip.tooDeep']);
  });

  const one = () => zip({ 'a.sgf': Buffer.alloc(5000, ' ') });
  const many = () => zip(Object.fromEntries(Array.from({ length: 50 }, (_, i) => [`${i}.sgf`, GAME])));
  test.each([
    ['cut short', one().subarray(0, 60), 'x zip.damaged'],
    ['with no records', zip({ 'a.txt': GAME }), 'x file.noRecords'],
    ['with a wrong checksum', withField(one(), CRC, 1), 'x/a.sgf zip.damaged'],
    ['that understates a size', withField(one(), SIZE, 100), 'x/a.sgf zip.damaged'],
    ['with a huge entry', withField(one(), SIZE, LIMITS.fileBytes + 1), 'x/a.sgf file.tooLarge'],
    ['that is huge in all', withField(many(), SIZE, LIMITS.fileBytes), 'x zip.tooLarge'],
    ['with a password', withField(one(), FLAGS_AND_METHOD, 1), 'x/a.sgf record.encrypted'],
    ['packed by LZMA', withField(one(), FLAGS_AND_METHOD, 14 << 16), 'x/a.sgf zip.method'],
  ])('%s is refused', (_, bytes, expected) => expect(listed(walkBytes('x', bytes))).toEqual([expected]));

  test('with one bad entry is read with a warning that names it', () => {
    expect(readRecords('x.zip', zip({ 'a.sgf': Buffer.alloc(0), 'b.sgf': GAME }))).toMatchObject({
      outcome: 'warning',
      messages: [{ message: 'a.sgf: The file is empty.' }],
      records: [expect.any(Object)],
    });
  });

  test('is the only archive, and the others are named', () => {
    expect(readRecords('x.rar', Buffer.from('Rar!\x1a\x07')).messages).toMatchObject([
      { params: { kind: 'RAR' } },
    ]);
  });
});

describe('on disk', () => {
  const folder = mkdtempSync(join(tmpdir(), 'sakiyomi-walk-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  test('a folder is walked in order, through zips, and once through a link to itself', () => {
    const top = join(folder, 'top');
    mkdirSync(join(top, 'b'), { recursive: true });
    for (const name of ['c.ugi', 'b/a.Sgf', 'notes.txt']) writeFileSync(join(top, name), GAME);
    writeFileSync(join(top, 'a.zip'), zip({ 'in.ngf': GAME }));
    symlinkSync(top, join(top, 'b', 'loop'), 'junction');
    expect(listed(walkPath(top, 'top'))).toEqual(['top/a.zip/in.ngf', 'top/b/a.Sgf', 'top/c.ugi']);
    expect(listed(walkPath(join(top, 'notes.txt'), 'named'))).toEqual(['named']);
  });

  test('what is missing, empty or too large says so', () => {
    mkdirSync(join(folder, 'empty'));
    writeFileSync(join(folder, 'huge'), GAME);
    truncateSync(join(folder, 'huge'), LIMITS.fileBytes + 1);
    expect(['gone', 'empty', 'huge'].flatMap((name) => listed(walkPath(join(folder, name), name)))).toEqual([
      'gone file.missing',
      'empty file.noRecords',
      'huge file.tooLarge',
    ]);
  });
});
