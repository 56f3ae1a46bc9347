import { copyFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import type { appContract } from '../../../core/contract/app.ts';
import { Fault } from '../../../core/fault.ts';
import { version } from '../../../package.json';
import { cannotWrite } from '../disk.ts';
import { safeFileName } from '../file-name.ts';
import type { Handlers, Services } from '../services.ts';
import type { Dialogs } from './dialogs.ts';
import { listFolder } from './folders.ts';
import { moveLibrary } from './move-library.ts';
import type { Preferences } from './preferences.ts';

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
    'app.info': () => ({ version, library: services.libraryFile() }),
    'app.moveLibrary': ({ folder }) => moveLibrary(services, preferences, handles.resolve(folder).path),
    'settings.get': () => preferences.settings,
    'settings.set'(changes) {
      preferences.update(changes);
      services.changed('settings');
      return preferences.settings;
    },
    'host.folders': ({ folder }) => listFolder(folder ? handles.resolve(folder).path : homedir(), handles),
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
