import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import config from '../../build/electron-builder.mjs';
import { scratchFolder } from '../support/backend.ts';
import { sakiyomi } from '../support/command.ts';
import { droppedFiles } from '../support/electron/window.ts';
import { ROOT } from '../support/shared.ts';
import { eventually, launch, openPage } from './launch.ts';

describe('the window', () => {
  test('is sandboxed, and reaches the backend through the preload script', async () => {
    const { electron, home } = await launch();
    const { window, bridge, ask } = await openPage(electron);
    expect(window.options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    });
    expect(Object.keys(bridge).sort()).toEqual(['adopt', 'listen', 'send']);
    expect(await ask('app.info')).toMatchObject({
      ok: true,
      value: { library: join(home, 'library.sqlite') },
    });
    expect(await ask('settings.set', { theme: 'pink' })).toMatchObject({
      ok: false,
      fault: { code: 'bad-request' },
    });
  });

  test('is refused navigation, new windows, permissions and the network', async () => {
    const { electron } = await launch();
    const { window } = await openPage(electron);
    expect(window.contentsEvents.isPrevented('will-navigate')).toBe(true);
    expect(window.contentsEvents.isPrevented('will-attach-webview')).toBe(true);
    expect(window.openHandler({})).toEqual({ action: 'deny' });
    expect(await new Promise((answer) => electron.guards.request(window.contents, 'media', answer))).toBe(
      false,
    );
    expect(electron.guards.check(window.contents, 'geolocation')).toBe(false);
    expect(electron.guards.spellcheck).toBe(false);
    const request = (url: string) => new Promise((answer) => electron.guards.network({ url }, answer));
    expect(await request('https://example.invalid/')).toEqual({ cancel: true });
    expect(await request('app://bundle/')).toEqual({ cancel: false });
  });

  test('is served the page alone, under a strict policy', async () => {
    const { electron } = await launch();
    await openPage(electron);
    expect(electron.schemes).toEqual([
      { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
    ]);
    const index = await electron.fetch('app://bundle/');
    expect(index.headers.get('content-security-policy')).toMatch(/^default-src 'self';/);
    const script = await electron.fetch(`app://bundle/${/src="\.\/(.*?\.js)"/.exec(await index.text())![1]}`);
    expect(script.headers.get('content-type')).toContain('javascript');
    for (const url of ['app://other/', 'app://bundle/..%2Fmain%2Findex.js', 'app://bundle/%']) {
      expect((await electron.fetch(url)).status).toBe(404);
    }
  });

  test('gets no answer once it holds another page', async () => {
    const { electron } = await launch();
    const { window, bridge, notices, ask } = await openPage(electron);
    const file = new File([], 'a.sgf');
    droppedFiles.set(file, '/games/a.sgf');
    window.frame.url = 'app://other/';
    bridge.send({ type: 'ask', id: 'foreign', name: 'app.info' });
    expect(await bridge.adopt(file)).toBeNull();
    await new Promise(setImmediate);
    window.frame.url = 'app://bundle/#/train';
    await ask('app.info');
    expect(notices).not.toContainEqual(expect.objectContaining({ id: 'foreign' }));
    expect(await bridge.adopt(file)).toEqual({ id: expect.any(String), name: 'a.sgf' });
    expect(await bridge.adopt(new File([], 'from-a-mail.sgf'))).toBeNull();
  });

  test('comes back where it was, as far as the screen allows', async () => {
    const first = await launch();
    const { window } = await openPage(first.electron);
    expect(window.bounds).toEqual({ x: 320, y: 135, width: 1280, height: 840 });
    window.bounds = { x: 700, y: 100, width: 1100, height: 900 };
    window.state.isMaximized = true;
    await first.quit();

    const second = await launch({ home: first.home, workArea: { x: 0, y: 0, width: 1366, height: 768 } });
    const again = (await openPage(second.electron)).window;
    expect(again.bounds).toEqual({ x: 266, y: 0, width: 1100, height: 768 });
    expect(again.state.isMaximized).toBe(true);
  });

  test('ends the app when it closes, except on macOS, where the dock opens another', async () => {
    const linux = await launch();
    (await openPage(linux.electron)).window.close();
    await eventually(() => expect(linux.electron.exitStatus).toBe(0));
    expect(readdirSync(linux.home)).not.toContain('library.sqlite-wal');

    const mac = await launch({ platform: 'darwin' });
    const { window } = await openPage(mac.electron);
    window.close();
    await eventually(() => expect(window.state.isDestroyed).toBe(true));
    mac.electron.app.emit('activate');
    expect(await (await openPage(mac.electron)).ask('settings.get')).toMatchObject({ ok: true });
    expect(mac.electron.windows).toHaveLength(2);
  });
});

