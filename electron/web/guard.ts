import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export const LOOPBACK = '127.0.0.1';

export type Admission = { readonly url: URL } | { readonly refusal: string };

function isSame(a: string, b: string): boolean {
  const [left, right] = [Buffer.from(a), Buffer.from(b)];
  return left.length === right.length && timingSafeEqual(left, right);
}

/**
 * Lets in only our own page, and gives its URL without the token. The token is the path's first segment, not a
 * cookie, since a cookie would go to every other port of this machine. `Host` stops DNS rebinding, and `Origin`,
 * which browsers always send with an upload or a WebSocket, stops other sites.
 */
export function admit(request: IncomingMessage, token: string): Admission {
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
