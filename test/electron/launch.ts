import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import type { Bridge, Notice } from '../../core/contract/messages.ts';
import { scratchFolder } from '../support/backend.ts';
import { ElectronDouble, type Machine } from '../support/electron/double.ts';
import { ROOT } from '../support/shared.ts';

export const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

interface Launch extends Partial<Machine> {
  /** The folder that holds `dist`. */
  app?: string;
  home?: string;
  platform?: NodeJS.Platform;
  args?: string[];
  /** Runs between the entry module's evaluation and `ready`. */
  early?: (electron: ElectronDouble) => void;
}

function pretend(name: 'platform' | 'argv', value: unknown) {
  const real = Object.getOwnPropertyDescriptor(process, name)!;
  Object.defineProperty(process, name, { ...real, value });
  onTestFinished(() => void Object.defineProperty(process, name, real));
}

/** Runs the built main bundle on the double. */
export async function launch({
  app = ROOT,
  home = scratchFolder(),
  platform = 'linux',
  args = [],
  early,
  ...machine
}: Launch = {}) {
  const workArea = { x: 0, y: 30, width: 1920, height: 1050 };
  const electron = new ElectronDouble({ languages: ['en-GB'], workArea, isFirstInstance: true, ...machine });
  pretend('platform', platform);
  pretend('argv', ['electron', '.', ...args]);
  vi.stubEnv('SAKIYOMI_HOME', home);
  vi.resetModules();
  vi.doMock('electron', () => electron.module);

  // The app's handlers of last resort would hide errors from the test runner.
  const listen = vi.spyOn(process, 'on').mockReturnValue(process);
  await import(join(app, 'dist/main/index.js'));
  listen.mockRestore();
  early?.(electron);
  electron.becomeReady();

  const quit = async () => {
    electron.quit();
    await eventually(() =>
      electron.exitStatus === null ? Promise.reject(new Error('Still running')) : null,
    );
  };
  onTestFinished(quit);
  return { electron, home, quit };
}

/** Waits for the newest window, and talks to the backend through its preload script as the page does. */
export async function openPage(electron: ElectronDouble, onFlush = async (): Promise<unknown> => null) {
  const window = await eventually(() => {
    const newest = electron.windows.at(-1);
    if (!newest?.state.isShown || !newest.globals.sakiyomi || newest.state.isDestroyed)
      throw new Error('No window is shown');
    return newest;
  });
  const bridge = window.globals.sakiyomi as Bridge<File>;
  const notices: Notice[] = [];
  bridge.listen((notice) => {
    notices.push(notice);
    if (notice.type === 'flush') void onFlush().then(() => bridge.send({ type: 'flushed' }));
  });

  const heard = <T extends Notice['type']>(type: T, wanted = (_: Extract<Notice, { type: T }>) => true) =>
    eventually(() => {
      const found = notices.find((each) => each.type === type && wanted(each));
      if (!found) throw new Error(`No ${type} was heard`);
      return found as Extract<Notice, { type: T }>;
    });
  const ask = async (name: string, input?: unknown) => {
    const id = randomUUID();
    bridge.send({ type: 'ask', id, name, input });
    return (await heard('done', (done) => done.id === id)).result;
  };
  await heard('hello');
  return { window, bridge, notices, heard, ask };
}