describe('files from the desktop', () => {
  const opened = async (page: Awaited<ReturnType<typeof openPage>>) =>
    (await page.heard('command', ({ command }) => command.name === 'open')).command.files.map(
      ({ name }) => name,
    );

  test('come from the arguments, less the switches', async () => {
    const { electron } = await launch({
      args: ['--log-file=x.sgf', 'one.SGF', pathToFileURL('two 二.gib').href, 'notes.txt'],
    });
    expect(await opened(await openPage(electron))).toEqual(['one.SGF', 'two 二.gib']);
    expect(electron.recentDocuments).toEqual([resolve('one.SGF'), resolve('two 二.gib')]);
  });

  test('may come before the app is ready on macOS', async () => {
    const early = ({ app }) => expect(app.isPrevented('open-file', '/games/early.ngf')).toBe(true);
    const { electron } = await launch({ platform: 'darwin', early });
    expect(await opened(await openPage(electron))).toEqual(['early.ngf']);
  });

  test('go from a second instance to the first, which comes to the front', async () => {
    const first = await launch();
    const page = await openPage(first.electron);
    page.window.state.isMinimized = true;
    const second = await launch({ home: first.home, args: ['late.ugi'], isFirstInstance: false });
    expect(second.electron.exitStatus).toBe(0);
    expect(second.electron.windows).toEqual([]);

    first.electron.app.emit('second-instance', {}, [], '/', second.electron.instanceData);
    expect(await opened(page)).toEqual(['late.ugi']);
    expect(page.window.state).toMatchObject({ isMinimized: false, isFocused: true });
  });

  test('show their import on the taskbar', async () => {
    const game = join(scratchFolder(), 'game.sgf');
    writeFileSync(game, '(;SZ[9];B[ee];W[cc])');
    const { electron } = await launch({ args: [game] });
    const page = await openPage(electron);
    const { files } = (await page.heard('command')).command;
    expect(await page.ask('library.import', { files })).toMatchObject({ ok: true, value: { games: 1 } });
    expect(page.window.progress[0]).toBeGreaterThan(0);
    expect(page.window.progress.at(-1)).toBe(-1);
  });
});

test('native dialogs pick and save, and the page sees no path', async () => {
  const { electron, home } = await launch();
  const { ask } = await openPage(electron);
  electron.answers.push([join(home, 'a.sgf')], null, join(home, 'saved.svg'), null);
  expect((await ask('host.pick', { kind: 'files' })).value).toEqual([
    { id: expect.any(String), name: 'a.sgf' },
  ]);
  expect((await ask('host.pick', { kind: 'folder' })).value).toEqual([]);

  const save = async () => {
    const { value: file } = await ask('host.hold', { name: '../a:b.svg', base64: btoa('<svg/>') });
    return (await ask('host.save', { file })).value;
  };
  expect(await save()).toBe(true);
  expect(electron.dialogs.at(-1)).toMatchObject({ defaultPath: join(home, '_a_b.svg') });
  expect(readFileSync(join(home, 'saved.svg'), 'utf8')).toBe('<svg/>');
  expect(await save()).toBe(false);
});

describe('closing', () => {
  test.each(['the window', 'the app'])('%s waits for what the page has yet to save', async (what) => {
    const { electron, home } = await launch();
    const page = await openPage(electron, async () => {
      const { id, revision } = (await page.ask('library.create', { sgf: '(;PB[Typed];B[ee])' })).value;
      await page.ask('library.save', { id, revision, sgf: '(;PB[Typed last];B[ee])' });
    });
    if (what === 'the app') electron.quit();
    else page.window.close();
    await eventually(() => expect(electron.exitStatus).toBe(0));
    expect(sakiyomi(home, ['games', 'Typed', '--json']).json()).toMatchObject([{ black: 'Typed last' }]);
  });

  test('asks before it loses what could not be saved', async () => {
    const { electron } = await launch();
    const { window } = await openPage(electron);
    window.objectsToUnload = true;
    electron.answers.push('Keep It Open', 'Close Anyway');
    electron.quit();
    await eventually(() => expect(electron.dialogs).toHaveLength(1));
    expect([electron.exitStatus, window.state.isDestroyed]).toEqual([null, false]);
    window.close();
    await eventually(() => expect(electron.exitStatus).toBe(0));
  });
});

test('on Windows the app has the id that the installer gives its shortcuts', async () => {
  const { electron } = await launch({ platform: 'win32' });
  await openPage(electron);
  expect(electron.appUserModelId).toBe(config.appId);
});

describe('a failure at start', () => {
  test('of the library is left to the page, which can get past it', async () => {
    const home = scratchFolder();
    writeFileSync(join(home, 'library.sqlite'), 'not a library, but somebody’s notes');
    const { ask } = await openPage((await launch({ home })).electron);
    expect((await ask('app.info')).value.trouble.fault.code).toBe('library.foreign');
    await ask('app.recover', { how: 'new' });
    expect((await ask('app.info')).value.trouble).toBeNull();
  });

  test('of the app is explained and logged', async () => {
    const app = scratchFolder();
    cpSync(join(ROOT, 'dist/main'), join(app, 'dist/main'), { recursive: true });
    const { electron } = await launch({ app, early: ({ answers }) => answers.push('Show the Log File') });
    await eventually(() => expect(electron.exitStatus).toBe(3));
    expect(electron.dialogs).toMatchObject([{ detail: expect.stringContaining('worker') }]);
    expect(readFileSync(electron.revealed[0], 'utf8')).toContain('worker');
  });
});

test('no bundle holds Electron’s downloader', () => {
  const scripts = readdirSync(join(ROOT, 'dist'), { recursive: true }).filter((name) => /\.c?js$/.test(name));
  expect(scripts.length).toBeGreaterThan(4);
  expect(
    scripts.filter((name) => readFileSync(join(ROOT, 'dist', name)).includes('Downloading Electron')),
  ).toEqual([]);
});
