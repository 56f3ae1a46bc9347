import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mainLine } from '../../../../core/record/replay.ts';
import { forExport, makeSgf } from '../../../../core/record/sgf.ts';
import { summarise } from '../../../../core/record/summary.ts';
import { readPath, readRecords } from '../../../../electron/backend/files/read.ts';
import { hasShared, needsShared, shared } from '../../../support/shared.ts';

const cases = (hasShared ? ['cases', 'public'] : []).flatMap((folder) =>
  JSON.parse(readFileSync(shared('records', folder, 'expected.json'), 'utf8')).map(
    (each: { file: string }) => ({
      ...each,
      path: shared('records', folder, each.file),
    }),
  ),
);

describe.skipIf(!hasShared)(needsShared('the corpus of record files'), () => {
  test.each(cases)('$file yields what is expected, and so does its export', ({ path, outcome, games }) => {
    const read = readPath(path);
    expect(read.outcome, JSON.stringify(read.messages)).toBe(outcome);
    expect(read.records.map(summarise)).toMatchObject(games);
    const again = readRecords('export.sgf', Buffer.from(makeSgf(read.records.map(forExport))));
    expect(again.records.map(summarise)).toEqual(read.records.map(summarise));
  });

  test.each([
    ['sabaki-even.ngf', { B: ['qd'] }],
    ['sabaki-amateur.ugf', { B: ['qd'] }],
    ['sabaki-utf8.gib', { W: ['pp'] }],
    ['katrain-test.gib', { B: ['pd'] }],
  ])('%s is not mirrored', (file, move) => {
    expect(mainLine(readPath(shared('records', 'public', file)).records[0])[1].properties).toEqual(move);
  });
});
