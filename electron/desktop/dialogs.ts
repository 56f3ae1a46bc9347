import { homedir } from 'node:os';
import { dirname, extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { IMPORT_EXTENSIONS, type PickKind } from '../../core/contract/app.ts';
import { makeFaultData } from '../../core/fault.ts';
import type { Dialogs } from '../backend/app/handlers.ts';
import type { Text } from './text/index.ts';

export interface DialogParts {
  readonly dialog: Electron.Dialog;
  readonly shell: Electron.Shell;
  readonly parent: () => Electron.BrowserWindow;
  readonly text: () => Text;
}

/** Each dialog opens where the last one ended. */
export function nativeDialogs({ dialog, shell, parent, text }: DialogParts): Dialogs {
  let folder = homedir();
  return {
    async pick(kind) {
      // Windows and Linux cannot offer files and folders in one dialog.
      const options: Record<PickKind, Electron.OpenDialogOptions> = {
        folder: { properties: ['openDirectory', 'createDirectory'] },
        files: {
          properties: ['openFile', 'multiSelections'],
          filters: [
            { name: text().records, extensions: [...IMPORT_EXTENSIONS] },
            { name: text().allFiles, extensions: ['*'] },
          ],
        },
        installed: { properties: ['openFile', 'showHiddenFiles', 'treatPackageAsDirectory'] },
      };
      const { canceled, filePaths } = await dialog.showOpenDialog(parent(), {
        ...options[kind],
        defaultPath: folder,
      });
      if (canceled || filePaths.length === 0) return [];
      folder = dirname(filePaths[0]);
      return filePaths;
    },
    async chooseDestination(name) {
      const extension = extname(name).slice(1);
      const { canceled, filePath } = await dialog.showSaveDialog(parent(), {
        defaultPath: join(folder, name),
        filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      if (canceled) return null;
      folder = dirname(filePath);
      return filePath;
    },
    reveal: (path) => shell.showItemInFolder(path),
  };
}

/** For a failure that leaves no page to explain it. The page itself deals with a library that does not open. */
export async function explainFailure(
  { dialog, shell, text }: DialogParts,
  error: unknown,
  log: string,
): Promise<void> {
  const { cannotStart, advice, quit, showLog } = text();
  const { response } = await dialog.showMessageBox({
    type: 'error',
    title: 'Sakiyomi',
    message: cannotStart,
    detail: `${makeFaultData(error).message}\n\n${advice}`,
    buttons: [quit, showLog],
    cancelId: 0,
    noLink: true,
  });
  if (response === 1) shell.showItemInFolder(log);
}

/** Asks whether to close a page whose changes could not be saved. Electron needs the answer at once. */
export function mayLoseChanges({ dialog, parent, text }: DialogParts): boolean {
  const { unsaved, unsavedAdvice, stay, leave } = text();
  const response = dialog.showMessageBoxSync(parent(), {
    type: 'warning',
    title: 'Sakiyomi',
    message: unsaved,
    detail: unsavedAdvice,
    buttons: [stay, leave],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return response === 1;
}

/** A Linux file manager may pass a URL in place of a path. */
const pathOf = (argument: string): string =>
  argument.startsWith('file:///') ? fileURLToPath(argument) : argument;

/** The records among a launch's arguments. Going by extension skips the app's own path and Chromium's switches. */
export const launchFiles = (argv: readonly string[], workingFolder: string): string[] =>
  argv
    .slice(1)
    .filter((argument) => !argument.startsWith('-'))
    .filter((argument) => IMPORT_EXTENSIONS.some((each) => extname(argument).toLowerCase() === `.${each}`))
    .map((argument) => resolve(workingFolder, pathOf(argument)));
