import { app, BrowserWindow, dialog, ipcMain, nativeTheme, protocol, screen, session, shell } from 'electron';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Command } from '../core/contract/messages.ts';
import { chooseLanguage } from '../core/settings.ts';
import { codeOf } from '../db/faults.ts';
import { version } from '../package.json';
import { createBackend } from './backend/backend.ts';
import { dataFolder } from './backend/data-folder.ts';
import { appendToLog, logFile } from './backend/log.ts';
import { nativeDialogs } from './desktop/dialogs.ts';
import { launchFiles } from './desktop/launch-files.ts';
import { Memory } from './desktop/memory.ts';
import { PageLink } from './desktop/page-link.ts';
import { answerPageRequest, lockContents, lockSession, PAGE_URL, SCHEME } from './desktop/security.ts';
import { explainFailure, START_FAILED } from './desktop/start-failure.ts';
import { taskbarProgress } from './desktop/taskbar.ts';
import { TEXT, type Text } from './desktop/text/index.ts';
import { fitBounds, windowOptions } from './desktop/window.ts';
import { PAGE_FOLDER, WORKER_FILE } from './dist.ts';
import { setApplicationMenu, showContextMenu, type MenuActions } from './menu.ts';

const folder = dataFolder();
const memory = new Memory(folder);
const log = (entry: unknown): void => appendToLog(folder, entry);
const text = (): Text => TEXT[chooseLanguage(backend.settings().language, app.getPreferredSystemLanguages())];
const dialogs = nativeDialogs({ dialog, shell, parent: showWindow, text });
const backend = createBackend({ workerFile: WORKER_FILE, folder, dialogs });
const page = new PageLink(ipcMain, backend);

let window: BrowserWindow | null = null;
let isStarted = false;

function createWindow(): BrowserWindow {
  const { place } = memory;
  const { workArea } = place ? screen.getDisplayMatching(place) : screen.getPrimaryDisplay();
  const created = new BrowserWindow(
    windowOptions(fitBounds(place, workArea), nativeTheme.shouldUseDarkColors),
  );
  created.once('ready-to-show', () => {
    if (place?.isMaximized) created.maximize();
    created.show();
  });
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
  window?.focus();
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
    .then(() => explainFailure(error, { dialog, shell, folder, text: text() }))
    .then((isMended) => isMended && app.relaunch())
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
  app.once('will-quit', (event) => {
    event.preventDefault();
    void backend.close().finally(() => app.quit());
  });
  process.on('uncaughtException', log);
  process.on('unhandledRejection', log);
}

// All of this must precede `ready`, which waits for this module: awaiting it here would hang for ever.
if (process.env.SAKIYOMI_HOME) app.setPath('userData', join(folder, 'window'));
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
