import type { Bridge, Notice, Request } from '../../core/contract/messages.ts';

declare global {
  interface Window {
    /** Present only in the desktop app. */
    readonly sakiyomi?: Bridge<File>;
  }
}

export interface Receiver {
  readonly onNotice: (notice: Notice) => void;
  readonly onLost: () => void;
}

/** Sends a request. It must not be called before the backend's `hello`. */
export type Send = (request: Request) => void;

const RECONNECT_MS = 1000;

function overBridge(bridge: Bridge<File>, { onNotice }: Receiver): Send {
  bridge.listen(onNotice);
  // By way of JSON, which sheds Svelte's proxies and makes both hosts carry exactly the same values.
  return (request) => bridge.send(JSON.parse(JSON.stringify(request)) as Request);
}

function overSocket({ onNotice, onLost }: Receiver): Send {
  let socket: WebSocket;
  function connect(): void {
    socket = new WebSocket(new URL('socket', location.href).href.replace(/^http/, 'ws'));
    socket.onmessage = ({ data }: MessageEvent<string>) => onNotice(JSON.parse(data) as Notice);
    socket.onclose = () => {
      onLost();
      setTimeout(connect, RECONNECT_MS);
    };
  }
  connect();
  return (request) => socket.send(JSON.stringify(request));
}

export const openTransport = (receiver: Receiver): Send =>
  window.sakiyomi ? overBridge(window.sakiyomi, receiver) : overSocket(receiver);
