import { copyFile, readdir, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { appContract, FolderListing, PickKind } from '../../../core/contract/app.ts';
import type { FileHandle } from '../../../core/contract/values.ts';
import { Fault } from '../../../core/fault.ts';
import { cannotRead, cannotWrite, isFolder, safeFileName } from '../disk.ts';
import type { Handles } from '../handles.ts';
import type { Handlers, Services } from '../services.ts';
import type { Preferences } from './preferences.ts';

/** What only the desktop can do. Without it, the page picks and saves by the browser's means. */
export interface Dialogs {
  /** The paths that the user chose, if any. */
  pick(kind: PickKind): Promise<string[]>;
  /** Where the user wants a file of that name, or null. */
  chooseDestination(name: string): Promise<string | null>;
  reveal(path: string): void;
}

/** A folder's parent and subfolders, for a page that has to draw its own picker. Programs often lie in hidden ones. */
async function listFolder(path: string, handles: Handles, withFiles: boolean): Promise<FolderListing> {
  const entries = await readdir(path, { withFileTypes: true }).catch((error: unknown) => {
    throw cannotRead(path, error);
  });
  const [folders, files]: string[][] = [[], []];
  for (const entry of entries) {
    if (entry.name.startsWith('.') && !withFiles) continue;
    if (entry.isDirectory() || (entry.isSymbolicLink() && (await isFolder(join(path, entry.name))))) {
      folders.push(entry.name);
    } else if (withFiles) files.push(entry.name);
  }
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const issue = (names: string[]): FileHandle[] =>
    names.sort(compare).map((name) => handles.issue(join(path, name)));
  return {
    folder: handles.issue(path),
    path,
    parent: dirname(path) === path ? null : handles.issue(dirname(path)),
    children: issue(folders),
    files: issue(files),
  };
}

export function appHandlers(
  services: Services,
  preferences: Preferences,
  dialogs: Dialogs | undefined,
): Handlers<typeof appContract> {
  const { handles } = services;
  function desktop(): Dialogs {
    if (!dialogs) throw new Fault('bad-request', 'Only the desktop app can do that.');
    return dialogs;
  }

  return {
    'settings.get': () => preferences.settings,
    'settings.set'(changes) {
      preferences.update(changes);
      services.changed('settings');
      return preferences.settings;
    },
    'host.folders'({ folder, withFiles = false }) {
      // On the desktop, only the system's own dialog hands the page a file.
      if (withFiles && dialogs) throw new Fault('bad-request', 'Only the browser host lists files.');
      return listFolder(folder ? handles.resolve(folder).path : homedir(), handles, withFiles);
    },
    'host.pick': async ({ kind }) => (await desktop().pick(kind)).map((path) => handles.issue(path)),
    async 'host.hold'({ name, base64 }) {
      const { handle, path } = handles.temporary(name);
      await writeFile(path, base64, 'base64');
      return handle;
    },
    async 'host.save'({ file }) {
      const { path, name } = handles.resolve(file);
      try {
        const destination = await desktop().chooseDestination(safeFileName(name));
        if (destination === null) return false;
        await copyFile(path, destination).catch((error: unknown) => {
          throw cannotWrite(destination, error);
        });
        return true;
      } finally {
        await handles.release(file);
      }
    },
    'host.revealLibrary': () => desktop().reveal(services.libraryFile()),
  };
}
