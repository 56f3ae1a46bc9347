import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { KeyedAnalyses } from '../../../../core/katago/analysis.ts';
import { connect } from '../../../../db/connection.ts';
import { migrate, MIGRATIONS } from '../../../../db/migrations.ts';
import { reads, writes } from '../../../../db/operations.ts';
import type { Backend } from '../../../../electron/backend/backend.ts';
import type { Installation } from '../../../../electron/backend/katago/engine.ts';
import { openBackend, scratchFolder } from '../../../support/backend.ts';
import { startServer } from '../../../support/command.ts';
import {
  BLUNDER,
  fakeKataGo,
  hasKataGo,
  isRunning,
  needsKataGo,
  NETWORK_NAME,
  real,
  stopsIn,
} from '../../../support/katago.ts';

const PATIENCE = { timeout: 150_000 };

const setUp = (backend: Backend, { program, network }: Installation) =>
  backend.call('katago.setUp', {
    program: backend.handles.issue(program),
    network: backend.handles.issue(network),
  });

async function stored(backend: Backend, game: number) {
  const stop = new AbortController();
  const parts: KeyedAnalyses[] = [];
  await backend.run(
    'katago.follow',
    { game },
    { signal: stop.signal, part: (part) => parts.push(part) && stop.abort() },
  );
  return parts[0];
}

const settled = (backend: Backend, game: number) =>
  expect.poll(() => backend.call('katago.ofGame', { game }), PATIENCE).toMatchObject({ isDue: false });

