import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { basename, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { MAX_UPLOAD_BYTES } from '../../../core/contract/app.ts';
import { serve } from '../../../electron/web/server.ts';
import { openBackend } from '../../support/backend.ts';
import { ROOT } from '../../support/shared.ts';

const pageFolder = join(ROOT, 'dist', 'renderer');

async function start() {
  const backend = openBackend();
  const host = await serve({ backend, pageFolder });
  onTestFinished(() => host.close());
  const { origin, port, pathname: base } = new URL(host.url);
  /** Sends a path exactly as written, which `fetch` would tidy, always to this test's own server. */
  const send = async (path: string, options = {}, body = '') => {
    const [response] = await once(
      request({ host: '127.0.0.1', port, path, ...options }).end(body),
      'response',
    );
    return {
      status: response.statusCode,
      headers: response.headers,
      text: (await response.toArray()).join(''),
    };
  };
  const connect = (path: string, options: object) => new WebSocket(`ws://127.0.0.1:${port}${path}`, options);
  return { backend, url: host.url, origin, port, base, send, connect };
}

test('serves the page on the loopback address, under a strict policy and a token of its own', async () => {
  const { url, base, send } = await start();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
  expect((await start()).base).not.toBe(base);
  const { status, headers, text } = await send(base);
  expect([status, headers['referrer-policy']]).toEqual([200, 'no-referrer']);
  expect(headers['content-security-policy']).toMatch(/^default-src 'self';/);
  expect(text).toContain('<title>Sakiyomi</title>');
});

describe('refuses', () => {
  test('a missing or wrong token', async () => {
    const { base, send } = await start();
    for (const path of ['/', '/index.html', `/${'x'.repeat(32)}/`, `/x${base.slice(1)}`, `/?${base}`]) {
      expect((await send(path)).status, path).toBe(403);
    }
  });

  test('another Host', async () => {
    const { base, port, send } = await start();
    for (const host of [`rebound.invalid:${port}`, '127.0.0.1', `127.0.0.1:${port}.invalid`]) {
      expect((await send(base, { headers: { host } })).status, host).toBe(403);
    }
    expect((await send(base, { headers: { host: `localhost:${port}` } })).status).toBe(200);
  });

  test('another Origin, and an upload with none', async () => {
    const { base, send } = await start();
    for (const origin of ['http://site.invalid', 'null', 'http://127.0.0.1']) {
      expect((await send(base, { headers: { origin } })).status, origin).toBe(403);
    }
    expect((await send(`${base}upload?name=a.sgf`, { method: 'POST' })).status).toBe(403);
  });

  test('a WebSocket on each of those grounds', async () => {
    const { base, origin, connect } = await start();
    for (const [path, options] of [
      ['/wrong/socket', { origin }],
      [`${base}socket`, { origin: 'http://site.invalid' }],
      [`${base}socket`, {}],
      [`${base}socket`, { origin, headers: { host: 'rebound.invalid' } }],
    ] as const) {
      await expect(once(connect(path, options), 'open')).rejects.toThrow('403');
    }
  });

  test('a path outside the page', async () => {
    const { base, send } = await start();
    for (const path of ['../cli/index.js', '..%2fcli%2findex.js', '%00.js', '%', '/cli/index.js']) {
      expect((await send(base + path)).status, path).toBe(404);
    }
  });

  test('an upload over the limit, before reading it', async () => {
    const { base, origin, send } = await start();
    const headers = { origin, 'content-length': MAX_UPLOAD_BYTES + 1 };
    const { text } = await send(`${base}upload?name=huge.zip`, { method: 'POST', headers });
    expect(JSON.parse(text).fault.message).toBe('huge.zip is larger than 8 GB.');
  });

  test('a port that is in use, in one line', async () => {
    const { backend, port } = await start();
    await expect(serve({ backend, pageFolder, port: Number(port) })).rejects.toThrow(
      `Port ${port} is in use.`,
    );
  });
});

test('answers over the WebSocket, and closes one that does not speak JSON', async () => {
  const { base, origin, connect } = await start();
  const socket = connect(`${base}socket`, { origin });
  const next = async () => JSON.parse(String((await once(socket, 'message'))[0]));
  expect(await next()).toMatchObject({ type: 'hello' });
  socket.send(JSON.stringify({ type: 'ask', id: '1', name: 'settings.get' }));
  expect(await next()).toMatchObject({ id: '1', result: { ok: true, value: { theme: 'system' } } });
  socket.send('{');
  expect((await once(socket, 'close'))[0]).toBe(1007);
});

test('takes an upload’s name as a label, never as a path', async () => {
  const { backend, base, origin, send } = await start();
  const { text } = await send(
    `${base}upload?name=../../up.sgf`,
    { method: 'POST', headers: { origin } },
    '(;)',
  );
  const { path, name } = backend.handles.resolve(JSON.parse(text).value);
  expect([name, basename(path), readFileSync(path, 'utf8')]).toEqual(['../../up.sgf', '_.._up.sgf', '(;)']);
});

test('gives a download once, and only of what the backend made', async () => {
  const { backend, base, send } = await start();
  const { handle, path } = backend.handles.temporary('棋譜 (1).sgf');
  writeFileSync(path, '(;)');
  const { text, headers } = await send(`${base}download?id=${handle.id}`);
  expect(text).toBe('(;)');
  expect(headers['content-disposition']).toBe(
    "attachment; filename*=UTF-8''%E6%A3%8B%E8%AD%9C%20%281%29.sgf",
  );
  await expect.poll(async () => (await send(`${base}download?id=${handle.id}`)).status).toBe(400);
  expect((await send(`${base}download?id=${backend.handles.issue(join(ROOT, 'LICENSE')).id}`)).status).toBe(
    400,
  );
});
