import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES } from '../../core/contract/app.ts';
import type { Reply } from '../../core/contract/messages.ts';
import { Fault, makeFaultData } from '../../core/fault.ts';
import type { Backend } from '../backend/backend.ts';
import type { Connection } from '../backend/dispatcher.ts';
import { readPageFile, SECURITY_HEADERS } from '../page.ts';
import { admit, LOOPBACK } from './guard.ts';
import { receiveUpload, sendDownload } from './transfer.ts';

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
