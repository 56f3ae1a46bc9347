import { join } from 'node:path';
import { makeFaultData } from '../../core/fault.ts';
import { backupFolder, listBackups } from '../../db/backups.ts';
import { restoreBackup } from '../../db/restore.ts';
import { Preferences } from '../backend/app/preferences.ts';
import { LIBRARY_NAME } from '../backend/data-folder.ts';
import { appendToLog, logFile } from '../backend/log.ts';
import type { Text } from './text/index.ts';

/** Tells the launcher that the failure has been explained, and that a browser would fare no better. */
export const START_FAILED = 3;

const UNREADABLE = ['library.damaged', 'library.foreign'];

export interface FailureParts {
  readonly dialog: Electron.Dialog;
  readonly shell: Electron.Shell;
  readonly folder: string;
  readonly text: Text;
}

/** A button, and what it does. It answers whether starting again is now worth a try. */
type Remedy = readonly [label: string, act: () => boolean | Promise<boolean>];

/** Says what went wrong and offers what may mend it. Answers whether the app should start again. */
export async function explainFailure(error: unknown, parts: FailureParts): Promise<boolean> {
  const { dialog, shell, folder, text } = parts;
  const { code, message } = makeFaultData(error);
  const preferences = new Preferences(folder);
  const isLibrary = code.startsWith('library.');

  async function chooseFolder(): Promise<boolean> {
    const { canceled, filePaths } = await dialog.showOpenDialog({
      properties: ['openDirectory', 'createDirectory'],
    });
    if (canceled) return explainFailure(error, parts);
    preferences.update({ library: join(filePaths[0], LIBRARY_NAME) });
    return true;
  }
  async function restore(backup: string): Promise<boolean> {
    await restoreBackup(preferences.library, join(backupFolder(preferences.library), backup));
    return true;
  }
  function showLog(): Promise<boolean> {
    shell.showItemInFolder(logFile(folder));
    return explainFailure(error, parts);
  }

  const remedies: Remedy[] = [
    [text.quit, () => false],
    [text.showLog, showLog],
  ];
  if (isLibrary) remedies.push([text.otherFolder, chooseFolder]);
  const latest = UNREADABLE.includes(code) ? listBackups(preferences.library).at(0) : undefined;
  if (latest) remedies.push([text.restore, () => restore(latest.name)]);

  const { response } = await dialog.showMessageBox({
    type: 'error',
    title: 'Sakiyomi',
    message: text.cannotStart,
    detail: `${message}\n\n${isLibrary ? text.libraryAdvice : text.otherAdvice}`,
    buttons: remedies.map(([label]) => label),
    cancelId: 0,
    noLink: true,
  });
  try {
    return await remedies[response][1]();
  } catch (failure) {
    appendToLog(folder, failure);
    return explainFailure(failure, parts);
  }
}
