import { app, BrowserWindow, dialog, ipcMain, nativeTheme, protocol, screen, session, shell } from 'electron';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Command } from '../core/contract/messages.ts';
import { chooseLanguage } from '../core/settings.ts';
import { codeOf } from '../db/faults.ts';
import { desktopName, version } from '../package.json';
import { createBackend } from './backend/backend.ts';
import { appendToLog, dataFolder, logFile } from './backend/data-folder.ts';
import { explainFailure, launchFiles, mayLoseChanges, nativeDialogs } from './desktop/dialogs.ts';
import { PageLink } from './desktop/page-link.ts';
import { answerPageRequest, lockContents, lockSession, PAGE_URL, SCHEME } from './desktop/security.ts';
import { TEXT, type Text } from './desktop/text/index.ts';
import { fitBounds, ShellMemory, taskbarProgress, windowOptions } from './desktop/window.ts';
import { PAGE_FOLDER, WORKER_FILE } from './dist.ts';
import { setApplicationMenu, showContextMenu, type MenuActions } from './menu.ts';

/** Tells the launcher that the failure has been explained, and that a browser would fare no better. */
const START_FAILED = 3;

const folder = dataFolder();
const memory = new ShellMemory(folder);
const log = (entry: unknown): void => appendToLog(folder, entry);
const text = (): Text => TEXT[chooseLanguage(backend.settings().language, app.getPreferredSystemLanguages())];
const dialogParts = { dialog, shell, parent: showWindow, text };
const dialogs = nativeDialogs(dialogParts);
const backend = createBackend({ workerFile: WORKER_FILE, folder, dialogs });
const page = new PageLink(ipcMain, backend);

let window: BrowserWindow | null = null;
let isStarted = false;
let isQuitting = false;

/** Holds a closing window until its page has saved. That calls off a quit too, so the quit is taken up again. */
function saveBeforeClosing(created: BrowserWindow): void {
  let state: 'open' | 'saving' | 'saved' = 'open';
  function close(): void {
    state = 'saved';
    if (isQuitting) app.quit();
    else if (!created.isDestroyed()) created.close();
  }
  created.on('close', (event) => {
    if (state === 'saved') return;
    event.preventDefault();
    if (state === 'saving') return;
    state = 'saving';
    // Not within this event: Electron would ignore a second quit while it is still calling off the first.
    void page.flush().then(() => setImmediate(close));
  });
  // The page objects to being closed only if a save has failed.
  created.webContents.on('will-prevent-unload', (event) => {
    if (mayLoseChanges(dialogParts)) event.preventDefault();
    else [state, isQuitting] = ['open', false];
  });
  // Windows shuts down without closing windows or quitting.
  created.on('query-session-end', () => void page.flush());
  created.on('session-end', () => void backend.close());
}

function createWindow(): BrowserWindow {
  const { place } = memory;
  const { workArea } = place ? screen.getDisplayMatching(place) : screen.getPrimaryDisplay();
  const created = new BrowserWindow(
    windowOptions(fitBounds(place, workArea), nativeTheme.shouldUseDarkColors),
  );
  if (place?.isMaximized) created.maximize();
  saveBeforeClosing(created);
  created.on('close', () => {
    memory.remember({ place: { ...created.getNormalBounds(), isMaximized: created.isMaximized() } });
  });
  created.on('closed', () => {
    window = null;
    page.disconnect();
  });
  created.webContents.on('context-menu', (_event, params) => showContextMenu(text(), created, params));
  created.webContents.on('render-process-gone', (_event, { reason }) => {
    page.disconnect();
    if (reason === 'launch-failed') return fail(new Error('The window’s process could not be launched.'));
    if (reason === 'clean-exit') return;
    log(`The window’s process ended: ${reason}`);
    created.webContents.reload();
  });
  created.loadURL(PAGE_URL).catch((error: unknown) => {
    // Closing the window, or moving to another screen, also ends the load.
    if (!created.isDestroyed() && codeOf(error) !== 'ERR_ABORTED') fail(error);
  });
  return created;
}

function showWindow(): BrowserWindow {
  if (window?.isMinimized()) window.restore();
  window?.show();
  return (window ??= createWindow());
}

function command(order: Command): void {
  page.command(order);
  if (isStarted) showWindow();
}

function open(paths: readonly string[]): void {
  if (paths.length === 0) return;
  command({ name: 'open', files: paths.map((path) => backend.handles.issue(path)) });
  memory.addRecentFiles(paths);
  void app.whenReady().then(() => {
    for (const path of paths) app.addRecentDocument(path);
    followSettings();
  });
}

async function pickAndImport(kind: 'files' | 'folder'): Promise<void> {
  const files = await backend.call('host.pick', { kind });
  if (files.length > 0) command({ name: 'import', files });
}

const actions: MenuActions = {
  command,
  pickAndOpen: () => void dialogs.pick('files').then(open),
  pickAndImport: (kind) => void pickAndImport(kind),
  openRecent: (path) => open([path]),
  clearRecent() {
    memory.remember({ recentFiles: [] });
    app.clearRecentDocuments();
    followSettings();
  },
  back: () => window?.webContents.navigationHistory.goBack(),
  showLog: () => shell.showItemInFolder(logFile(folder)),
};

function followSettings(): void {
  nativeTheme.themeSource = backend.settings().theme;
  setApplicationMenu(text(), memory.recentFiles, actions);
}

function fail(error: unknown): void {
  isStarted = false;
  log(error);
  void backend
    .close()
    .then(() => explainFailure(dialogParts, error, logFile(folder)))
    .finally(() => app.exit(START_FAILED));
}

async function start(): Promise<void> {
  log(`Sakiyomi ${version} starts on ${process.platform} ${process.arch}`);
  lockSession(session.defaultSession);
  protocol.handle(SCHEME, (request) => answerPageRequest(PAGE_FOLDER, request));
  app.setAboutPanelOptions({
    applicationName: 'Sakiyomi',
    applicationVersion: version,
    copyright: 'MIT licence',
  });
  followSettings();
  backend.onChanged((topic) => topic === 'settings' && followSettings());
  backend.connect(taskbarProgress((value) => window?.setProgressBar(value)));
  await backend.start();
  isStarted = true;
  showWindow();
}

function listenToDesktop(): void {
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open([path]);
  });
  // The other process's arguments arrive reordered and with switches added, so it sends its files as data.
  app.on('second-instance', (_event, _argv, _folder, data) => {
    open(v.parse(v.fallback(v.object({ files: v.array(v.string()) }), { files: [] }), data).files);
    if (isStarted) showWindow();
  });
  app.on('activate', () => isStarted && showWindow());
  app.on('web-contents-created', (_event, contents) => lockContents(contents));
  app.on('window-all-closed', () => isStarted && process.platform !== 'darwin' && app.quit());
  app.on('before-quit', () => (isQuitting = true));
  app.once('will-quit', (event) => {
    event.preventDefault();
    void backend.close().finally(() => app.quit());
  });
  process.on('uncaughtException', log);
  process.on('unhandledRejection', log);
}

// All of this must precede `ready`, which waits for this module: awaiting it here would hang for ever.
if (process.env.SAKIYOMI_HOME) app.setPath('userData', join(folder, 'window'));
// The installer gives its shortcuts this id, and Windows groups a window with them only if it has the same.
if (process.platform === 'win32') app.setAppUserModelId(desktopName.replace(/\.desktop$/, ''));
const files = launchFiles(process.argv, process.cwd());
if (app.requestSingleInstanceLock({ files })) {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  listenToDesktop();
  open(files);
  app.whenReady().then(start).catch(fail);
} else {
  app.quit();
}
