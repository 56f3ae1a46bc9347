import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BLACK } from '../../../core/board/colour.ts';
import { bundledProblems } from '../../../db/pack/index.ts';
import { Pool } from '../../../electron/backend/threads/pool.ts';
import { ask } from '../../core/reader/questions.ts';
import { scratchFolder, WORKER_FILE } from '../../support/backend.ts';

const WORKER = `
  const { parentPort, threadId } = require('node:worker_threads');
  parentPort.on('message', ({ name, input }) => {
    if (name === 'exit') process.exit(7);
    if (name === 'throw') throw new Error('out of order');
    if (name === 'spin') for (;;);
    parentPort.postMessage({ ok: true, value: name === 'thread' ? threadId : input });
  });`;

function open(size = 1) {
  const file = join(scratchFolder(), 'worker.cjs');
  writeFileSync(file, WORKER);
  const pool = new Pool(file, { role: 'engine' }, size);
  onTestFinished(() => pool.close());
  return {
    pool,
    run: (name: string, input?: unknown, options?: object) => pool.run({ name, input }, options),
  };
}

test('the user’s work goes before what was waiting', async () => {
  const { run } = open();
  const order = [];
  const priorities = ['batch', 'idle', 'batch', 'user'];
  await Promise.all(priorities.map((priority, i) => run('echo', i, { priority }).then((n) => order.push(n))));
  expect(order).toEqual([0, 3, 2, 1]);
});

test('idle work takes one thread, and batches all of them', async () => {
  const { run } = open(2);
  const threads = async (priority) =>
    new Set(await Promise.all([1, 2, 3].map(() => run('thread', 0, { priority }))));
  expect((await threads('idle')).size).toBe(1);
  expect((await threads('batch')).size).toBe(2);
});

test('a worker that dies fails its job with a message, and is replaced', async () => {
  const { run } = open();
  const results = await Promise.allSettled([run('exit'), run('throw'), run('echo', 'alive')]);
  expect(results.map((each) => each.value ?? each.reason.message)).toEqual([
    'A worker stopped (exit status 7). Please try again.',
    'A worker stopped (out of order). Please try again.',
    'alive',
  ]);
});

test('a cancel ends a running job and a waiting one, and the next gets its own reply', async () => {
  const { run } = open();
  const controller = new AbortController();
  const jobs = [
    run('echo', 1, { signal: controller.signal }),
    run('echo', 2, { signal: controller.signal }),
    run('echo', 3),
  ];
  controller.abort();
  const results = await Promise.allSettled(jobs);
  expect(results.map((each) => each.value ?? each.reason.code)).toEqual(['cancelled', 'cancelled', 3]);
});

test('what cannot be sent fails alone, and closing cancels the rest', async () => {
  const { pool, run } = open();
  await expect(run('echo', () => null)).rejects.toThrow('could not be cloned');
  const results = Promise.allSettled([run('spin'), run('echo')]);
  await pool.close();
  expect((await results).map(({ reason }) => reason.code)).toEqual(['cancelled', 'cancelled']);
});

test('a lull comes only after the work is done, or when patience runs out', async () => {
  const { pool, run } = open();
  const events = [];
  await Promise.all([
    run('echo').then(() => events.push('done')),
    pool.lull(60_000).then(() => events.push('lull')),
  ]);
  expect(events).toEqual(['done', 'lull']);

  const endless = run('spin').catch(({ code }) => code);
  await pool.lull(10);
  await pool.close();
  expect(await endless).toBe('cancelled');
});

test('a cancel stops the search that is running, and the next answer is as if it had never run', async () => {
  const pool = new Pool(WORKER_FILE, { role: 'engine' });
  onTestFinished(() => pool.close());
  const assess = (input, options?) =>
    pool.run({ name: 'assessSketch', input: { ...input, goal: 'capture' } }, options);
  const net = ask('. . . . . \n . X X . . \n X @ . . . \n X . . . . \n . . . . O', BLACK, 9).question;
  const before = await assess(net);

  // Writing out the whole pack with its refutations takes minutes, far longer than a test is given.
  const controller = new AbortController();
  const onNodes = vi.fn(() => controller.abort());
  const slow = pool.run(
    { name: 'problemsAsSgf', input: bundledProblems() },
    { signal: controller.signal, onNodes },
  );
  await expect(slow).rejects.toMatchObject({ code: 'cancelled' });
  expect(await assess(net)).toEqual(before);
  expect(onNodes).toHaveBeenCalledOnce();
});
