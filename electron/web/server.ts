import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { WebSocketServer, type WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES, MAX_UPLOAD_BYTES } from '../../core/contract/app.ts';
import type { Reply } from '../../core/contract/messages.ts';
import type { FileHandle } from '../../core/contract/values.ts';
import { Fault, makeFaultData } from '../../core/fault.ts';
import type { Backend } from '../backend/backend.ts';
import { safeFileName } from '../backend/disk.ts';
import type { Connection } from '../backend/dispatcher.ts';
import type { Handles } from '../backend/handles.ts';
import { readPageFile, SECURITY_HEADERS } from '../page.ts';

const LOOPBACK = '127.0.0.1';

type Admission = { readonly url: URL } | { readonly refusal: string };

function isSame(a: string, b: string): boolean {
  const [left, right] = [Buffer.from(a), Buffer.from(b)];
  return left.length === right.length && timingSafeEqual(left, right);
}

/**
 * Lets in only our own page, and gives its URL without the token. The token is the path's first segment, not a
 * cookie, since a cookie would go to every other port of this machine. `Host` stops DNS rebinding, and `Origin`,
 * which browsers always send with an upload or a WebSocket, stops other sites.
 */
function admit(request: IncomingMessage, token: string): Admission {
  const { host = '', origin, upgrade } = request.headers;
  const port = request.socket.localPort;
  const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  if (!hosts.includes(host)) return { refusal: 'This is not the address that Sakiyomi printed.' };

  const isPlainRead = request.method === 'GET' && upgrade === undefined;
  if (origin === undefined ? !isPlainRead : origin !== `http://${host}`) {
    return { refusal: 'Only Sakiyomi’s own page may ask that.' };
  }

  const [, given = '', rest = ''] = /^\/([^/?]*)(\/.*)$/.exec(request.url ?? '') ?? [];
  if (!isSame(given, token)) {
    return {
      refusal: 'This link is incomplete or out of date. Open the one that Sakiyomi printed when it started.',
    };
  }
  return { url: new URL(`http://${host}${rest}`) };
}

/** Streams a request's body into a temporary file. `name` is only a label, never a path. */
async function receiveUpload(request: IncomingMessage, name: string, handles: Handles): Promise<FileHandle> {
  if (!(Number(request.headers['content-length']) <= MAX_UPLOAD_BYTES)) {
    const limit = MAX_UPLOAD_BYTES / 2 ** 30;
    throw new Fault('upload-too-large', `${name} is larger than ${limit} GB.`, { name, limit });
  }
  const { handle, path } = handles.temporary(name);
  try {
    await pipeline(request, createWriteStream(path));
    return handle;
  } catch (error) {
    await handles.release(handle);
    throw error;
  }
}

/** Streams a file that the backend made for the user, once. */
async function sendDownload(response: ServerResponse, id: string, handles: Handles): Promise<void> {
  const handle = { id, name: 'That file' };
  const { path, name, isTemporary } = handles.resolve(handle);
  if (!isTemporary) throw new Fault('bad-request', 'That is not a file to download.');
  const encoded = encodeURIComponent(safeFileName(name)).replace(
    /['()]/g,
    (c) => `%${c.charCodeAt(0).toString(16)}`,
  );
  response.writeHead(200, {
    ...SECURITY_HEADERS,
    'Content-Type': 'application/octet-stream',
    'Content-Length': (await stat(path)).size,
    'Content-Disposition': `attachment; filename*=UTF-8''${encoded}`,
  });
  await pipeline(createReadStream(path), response);
  await handles.release(handle);
}

const NOT_JSON = 1007;

export interface WebOptions {
  readonly backend: Pick<Backend, 'connect' | 'handles'>;
  readonly pageFolder: string;
  /** Any free port by default. */
  readonly port?: number;
  /** Random by default. The development server keeps one across its restarts. */
  readonly token?: string;
}

export interface WebHost {
  readonly url: string;
  /** Lets each page finish saving first. */
  close(): Promise<void>;
}

function answer(response: ServerResponse, status: number, body: string | Reply): void {
  const type = typeof body === 'string' ? 'text/plain' : 'application/json';
  response.writeHead(status, { ...SECURITY_HEADERS, 'Content-Type': `${type}; charset=utf-8` });
  response.end(typeof body === 'string' ? `${body}\n` : JSON.stringify(body));
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = isTaken ? 'is in use' : `cannot be opened (${makeFaultData(error).message})`;
    throw new Fault('port', `Port ${port} ${cause}. Choose another with --port, or leave --port out.`);
  }
}

/** Carries one page's conversation with the backend, a JSON message at a time. */
function converse(socket: WebSocket, backend: Pick<Backend, 'connect'>): Connection {
  const connection = backend.connect((notice) => socket.send(JSON.stringify(notice)));
  socket.on('message', (data: Buffer) => {
    let request: unknown;
    try {
      request = JSON.parse(data.toString());
    } catch {
      return socket.close(NOT_JSON, 'Expected JSON');
    }
    connection.receive(request);
  });
  socket.on('close', () => connection.close());
  // After a protocol error the library closes the socket itself; without a listener it would throw as well.
  socket.on('error', () => connection.close());
  return connection;
}

/** Serves the page and the backend to a browser on this machine. */
export async function serve(options: WebOptions): Promise<WebHost> {
  const { backend, pageFolder, port = 0, token = randomBytes(24).toString('base64url') } = options;

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const admission = admit(request, token);
    if ('refusal' in admission) return answer(response, 403, admission.refusal);
    const { pathname, searchParams } = admission.url;
    if (request.method === 'POST' && pathname === '/upload') {
      const value = await receiveUpload(request, searchParams.get('name') ?? '', backend.handles);
      return answer(response, 200, { ok: true, value });
    }
    if (request.method !== 'GET') return answer(response, 405, 'That method is not allowed here.');
    if (pathname === '/download')
      return sendDownload(response, searchParams.get('id') ?? '', backend.handles);
    const file = await readPageFile(pageFolder, pathname);
    if (!file) return answer(response, 404, 'There is no such page.');
    response.writeHead(200, { ...file.headers, 'Cache-Control': 'no-cache' }).end(file.body);
  }

  // No limit on a request's time: a large upload may take minutes.
  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    route(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else answer(response, 400, { ok: false, fault: makeFaultData(error) });
    });
  });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const pages = new WeakMap<WebSocket, Connection>();
  server.on('upgrade', (request, socket, head) => {
    const admission = admit(request, token);
    if ('url' in admission && admission.url.pathname === '/socket') {
      sockets.handleUpgrade(request, socket, head, (client) => pages.set(client, converse(client, backend)));
    } else {
      socket.on('error', () => socket.destroy());
      socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy());
    }
  });

  return {
    url: `http://${LOOPBACK}:${await listen(server, port)}/${token}/`,
    async close() {
      await Promise.all([...sockets.clients].map(async (client) => pages.get(client)?.flush()));
      const closed = once(server.close(), 'close');
      for (const client of sockets.clients) client.terminate();
      server.closeAllConnections();
      await closed;
    },
  };
}
