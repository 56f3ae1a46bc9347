import { homedir } from 'node:os';
import { posix, resolve, win32 } from 'node:path';

export const LIBRARY_NAME = 'library.sqlite';

/** Where the app and the command keep the library, the settings and the log. `SAKIYOMI_HOME` overrides it. */
export function dataFolder(env = process.env, platform = process.platform, home = homedir()): string {
  const { isAbsolute, join } = platform === 'win32' ? win32 : posix;
  if (env.SAKIYOMI_HOME) return resolve(env.SAKIYOMI_HOME);
  // On Windows and macOS this lies inside Electron's own folder, apart from Chromium's files.
  if (platform === 'win32') return join(env.APPDATA || join(home, 'AppData', 'Roaming'), 'Sakiyomi', 'data');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'Sakiyomi', 'data');
  const base = env.XDG_DATA_HOME;
  return join(base && isAbsolute(base) ? base : join(home, '.local', 'share'), 'sakiyomi');
}
