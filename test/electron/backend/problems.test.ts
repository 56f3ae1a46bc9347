import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { JobProgress } from '../../../core/contract/messages.ts';
import { makeSgfCoordinates } from '../../../core/record/points.ts';
import { openBackend } from '../../support/backend.ts';

const COUNT = 200;
const NUMBERS = Array.from({ length: COUNT }, (_, i) => i + 1);
const EDGE = 'AB[bb][cb][dc][ec]AW[db][fb][gb][cc][cd]MA[db]';

/** One tree, with a preface and a branch for each problem. The seventh has a false answer. */
function book(count = COUNT) {
  const branches = NUMBERS.slice(0, count).map((number) => {
    const idle = makeSgfCoordinates(number % 19, 8 + Math.floor(number / 19));
    return `(;${EDGE}AB[${idle}];B[${number === 7 ? 'da' : 'eb'}])`;
  });
  return { pasted: { name: 'book', text: `(;GN[Edge](;C[Preface])${branches.join('')})` } };
}

/** Cancels its job as soon as some of the work is done. */
function impatient() {
  const controller = new AbortController();
  return {
    signal: controller.signal,
    progress: ({ done }: JobProgress) => void (done > 0 && controller.abort()),
  };
}

describe('a book that is one tree', () => {
  test('is imported and exported in order, with progress all the way', async () => {
    const backend = openBackend();
    const checked = new Set<number>();
    const report = await backend.run(
      'library.import',
      { ...book(), awaitsChecks: true },
      {
        progress: ({ done, label }) => label ?? checked.add(done),
      },
    );
    expect(report).toMatchObject({
      games: 0,
      problems: COUNT,
      notes: [{ messages: [{ code: 'problem.keyFails', params: { problem: 7 } }] }],
    });
    expect(checked.size).toBeGreaterThan(COUNT / 10);

    const ids = await backend.call('problems.find', { source: 'imported' });
    const exported = new Set<number>();
    const file = await backend.run(
      'problems.export',
      { ids, name: 'a' },
      { progress: ({ done }) => exported.add(done) },
    );
    const titles = readFileSync(backend.handles.resolve(file).path, 'utf8').match(/(?<=GN\[)[^\]]*/g);
    expect(titles).toEqual(NUMBERS.map((number) => `Edge ${number}`));
    expect(exported.size).toBeGreaterThan(COUNT / 10);
    await expect(backend.run('problems.export', { ids, name: 'b' }, impatient())).rejects.toMatchObject({
      code: 'cancelled',
    });
  }, 120_000);

  test('is there at once, and a check that is stopped goes on from where it was', async () => {
    const backend = openBackend();
    expect(await backend.run('library.import', book(24))).toMatchObject({ problems: 24, notes: [] });
    const ids = await backend.call('problems.find', { source: 'imported' });
    const judges = async () =>
      (await backend.call('problems.get', ids)).filter(({ judge }) => judge === 'search');
    expect(await judges()).toEqual([]);
    await expect(backend.run('problems.check', null, impatient())).rejects.toMatchObject({
      code: 'cancelled',
    });
    expect((await backend.call('problems.checks')).waiting).toBeGreaterThan(0);
    await backend.run('problems.check', null);
    expect(await judges()).toHaveLength(23);
    await backend.run('library.import', book(24));
    expect((await backend.call('problems.checks')).waiting).toBe(0);
  }, 60_000);

  test('can be stopped part of the way', async () => {
    const report = await openBackend().run('library.import', book(), impatient());
    expect(report.stopped?.code).toBe('cancelled');
    expect(report.problems).toBeLessThan(COUNT);
  });
});
