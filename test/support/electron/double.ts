import { Menus } from './menu.ts';
import { Events, forbid, strict } from './strict.ts';
import { WindowDouble, type Main } from './window.ts';

export interface Machine {
  readonly languages: string[];
  readonly workArea: Electron.Rectangle;
  readonly isFirstInstance: boolean;
}

type Session = Electron.Session;
type Options<T> = [T] | [Electron.BaseWindow, T];
const last = <T>(args: Options<T>): T => args[args.length - 1] as T;

/** Electron's main process, as far as the app uses it. `module` is what `import 'electron'` gives. */
export class ElectronDouble implements Main {
  readonly app = new Events();
  readonly ipc = new Events();
  readonly invoked: Main['invoked'] = new Map();
  readonly menus = new Menus();
  readonly windows: WindowDouble[] = [];
  readonly schemes: Electron.CustomScheme[] = [];
  readonly recentDocuments: string[] = [];
  readonly revealed: string[] = [];
  readonly theme: Partial<Electron.NativeTheme> = { themeSource: 'system', shouldUseDarkColors: false };
  /** What the user will answer in the coming dialogs: paths, or a button's label. Null cancels. */
  readonly answers: (string[] | string | null)[] = [];
  readonly dialogs: object[] = [];
  readonly guards: {
    request?: Parameters<Session['setPermissionRequestHandler']>[0];
    check?: Parameters<Session['setPermissionCheckHandler']>[0];
    network?: unknown;
    spellcheck?: boolean;
  } = {};
  instanceData: unknown;
  exitStatus: number | null = null;
  appUserModelId: string | undefined;

  readonly #machine: Machine;
  readonly #protocols = new Map<string, (request: Request) => Response | Promise<Response>>();
  #isReady = false;
  #isQuitting = false;

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  /** To be called once the entry module has been evaluated, and no sooner. */
  becomeReady(): void {
    this.#isReady = true;
    this.app.emit('ready');
  }

  quit(): void {
    if (this.exitStatus !== null) return;
    this.app.emit('before-quit');
    this.#isQuitting = true;
    const haveClosed = this.windows.every((window) => window.state.isDestroyed || window.close());
    this.#isQuitting = false;
    if (haveClosed && !this.app.isPrevented('will-quit')) this.exitStatus = 0;
  }

