import {
  Menu,
  type BrowserWindow,
  type ContextMenuParams,
  type MenuItemConstructorOptions as Item,
} from 'electron';
import { basename } from 'node:path';
import type { Command } from '../core/contract/messages.ts';
import type { Text } from './desktop/text/index.ts';

export interface MenuActions {
  readonly command: (command: Command) => void;
  readonly pickAndOpen: () => void;
  readonly pickAndImport: (kind: 'files' | 'folder') => void;
  readonly openRecent: (path: string) => void;
  readonly clearRecent: () => void;
  readonly back: () => void;
  readonly showLog: () => void;
}

const SEPARATOR: Item = { type: 'separator' };
const RAIL = ['train', 'library', 'problems', 'progress'] as const;

const roles = (text: Text, ...names: (keyof Text & Item['role'])[]): Item[] =>
  names.map((role) => ({ role, label: text[role] }));

/** A single `&` in a label would be taken for the mark of its access key. */
const literal = (label: string): string => label.replaceAll('&', '&&');

/** Windows and Linux open a menu with Alt and its letter, which a label in another script shows in brackets. */
const withAccessKey = (label: string, key: string): string =>
  label.startsWith(key) ? `&${label}` : `${label}(&${key})`;

export function setApplicationMenu(text: Text, recentFiles: readonly string[], actions: MenuActions): void {
  const isMac = process.platform === 'darwin';
  const onMac = (...items: Item[]): Item[] => (isMac ? items : []);
  const elsewhere = (...items: Item[]): Item[] => (isMac ? [] : items);
  const title = (label: string, key: string): string => (isMac ? label : withAccessKey(label, key));
  const show = (screen: string) => () => actions.command({ name: 'show', screen });

  const settings: Item = { label: text.settings, accelerator: 'CmdOrCtrl+,', click: show('settings') };
  const application: Item[] = [
    ...roles(text, 'about'),
    SEPARATOR,
    settings,
    SEPARATOR,
    ...roles(text, 'services'),
    SEPARATOR,
    ...roles(text, 'hide', 'hideOthers', 'unhide'),
    SEPARATOR,
    { role: 'quit', label: text.quitApp },
  ];
  const recent: Item[] = [
    ...recentFiles.map((path) => ({ label: literal(basename(path)), click: () => actions.openRecent(path) })),
    SEPARATOR,
    { label: text.clearRecent, enabled: recentFiles.length > 0, click: actions.clearRecent },
  ];
  const file: Item[] = [
    { label: text.newGame, accelerator: 'CmdOrCtrl+N', click: show('review') },
    { label: text.open, accelerator: 'CmdOrCtrl+O', click: actions.pickAndOpen },
    { label: text.recent, submenu: recent },
    SEPARATOR,
    { label: text.importFiles, accelerator: 'CmdOrCtrl+I', click: () => actions.pickAndImport('files') },
    {
      label: text.importFolder,
      accelerator: 'CmdOrCtrl+Shift+I',
      click: () => actions.pickAndImport('folder'),
    },
    SEPARATOR,
    ...onMac(...roles(text, 'close')),
    ...elsewhere(settings, SEPARATOR, {
      role: 'quit',
      label: process.platform === 'win32' ? text.exit : text.quit,
    }),
  ];
  const edit = [
    ...roles(text, 'undo', 'redo'),
    SEPARATOR,
    ...roles(text, 'cut', 'copy', 'paste', 'selectAll'),
  ];
  const view: Item[] = [
    ...RAIL.map((screen, i) => ({
      label: text[screen],
      accelerator: `CmdOrCtrl+${i + 1}`,
      click: show(screen),
    })),
    { label: text.back, accelerator: isMac ? 'Cmd+[' : 'Alt+Left', click: actions.back },
    SEPARATOR,
    ...roles(text, 'resetZoom', 'zoomIn', 'zoomOut'),
    SEPARATOR,
    ...roles(text, 'togglefullscreen'),
  ];
  const window = [...roles(text, 'minimize', 'zoom'), SEPARATOR, ...roles(text, 'front')];
  const help: Item[] = [
    { label: text.keys, accelerator: isMac ? 'Cmd+/' : 'F1', click: () => actions.command({ name: 'keys' }) },
    { label: text.showLog, click: actions.showLog },
    ...elsewhere(SEPARATOR, ...roles(text, 'about')),
  ];

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...onMac({ label: 'Sakiyomi', submenu: application }),
      { label: title(text.file, 'F'), submenu: file },
      { label: title(text.edit, 'E'), submenu: edit },
      { label: title(text.view, 'V'), submenu: view },
      ...onMac({ role: 'window', label: text.window, submenu: window }),
      { role: 'help', label: title(text.help, 'H'), submenu: help },
    ]),
  );
}

/** Offers editing in a field, copying on selected text, and nothing elsewhere. */
export function showContextMenu(text: Text, window: BrowserWindow, params: ContextMenuParams): void {
  const { canUndo, canRedo, canCut, canCopy, canPaste, canSelectAll } = params.editFlags;
  const item = (role: keyof Text & Item['role'], enabled: boolean): Item => ({
    role,
    label: text[role],
    enabled,
  });
  const editing = [
    item('undo', canUndo),
    item('redo', canRedo),
    SEPARATOR,
    item('cut', canCut),
    item('copy', canCopy),
    item('paste', canPaste),
    item('selectAll', canSelectAll),
  ];
  if (params.isEditable) Menu.buildFromTemplate(editing).popup({ window });
  else if (params.selectionText) Menu.buildFromTemplate([item('copy', canCopy)]).popup({ window });
}
