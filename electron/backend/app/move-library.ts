import { existsSync } from 'node:fs';
import { copyFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Fault } from '../../../core/fault.ts';
import { LIBRARY_NAME } from '../data-folder.ts';
import { cannotWrite } from '../disk.ts';
import type { Services } from '../services.ts';
import type { Preferences } from './preferences.ts';

async function copyLibrary(from: string, to: string): Promise<void> {
  // With our connections closed, a write-ahead log remains only if another process has the library open.
  if (existsSync(`${from}-wal`)) {
    throw new Fault('library-in-use', 'Another program is using the library. Close it, then try again.');
  }
  const draft = `${to}.partial`;
  try {
    await copyFile(from, draft);
    await rename(draft, to);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => null);
    throw cannotWrite(to, error);
  }
}

/** The old library is left where it is, and one that the folder already holds is opened, never overwritten. */
export async function moveLibrary(
  services: Services,
  preferences: Preferences,
  folder: string,
): Promise<{ copied: boolean }> {
  const previous = services.libraryFile();
  const file = join(folder, LIBRARY_NAME);
  const copied = !existsSync(file);
  await services.replaceLibrary(async () => {
    if (copied) await copyLibrary(previous, file);
    return file;
  });
  try {
    await services.read('dataVersion', null);
    preferences.update({ library: file });
  } catch (error) {
    await services.replaceLibrary(() => Promise.resolve(previous));
    throw error;
  }
  return { copied };
}
