import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A path in the folder of measuring data that may lie beside the checkout. */
export const shared = (...parts: string[]) => join(ROOT, '..', 'shared', ...parts);
export const hasShared = existsSync(shared('README.md'));

/** GNU Go's executable, or undefined. Debian keeps it off the PATH, in /usr/games. */
export const gnugo = [...(process.env.PATH ?? '').split(delimiter), '/usr/games']
  .map((folder) => join(folder, process.platform === 'win32' ? 'gnugo.exe' : 'gnugo'))
  .find((path) => existsSync(path));

/** A title that says why its tests are skipped, for use with `skipIf`. */
export const needsShared = (title: string) => (hasShared ? title : `${title} (skipped: ../shared is absent)`);
export const needsGnugo = (title: string) => (gnugo ? title : `${title} (skipped: GNU Go is absent)`);
