import fc from 'fast-check';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { mainMoves } from '../../../../core/record/replay.ts';
import { makeSgf, parseSgf } from '../../../../core/record/sgf.ts';
import { summarise } from '../../../../core/record/summary.ts';
import { readRecords } from '../../../../electron/backend/files/read.ts';
import { SAMPLES } from '../../../support/records.ts';

const files: [string, Buffer][] = Object.entries(SAMPLES).map(([format, text]) => [
  `a.${format}`,
  iconv.encode(text.replace('Kuro', '黒の代表'), 'cp932'),
]);
files.push(['a.zip', Buffer.from(zipSync(Object.fromEntries(files)))]);

/** Whatever comes of a file is either refused for a named cause, or can be summarised and written back. */
function expectSound(name: string, bytes: Uint8Array) {
  const { outcome, messages, records } = readRecords(name, bytes);
  expect(messages.length > 0).toBe(outcome !== 'ok');
  expect(messages.map(({ code }) => code)).not.toContain('file.unreadable');
  expect(parseSgf(makeSgf(records)).records.map(summarise)).toEqual(records.map(summarise));
  return records;
}

describe.each(files)('%s', (name, bytes) => {
  test('cut at any byte yields only moves that the whole file has', () => {
    const whole = mainMoves(readRecords(name, bytes).records[0]);
    for (let length = 0; length < bytes.length; length++) {
      for (const moves of expectSound(name, bytes.subarray(0, length)).map(mainMoves)) {
        expect(moves).toEqual(whole.slice(0, moves.length));
      }
    }
  });

  test('scrambled is read or refused', () => {
    const at = fc.nat(bytes.length);
    const filler = fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc.string({ unit: fc.constantFrom(...'[]();\\,:=-\n09') }).map((text) => Buffer.from(text)),
      fc.tuple(at, at).map(([from, to]) => bytes.subarray(from, to)),
    );
    fc.assert(
      fc.property(fc.array(fc.tuple(at, fc.nat(8), filler), { minLength: 1, maxLength: 6 }), (edits) => {
        let scrambled = bytes;
        for (const [from, removed, added] of edits) {
          scrambled = Buffer.concat([scrambled.subarray(0, from), added, scrambled.subarray(from + removed)]);
        }
        expectSound(name, scrambled);
      }),
      { numRuns: 300 },
    );
  });
});
