import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { flatten } from '../support/electron/menu.ts';
import { eventually, launch, openPage } from './launch.ts';

const labels = (items) => items.flatMap(({ label }) => label ?? []);
const roles = (items) => flatten(items).flatMap(({ role }) => role ?? []);

test.each([
  ['darwin', ['Sakiyomi', 'File', 'Edit', 'View', 'Window', 'Help'], 'Close Window'],
  ['win32', ['&File', '&Edit', '&View', '&Help'], 'Exit'],
  ['linux', ['&File', '&Edit', '&View', '&Help'], 'Quit'],
] as const)('the menus follow the conventions of %s', async (platform, titles, lastInFile) => {
  const { electron } = await launch({ platform });
  await openPage(electron);
  const menus = electron.menus.application;
  expect(labels(menus)).toEqual(titles);
  expect(labels(menus.find(({ label }) => label.endsWith('File')).submenu).at(-1)).toBe(lastInFile);
  expect(roles(menus)).toEqual(
    expect.arrayContaining(['cut', 'copy', 'paste', 'selectAll', 'quit', 'about']),
  );
  expect(roles(menus)).not.toContain('toggleDevTools');
});

test('the menus follow the system’s language, then the setting, and the frame follows the theme', async () => {
  const { electron } = await launch({ languages: ['fr-FR', 'ja-JP'] });
  const { ask } = await openPage(electron);
  expect(electron.menus.application[0].label).toBe('ファイル(&F)');
  await ask('settings.set', { language: 'ko', theme: 'dark' });
  expect(electron.menus.application[0].label).toBe('파일(&F)');
  expect(electron.theme.themeSource).toBe('dark');
});

test('the menus command the page, and Help reveals the log', async () => {
  const { electron, home } = await launch();
  const { heard } = await openPage(electron);
  electron.menus.click('Problems');
  expect((await heard('command')).command).toEqual({ name: 'show', screen: 'problems' });
  electron.answers.push([join(home, 'club')]);
  electron.menus.click('Import a Folder…');
  const { command } = await heard('command', (notice) => notice.command.name === 'import');
  expect(command.files).toMatchObject([{ name: 'club' }]);
  electron.menus.click('Show the Log File');
  expect(existsSync(electron.revealed[0])).toBe(true);
});

test('recent files last across a restart, open again, and can be cleared', async () => {
  const first = await launch();
  await openPage(first.electron);
  first.electron.answers.push([join(first.home, 'Ann & Bo.sgf')]);
  first.electron.menus.click('Open…');
  await eventually(() => expect(first.electron.recentDocuments).toHaveLength(1));
  await first.quit();

  const { electron } = await launch({ home: first.home });
  const { heard } = await openPage(electron);
  electron.menus.click('Ann && Bo.sgf');
  expect((await heard('command')).command).toMatchObject({ name: 'open', files: [{ name: 'Ann & Bo.sgf' }] });
  electron.menus.click('Clear the List');
  expect(labels(flatten(electron.menus.application))).not.toContain('Ann && Bo.sgf');
});

test('a right click offers editing in a field, copying on a selection, and nothing elsewhere', async () => {
  const { electron } = await launch();
  const { window } = await openPage(electron);
  const editFlags = { canCopy: true, canPaste: false };
  for (const place of [{ isEditable: true }, { selectionText: 'ko' }, { selectionText: '' }]) {
    window.contentsEvents.emit('context-menu', {}, { editFlags, ...place });
  }
  expect(electron.menus.popups.map(roles)).toEqual([
    ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'],
    ['copy'],
  ]);
  expect(electron.menus.popups[0]).toContainEqual({ role: 'paste', label: 'Paste', enabled: false });
});
