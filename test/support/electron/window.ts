import { readFileSync } from 'node:fs';
import { types } from 'node:util';
import { runInNewContext } from 'node:vm';
import { Events, forbid, strict } from './strict.ts';

export interface Main {
  readonly ipc: Events;
  readonly invoked: Map<string, (event: Electron.IpcMainInvokeEvent, ...args: unknown[]) => unknown>;
  windowClosed(): void;
  fetch(url: string): Promise<Response>;
}

/** The files that a test pretends were dropped from the disk, with their paths. */
export const droppedFiles = new WeakMap<File, string>();

/** Copies a value between the page and the preload script: functions, promises and files pass, and data is cloned. */
function acrossBridge(value: unknown): unknown {
  forbid(types.isProxy(value), 'a Proxy crossing the context bridge');
  if (typeof value === 'function') {
    return (...args: unknown[]) =>
      acrossBridge((value as (...args: unknown[]) => unknown)(...args.map(acrossBridge)));
  }
  if (types.isPromise(value)) return value.then(acrossBridge);
  if (value instanceof File || value === null || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(acrossBridge);
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, acrossBridge(member)]));
}

/** A window, with its page reduced to the globals that the real preload bundle exposes in it. */
export class WindowDouble {
  readonly options: Electron.BrowserWindowConstructorOptions;
  readonly events = new Events();
  readonly contentsEvents = new Events();
  readonly progress: number[] = [];
  readonly frame = { url: '' };
  readonly contents: Electron.WebContents;
  readonly api: Electron.BrowserWindow;
  globals: Record<string, unknown> = {};
  bounds: Electron.Rectangle;
  state = { isShown: false, isFocused: false, isMinimized: false, isMaximized: false, isDestroyed: false };
  /** Stands for a `beforeunload` that the page cancels. */
  objectsToUnload = false;
  openHandler?: (details: Electron.HandlerDetails) => Electron.WindowOpenHandlerResponse;
  #renderer = new Events();
  readonly #main: Main;

  constructor(main: Main, options: Electron.BrowserWindowConstructorOptions) {
    const { state } = this;
    const { x = 0, y = 0, width = 800, height = 600 } = options;
    const alive = (member: string): void =>
      forbid(state.isDestroyed && member !== 'isDestroyed', 'a destroyed object');
    this.#main = main;
    this.options = options;
    state.isShown = options.show ?? true;
    this.bounds = { x, y, width, height };
    this.contents = strict<Electron.WebContents>(
      'webContents',
      {
        ...this.contentsEvents.members<Electron.WebContents>(),
        mainFrame: this.frame as Electron.WebFrameMain,
        isDestroyed: () => state.isDestroyed,
        reload: () => void this.#load(this.frame.url),
        setWindowOpenHandler: (handler) => (this.openHandler = handler),
        send: (channel, ...args: unknown[]) => {
          const [renderer, copies] = [this.#renderer, structuredClone(args)];
          setImmediate(() => renderer.emit(channel, { sender: strict('ipcRenderer', {}) }, ...copies));
        },
      },
      alive,
    );
    this.api = strict<Electron.BrowserWindow>(
      'BrowserWindow',
      {
        ...this.events.members<Electron.BrowserWindow>(),
        webContents: this.contents,
        loadURL: (url) => this.#load(url),
        show: () => Object.assign(state, { isShown: true, isFocused: true }),
        close: () => void this.close(),
        maximize: () => (state.isMaximized = true),
        restore: () => (state.isMinimized = false),
        isMinimized: () => state.isMinimized,
        isMaximized: () => state.isMaximized,
        isDestroyed: () => state.isDestroyed,
        getNormalBounds: () => this.bounds,
        setProgressBar: (value) => this.progress.push(value),
      },
      alive,
    );
  }

  /** Answers whether it closed. */
  close(): boolean {
    if (this.events.isPrevented('close')) return false;
    if (this.objectsToUnload && !this.contentsEvents.isPrevented('will-prevent-unload')) return false;
    this.state.isDestroyed = true;
    this.events.emit('closed');
    this.#main.windowClosed();
    return true;
  }

  async #load(url: string): Promise<void> {
    const response = await this.#main.fetch(url);
    if (!response.ok) throw new Error(`ERR_FAILED loading ${url}`);
    this.frame.url = url;
    this.#runPreload();
    // No `ready-to-show` follows, as on Wayland.
  }

  /** In a sandbox: one CommonJS file, with no Node and nothing to require but a part of Electron. */
  #runPreload(): void {
    const { ipc, invoked } = this.#main;
    const event = { sender: this.contents, senderFrame: this.frame };
    this.#renderer = new Events();
    this.globals = {};
    const electron = strict<typeof Electron.Renderer>('electron', {
      contextBridge: strict<Electron.ContextBridge>('contextBridge', {
        exposeInMainWorld: (name, api) => (this.globals[name] = acrossBridge(api)),
      }),
      ipcRenderer: strict<Electron.IpcRenderer>('ipcRenderer', {
        ...this.#renderer.members<Electron.IpcRenderer>(),
        send(channel, ...args: unknown[]) {
          const copies = structuredClone(args);
          setImmediate(() => ipc.emit(channel, event, ...copies));
        },
        async invoke(channel, ...args: unknown[]) {
          const handler = invoked.get(channel);
          forbid(!handler, `invoking ${channel}, which has no handler`);
          return structuredClone(
            await handler?.(event as Electron.IpcMainInvokeEvent, ...structuredClone(args)),
          );
        },
      }),
      webUtils: strict<Electron.WebUtils>('webUtils', {
        getPathForFile(file) {
          forbid(!(file instanceof File), 'the path of what is not a File');
          return droppedFiles.get(file) ?? '';
        },
      }),
    });
    const require = (name: string): unknown => {
      forbid(name !== 'electron', `requiring ${name} in a sandboxed preload script`);
      return electron;
    };
    runInNewContext(readFileSync(this.options.webPreferences?.preload ?? '', 'utf8'), {
      require,
      exports: {},
    });
  }
}
