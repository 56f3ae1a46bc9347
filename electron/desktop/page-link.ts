import type { Command, Notice } from '../../core/contract/messages.ts';
import type { Backend } from '../backend/backend.ts';
import type { Connection } from '../backend/dispatcher.ts';
import { CHANNELS } from './channels.ts';
import { isOurs } from './security.ts';

const isTrusted = ({ sender, senderFrame }: Electron.IpcMainEvent | Electron.IpcMainInvokeEvent): boolean =>
  senderFrame === sender.mainFrame && isOurs(senderFrame.url);

/** Joins the window's page to the backend over IPC. Commands wait until a page is there to hear them. */
export class PageLink {
  #page: { readonly connection: Connection; readonly tell: (notice: Notice) => void } | null = null;
  readonly #waiting: Command[] = [];

  constructor(ipc: Electron.IpcMain, backend: Backend) {
    ipc.on(CHANNELS.connect, (event) => {
      if (!isTrusted(event)) return;
      const { sender } = event;
      const tell = (notice: Notice): void => {
        // As JSON, so that both hosts carry exactly the same values.
        if (!sender.isDestroyed()) sender.send(CHANNELS.notice, JSON.stringify(notice));
      };
      this.disconnect();
      this.#page = { connection: backend.connect(tell), tell };
      for (const command of this.#waiting.splice(0)) this.command(command);
    });
    ipc.on(CHANNELS.request, (event, request: unknown) => {
      if (isTrusted(event)) this.#page?.connection.receive(request);
    });
    ipc.handle(CHANNELS.adopt, (event, path: unknown) =>
      isTrusted(event) && typeof path === 'string' ? backend.handles.issue(path) : null,
    );
  }

  command(command: Command): void {
    if (this.#page) this.#page.tell({ type: 'command', command });
    else this.#waiting.push(command);
  }

  /** Has the page save what it holds. */
  async flush(): Promise<void> {
    await this.#page?.connection.flush();
  }

  disconnect(): void {
    this.#page?.connection.close();
    this.#page = null;
  }
}