describe.skipIf(!hasKataGo)(needsKataGo('a review by the real KataGo'), () => {
  test('is kept with its game, follows a change of moves, and needs no engine to be shown or exported', async () => {
    const folder = scratchFolder();
    const backend = openBackend({ folder });
    await backend.start();
    await setUp(backend, real);
    const { id: game, revision } = await backend.call('library.create', { sgf: BLUNDER });
    await backend.call('katago.want', { game, isWanted: true });
    await settled(backend, game);
    const keys = stopsIn(BLUNDER).map(({ key }) => key);
    const first = await stored(backend, game);
    const [before, after] = [first[keys[6]], first[keys[7]]];
    expect([before, after]).toMatchObject(Array(2).fill({ network: NETWORK_NAME, visits: 32 }));
    expect(before.lead - after.lead).toBeGreaterThan(4);
    expect(first[keys[0]].visits).toBe(2);

    const edited = BLUNDER.replace('W[fd]', 'W[gb]');
    await backend.call('library.save', { id: game, sgf: edited, revision });
    await settled(backend, game);
    const second = await stored(backend, game);
    expect(Object.keys(second).sort()).toEqual(
      stopsIn(edited)
        .map(({ key }) => key)
        .sort(),
    );
    expect(second[keys[6]]).toEqual(before);
    await backend.call('katago.setUp', { program: null });
    await backend.close();

    const bare = openBackend({ folder });
    expect(await stored(bare, game)).toEqual(second);
    const out = scratchFolder();
    await bare.run('library.export', { folder: bare.handles.issue(out), ids: [game] });
    const sgf = readFileSync(join(out, readdirSync(out)[0]), 'utf8');
    expect(sgf).toContain(`KataGo (${NETWORK_NAME})`);
    expect(sgf).toMatch(/\(;B\[aa\]C\[KataGo: W\+[\d.]+ \(B −/);
  });

  test('says that it works, and how fast', async () => {
    const backend = openBackend();
    await setUp(backend, real);
    const { version, visitsPerSecond } = await backend.run('katago.test', null);
    expect(version).toMatch(/^1\.\d+/);
    expect(visitsPerSecond).toBeGreaterThan(0);
  });
});

describe.skipIf(process.platform === 'win32')('after a fault', () => {
  test('a crash is named, what was found is kept, and a restart does only the rest', async () => {
    const folder = scratchFolder();
    const fake = fakeKataGo(folder, 'crash');
    const backend = openBackend({ folder });
    await backend.start();
    await setUp(backend, fake);
    const { id: game } = await backend.call('library.create', { sgf: BLUNDER });
    await backend.call('katago.want', { game, isWanted: true });
    await expect
      .poll(() => backend.call('katago.status'), PATIENCE)
      .toMatchObject({ work: null, fault: { code: 'katago.crashed', params: { log: 'out of memory' } } });
    expect(Object.keys(await stored(backend, game))).toHaveLength(4);
    await backend.close();

    // It still answers only four a run, so the eleven positions take three runs only if none is asked twice.
    const next = openBackend({ folder });
    await next.start();
    await expect
      .poll(() => next.call('katago.status'), PATIENCE)
      .toMatchObject({ work: null, fault: { code: 'katago.crashed' } });
    await next.call('katago.retry');
    await settled(next, game);
    expect(Object.keys(await stored(next, game))).toHaveLength(11);
  });

  test('the queue passes over a game that KataGo cannot take, and keeps a pause', async () => {
    const backend = openBackend();
    await backend.call('library.setName', { name: 'Mina', isMine: true });
    await backend.call('library.create', { sgf: BLUNDER });
    await backend.call('library.create', { sgf: '(;SZ[9]PB[Teo];B[cc])' });
    const { id: game } = await backend.call('library.create', { sgf: '(;SZ[9]KM[6.3]PW[Mina];B[ee])' });
    await backend.call('katago.queueMine', { isWanted: true });
    await backend.call('katago.pause', { isPaused: true });
    await setUp(backend, fakeKataGo(scratchFolder(), 'none'));
    await backend.start();
    const queue = async () => (await backend.call('katago.status')).queue;
    expect(await queue()).toEqual({ isPaused: true, waiting: 2, done: 0, refused: 0, left: 0 });
    await backend.call('katago.pause', { isPaused: false });
    await expect.poll(queue, PATIENCE).toMatchObject({ waiting: 0, done: 1, refused: 1 });
    expect(await backend.call('katago.ofGame', { game })).toMatchObject({ fault: { code: 'katago.komi' } });
  });

  test('an engine that listens to nothing dies with an app that is killed', async () => {
    const folder = scratchFolder();
    const fake = fakeKataGo(folder, 'hangAtStart');
    const backend = openBackend({ folder });
    await setUp(backend, fake);
    const { id: game } = await backend.call('library.create', { sgf: BLUNDER });
    await backend.call('katago.want', { game, isWanted: true });
    await backend.close();

    const server = await startServer(folder);
    await expect.poll(fake.pid, PATIENCE).toBeGreaterThan(0);
    expect(isRunning(fake.pid())).toBe(true);
    process.kill(server.pid, 'SIGKILL');
    await expect.poll(() => isRunning(fake.pid()), PATIENCE).toBe(false);
  });
});

test('only a file that the user chose on this computer can be the program', async () => {
  const folder = scratchFolder();
  const backend = openBackend({ folder });
  const held = await backend.call('host.hold', { name: 'katago', base64: btoa('#!/bin/sh') });
  await expect(backend.call('katago.setUp', { program: held })).rejects.toThrow('not a file that you chose');
  const path = join(folder, 'katago');
  writeFileSync(path, '');
  await expect(backend.call('katago.setUp', { program: { id: path, name: path } })).rejects.toThrow(
    'no longer at hand',
  );
  expect(await backend.call('katago.status')).toMatchObject({ program: null });

  const { files } = await backend.call('host.folders', {
    folder: backend.handles.issue(folder),
    withFiles: true,
  });
  await backend.call('katago.setUp', { program: files.find(({ name }) => name === 'katago') });
  expect(await backend.call('katago.status')).toMatchObject({ program: path, ready: null });
});

test('a library of format 2 gains the tables', () => {
  const db = connect(':memory:');
  db.exec(readFileSync(new URL('../../../db/version-1.sql', import.meta.url), 'utf8'));
  migrate(db, MIGRATIONS.slice(0, 2));
  migrate(db, MIGRATIONS);
  writes.wantKatago(db, { game: 1, isWanted: true });
  expect(reads.nextKatagoReview(db, { shown: [] })).toMatchObject({ game: 1, isAsked: true });
});
