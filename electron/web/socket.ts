import type { WebSocket } from 'ws';
import type { Backend } from '../backend/backend.ts';

const NOT_JSON = 1007;

/** Carries one page's conversation with the backend, a JSON message at a time. */
export function converse(socket: WebSocket, backend: Pick<Backend, 'connect'>): void {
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
}
