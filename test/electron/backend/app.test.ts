import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dataFolder } from '../../../electron/backend/data-folder.ts';
import { safeFileName } from '../../../electron/backend/disk.ts';
import { openBackend, scratchFolder } from '../../support/backend.ts';
import { sakiyomi } from '../../support/command.ts';

test('each platform has its own data folder', () => {
  expect(dataFolder({}, 'linux', '/home/a')).toBe('/home/a/.local/share/sakiyomi');
  expect(dataFolder({ XDG_DATA_HOME: '/data' }, 'linux', '/home/a')).toBe('/data/sakiyomi');
  expect(dataFolder({ XDG_DATA_HOME: 'relative' }, 'linux', '/home/a')).toBe('/home/a/.local/share/sakiyomi');
  expect(dataFolder({}, 'darwin', '/Users/a')).toBe('/Users/a/Library/Application Support/Sakiyomi/data');
  expect(dataFolder({ APPDATA: 'C:\\Roaming' }, 'win32', 'C:\\a')).toBe('C:\\Roaming\\Sakiyomi\\data');
});

describe('a safe file name', () => {
  test.each([
    ['井山裕太 - 一力遼.sgf', '井山裕太 - 一力遼.sgf'],
    ['../../etc/x.sgf', '_.._etc_x.sgf'],
    ['CON.sgf', '_CON.sgf'],
    ['-rf .sgf', 'rf.sgf'],
    ['..', 'untitled'],
    ['a\u202Egpj.sgf', 'a_gpj.sgf'],
  ])('of %j is %j', (text, name) => expect(safeFileName(text)).toBe(name));

  test('is one short, visible name whatever the text', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), (text) => {
        const name = safeFileName(`${text}.sgf`);
        expect(name).toMatch(/^[^./\\][^/\\:]*\.sgf$/u);
        expect(Buffer.byteLength(name)).toBeLessThan(240);
      }),
    );
  });
});

test('settings last, and a bad or unknown value costs no other', async () => {
  const folder = scratchFolder();
  const file = join(folder, 'settings.json');
  writeFileSync(file, '\uFEFF{ "theme": "dark", "dailyAmount": -1, "fromTheFuture": 1 }');
  await openBackend({ folder }).call('settings.set', { sound: false });
  expect(await openBackend({ folder }).call('settings.get')).toMatchObject({
    theme: 'dark',
    dailyAmount: 15,
    sound: false,
  });
  expect(JSON.parse(readFileSync(file, 'utf8')).fromTheFuture).toBe(1);
});

test('folders are listed by handle, and a made-up handle is refused', async () => {
  const [backend, root] = [openBackend(), scratchFolder()];
  for (const name of ['round 10', 'round 2', '.hidden']) mkdirSync(join(root, name));
  writeFileSync(join(root, 'file.sgf'), '');
  const { children } = await backend.call('host.folders', { folder: backend.handles.issue(root) });
  expect(children.map(({ name }) => name)).toEqual(['round 2', 'round 10']);
  await expect(backend.call('host.folders', { folder: { id: root, name: root } })).rejects.toThrow(
    'no longer at hand',
  );
});

test('the app hears of what the command writes', async () => {
  const folder = scratchFolder();
  const backend = openBackend({ folder });
  await backend.start();
  const topics = [];
  backend.onChanged((topic) => topics.push(topic));
  writeFileSync(join(folder, 'game.sgf'), '(;SZ[9];B[ee];W[cc])');
  expect(sakiyomi(folder, ['import', join(folder, 'game.sgf')]).status).toBe(0);
  await expect.poll(() => topics, { timeout: 60_000 }).toEqual(expect.arrayContaining(['games', 'attempts']));
});
