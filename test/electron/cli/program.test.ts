import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../../package.json';
import { scratchFolder } from '../../support/backend.ts';
import { CLI_FILE, sakiyomi, startServer } from '../../support/command.ts';

test('--version and --help answer, and touch no library', () => {
  const home = scratchFolder();
  expect(sakiyomi(home, ['--version']).stdout).toBe(`${version}\n`);
  const { stdout } = sakiyomi(home, ['--help']);
  for (const name of [
    'serve',
    'info',
    'import',
    'games',
    'export',
    'terrain',
    'solve',
    'mine',
    'problems',
    'gtp',
  ]) {
    expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
  }
  expect(sakiyomi(home, ['serve', '--help']).stdout).toMatch(/--port[^]*--library/);
  expect(readdirSync(home)).toEqual([]);
});

test.each([
  [['imprt'], "unknown command 'imprt'"],
  [['serve', '--port', '99999'], 'from 0 to 65535'],
  [['serve', '--loud'], "unknown option '--loud'"],
])('%j is refused with its cause', (args, cause) => {
  expect(sakiyomi(scratchFolder(), args)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
});

test('with no command it serves, and a second server on its port gets one line', async () => {
  const home = scratchFolder();
  const { url, stop } = await startServer(home, [process.execPath, CLI_FILE]);
  onTestFinished(stop);
  expect((await fetch(url)).status).toBe(200);
  const { port } = new URL(url);
  expect(sakiyomi(home, ['serve', '--no-open', '--port', port])).toMatchObject({
    status: 1,
    stderr: `sakiyomi: Port ${port} is in use. Choose another with --port, or leave --port out.\n`,
  });
});

test('a library that cannot be written gets one line', () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'file'), '');
  const { status, stderr } = sakiyomi(home, [
    'serve',
    '--no-open',
    '--library',
    join(home, 'file', 'library.sqlite'),
  ]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^sakiyomi: The library .* cannot be written\..*\n$/),
  ]);
});

test.each([
  ['--library', '', 'games'],
  ['export', ''],
  ['import', 'a.sgf', '--collection', ' '],
])('a blank argument is refused, not taken for a default: %s %j', (...args) => {
  expect(sakiyomi(scratchFolder(), args)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('blank'),
  });
});