  windowClosed(): void {
    const isLast = this.windows.every(({ state }) => state.isDestroyed);
    if (isLast && !this.#isQuitting) this.app.emit('window-all-closed');
  }

  async fetch(url: string): Promise<Response> {
    const handler = this.#protocols.get(new URL(url).protocol.slice(0, -1));
    if (!handler) throw new Error(`ERR_UNKNOWN_URL_SCHEME loading ${url}`);
    return handler({ url } as Request);
  }

  get module(): Partial<typeof Electron.CrossProcessExports> {
    const afterReady = (member: string): void => forbid(!this.#isReady, `${member} before the app is ready`);
    const display = { workArea: this.#machine.workArea } as Electron.Display;
    const openWindow = (options: Electron.BrowserWindowConstructorOptions): Electron.BrowserWindow => {
      afterReady('a window');
      const window = new WindowDouble(this, options);
      this.windows.push(window);
      this.app.emit('web-contents-created', {}, window.contents);
      return window.api;
    };
    function BrowserWindow(options: Electron.BrowserWindowConstructorOptions): Electron.BrowserWindow {
      return openWindow(options);
    }
    return {
      app: this.#application(),
      BrowserWindow: BrowserWindow as unknown as typeof Electron.BrowserWindow,
      Menu: this.menus.api,
      dialog: strict('dialog', this.#dialog(), afterReady),
      ipcMain: strict<Electron.IpcMain>('ipcMain', {
        ...this.ipc.members<Electron.IpcMain>(),
        handle: (channel, handler) => {
          forbid(this.invoked.has(channel), `a second handler for ${channel}`);
          this.invoked.set(channel, handler);
        },
      }),
      nativeTheme: strict('nativeTheme', this.theme),
      protocol: strict<Electron.Protocol>('protocol', {
        registerSchemesAsPrivileged: (schemes) => {
          forbid(this.#isReady || this.schemes.length > 0, 'registering schemes late, or twice');
          this.schemes.push(...schemes);
        },
        handle: (scheme, handler) => {
          afterReady('protocol.handle');
          this.#protocols.set(scheme, handler);
        },
      }),
      screen: strict<Electron.Screen>(
        'screen',
        { getPrimaryDisplay: () => display, getDisplayMatching: () => display },
        afterReady,
      ),
      session: strict<typeof Electron.Session>('session', { defaultSession: this.#session() }, afterReady),
      shell: strict<Electron.Shell>('shell', { showItemInFolder: (path) => this.revealed.push(path) }),
    };
  }

  #application(): Electron.App {
    return strict<Electron.App>('app', {
      ...this.app.members<Electron.App>(),
      whenReady: () =>
        new Promise((resolve) => (this.#isReady ? resolve() : this.app.once('ready', resolve))),
      setPath: () => forbid(this.#isReady, 'moving the profile once it is in use'),
      getPreferredSystemLanguages: () => this.#machine.languages,
      requestSingleInstanceLock: (data) => {
        this.instanceData = structuredClone(data);
        return this.#machine.isFirstInstance;
      },
      setAboutPanelOptions: () => undefined,
      addRecentDocument: (path) => this.recentDocuments.push(path),
      clearRecentDocuments: () => this.recentDocuments.splice(0),
      setAppUserModelId: (id) => {
        forbid(process.platform !== 'win32', 'an app user model id outside Windows');
        this.appUserModelId = id;
      },
      quit: () => this.quit(),
      exit: (status = 0) => (this.exitStatus = status),
    });
  }

  #session(): Session {
    return strict<Session>('defaultSession', {
      setPermissionRequestHandler: (handler) => (this.guards.request = handler),
      setPermissionCheckHandler: (handler) => (this.guards.check = handler),
      setSpellCheckerEnabled: (isOn) => (this.guards.spellcheck = isOn),
      webRequest: strict<Electron.WebRequest>('webRequest', {
        onBeforeRequest: (listener: unknown) => (this.guards.network = listener),
      }),
    });
  }

  #ask(options: object & { filters?: Electron.FileFilter[] }): string[] | string | null {
    const extensions = options.filters?.flatMap((filter) => filter.extensions) ?? [];
    forbid(
      extensions.some((each) => each.includes('.')),
      'a dot in a filter’s extension',
    );
    this.dialogs.push(options);
    return this.answers.shift() ?? null;
  }

  #dialog(): Partial<Electron.Dialog> {
    return {
      showOpenDialog: async (...args: Options<Electron.OpenDialogOptions>) => {
        const { properties = [] } = last(args);
        const picksBoth = properties.includes('openFile') && properties.includes('openDirectory');
        forbid(picksBoth && process.platform !== 'darwin', 'files and folders in one dialog');
        const answer = this.#ask(last(args));
        return { canceled: answer === null, filePaths: [answer ?? []].flat() };
      },
      showSaveDialog: async (...args: Options<Electron.SaveDialogOptions>) => {
        const answer = this.#ask(last(args));
        return { canceled: answer === null, filePath: String(answer ?? '') };
      },
      showMessageBox: async (...args: Options<Electron.MessageBoxOptions>) => ({
        response: this.#press(last(args)),
        checkboxChecked: false,
      }),
      showMessageBoxSync: (...args: Options<Electron.MessageBoxSyncOptions>) => this.#press(last(args)),
    };
  }

  #press(options: Electron.MessageBoxSyncOptions): number {
    const answer = this.#ask(options);
    return answer === null ? (options.cancelId ?? 0) : (options.buttons ?? []).indexOf(String(answer));
  }
}
