import { once } from 'node:events';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { call, job } from '../../../core/contract/define.ts';
import { nothing } from '../../../core/contract/values.ts';
import { Fault } from '../../../core/fault.ts';
import { Dispatcher } from '../../../electron/backend/dispatcher.ts';

function setUp() {
  const signals: AbortSignal[] = [];
  const log = vi.fn();
  const wait = async (_input, { signal, progress, part }) => {
    signals.push(signal);
    progress({ done: 1, total: 2 });
    part('first');
    await once(signal, 'abort');
    return 'so far';
  };
  const contract = {
    double: call()(v.object({ n: v.number() })),
    refuse: call()(nothing),
    crash: call()(nothing),
    brief: job()(nothing),
    lasting: job()(nothing, { lasting: true }),
  };
  const handlers = {
    double: ({ n }) => n * 2,
    refuse: () => Promise.reject(new Fault('no', 'No.', { why: 'ko' })),
    crash: () => Promise.reject(new TypeError('a bug')),
    brief: wait,
    lasting: wait,
  };
  const dispatcher = new Dispatcher(contract, handlers, log);
  const page = () => {
    const heard = [];
    const connection = dispatcher.connect((notice) => heard.push(notice));
    const ask = (name, input?) => connection.receive({ type: 'ask', id: name, name, input });
    const result = (id) =>
      vi.waitFor(() => heard.find((each) => each.type === 'done' && each.id === id).result);
    return { ...connection, heard, ask, result };
  };
  return { dispatcher, page, signals, log };
}

test('validates each request before its handler runs', async () => {
  const { dispatcher, page } = setUp();
  expect(await dispatcher.ask('double', { n: 4 })).toBe(8);
  await expect(dispatcher.ask('double', { n: '4' })).rejects.toThrow(/^double: n: /);
  await expect(dispatcher.ask('constructor', null)).rejects.toThrow('There is no request "constructor".');
  const { receive, heard } = page();
  for (const junk of [null, 'ask', { type: 'ask' }, { type: 'cancel', id: 'nothing' }]) receive(junk);
  expect(heard.map(({ type }) => type)).toEqual(['hello']);
});

test('passes a fault on whole, and logs only bugs', async () => {
  const { page, log } = setUp();
  const { ask, result } = page();
  ask('refuse');
  ask('crash');
  expect(await result('refuse')).toEqual({
    ok: false,
    fault: { code: 'no', message: 'No.', params: { why: 'ko' } },
  });
  expect((await result('crash')).fault.code).toBe('internal');
  expect(log.mock.calls).toEqual([[new TypeError('a bug')]]);
});

test('a job reports to its own page alone, and can be cancelled', async () => {
  const { page } = setUp();
  const [mine, other] = [page(), page()];
  mine.ask('brief');
  mine.receive({ type: 'cancel', id: 'brief' });
  expect(await mine.result('brief')).toEqual({ ok: true, value: 'so far' });
  expect(mine.heard.map(({ type }) => type)).toEqual(['hello', 'progress', 'part', 'done']);
  expect(other.heard).toHaveLength(1);
});

test('a reloaded page rejoins the lasting jobs, and the others end with the old page', async () => {
  const { page, signals } = setUp();
  const before = page();
  before.ask('brief');
  before.ask('lasting');
  before.close();
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, false]);

  const after = page();
  expect(after.heard.slice(1)).toEqual([
    { type: 'started', id: 'lasting', name: 'lasting' },
    { type: 'progress', id: 'lasting', progress: { done: 1, total: 2 } },
  ]);
  after.receive({ type: 'cancel', id: 'lasting' });
  expect(await after.result('lasting')).toEqual({ ok: true, value: 'so far' });
});

test('closing cancels every job and waits for it', async () => {
  const { dispatcher } = setUp();
  const ended = vi.fn();
  void dispatcher.ask('lasting', null).then(ended);
  await dispatcher.close();
  expect(ended).toHaveBeenCalledWith('so far');
});

test('a silent page that is following a job does not hold up the close for ever', async () => {
  const silent = setUp().page();
  silent.ask('brief');
  await silent.flush();
  expect(silent.heard).toContainEqual({ type: 'flush' });
});
