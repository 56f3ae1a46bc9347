import type { Page } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keyLines } from '../../core/problem/key.ts';
import { bundledProblems } from '../../db/pack/index.ts';
import { boardOf, clickPoint, stonesOn } from './board.ts';
import { expect, test } from './fixtures.ts';
import { addLag } from './lag.ts';

const SIZE = { width: 19, height: 19 };
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const tiles = (page: Page) => page.getByRole('list', { name: 'Problems' }).getByRole('link');
const count = (number: number) => `${number.toLocaleString('en')} problem${number === 1 ? '' : 's'}`;

test('the grid filters, follows the keyboard, suspends and prints', async ({ app }) => {
  const { page } = app;
  const nets = bundledProblems().filter(({ category }) => category === 'geta').length;
  await app.go('problems', { source: 'pack' });
  await page.getByLabel('Category').selectOption({ label: 'Net' });
  await expect(page.getByText(count(nets), { exact: true })).toBeVisible();
  await expect(tiles(page).first()).not.toContainText('Net');

  await tiles(page).first().focus();
  await page.keyboard.press('End');
  await expect(page.locator(`li[aria-posinset="${nets}"] a`)).toBeFocused();
  expect(await tiles(page).count()).toBeLessThan(60);
  await page.keyboard.press('Space');
  await button(page, 'Suspend').click();
  await expect(tiles(page).last()).toContainText('Suspended');
  await app.expectAccessible();
  await page.keyboard.press('Escape');

  await button(page, 'Print').click();
  await expect(page.locator('.answers figure')).toHaveCount(Math.min(nets, 24));
  await app.expectAccessible();
  await page.emulateMedia({ media: 'print' });
  await expect(button(page, 'Print')).toBeHidden();
  await expect(page.getByRole('heading', { level: 2 }).last()).toHaveText('Answers');
  await page.emulateMedia({ media: 'screen' });
  await button(page, 'Back to the problems').click();

  await page.getByLabel('Status').selectOption({ label: 'Suspended' });
  await expect(tiles(page)).toHaveCount(1);
  await app.leave(() => tiles(page).click());
  await expect(stonesOn(page).first()).toBeVisible();
  await app.leave(() => page.goBack());
  await expect(page.getByText(count(1), { exact: true })).toBeVisible();
});

test('a problem is made in the editor, exported and deleted', async ({ app }) => {
  const { page } = app;
  const verdict = page.locator('.verdict');
  await app.go('editor', { sgf: '(;AB[bb][cb][ec]AW[db][fb][gb][cc][cd])' });
  await expect(verdict).toContainText('Mark the target');
  await clickPoint(page, SIZE, 'D18');
  await expect(verdict).toContainText('cannot be captured');
  await expect(button(page, 'Save')).toBeDisabled();
  await page.keyboard.press('1');
  await clickPoint(page, SIZE, 'D17');
  await expect(verdict).toContainText('The only first move is E18.');
  await expect(verdict).toContainText('Basic capture');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(stonesOn(page, 'black')).toHaveCount(3);
  await button(page, 'Redo').click();
  await page.getByLabel('Title').fill('<b>Edge</b>');
  await page.reload();
  await expect(verdict).toContainText('It works');
  await app.expectAccessible();
  await button(page, 'Save').click();
  await expect(page.getByText('The problem is saved.')).toBeVisible();

  await app.go('problems', { source: 'own' });
  await expect(tiles(page)).toContainText('<b>Edge</b>');
  const exported = readFileSync(await app.saved(() => button(page, 'Export SGF').click()), 'utf8');
  expect(keyLines(exported).map(({ right }) => right)).toEqual([true, false]);
  await page.getByRole('checkbox', { name: 'Select <b>Edge</b>' }).check();
  await button(page, 'Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('You have not made a problem yet')).toBeVisible();
});

test('a collection is imported as problems, and one with no answer opens in the editor', async ({ app }) => {
  const { page } = app;
  const file = join(app.home, 'book.sgf');
  writeFileSync(file, '(;AB[bb][cb][dc][ec]AW[db][fb][gb][cc][cd]MA[db];B[eb])(;GN[Bare]AB[aa]AW[bb])');
  await app.go('problems', { source: 'imported' });
  await app.choose([file], () => button(page, 'Import').last().click());
  await button(page, 'See the report').click();
  await expect(page.getByText('comes with no answer')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(tiles(page)).toContainText(['Black to capture', 'No answer yet']);
  await app.leave(() => tiles(page).last().click());
  await expect(page.getByLabel('Title')).toHaveValue('Bare');
});

test('what is made on a cleared board, or saved as new, leaves the saved problem alone', async ({ app }) => {
  const { page } = app;
  const saved = () => app.command('problems', '--json', '--source', 'own').json().length;
  await app.go('editor', { sgf: '(;AB[bb][cb][dc][ec]AW[db][fb][gb][cc][cd]MA[db])' });
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { name: 'Edit the problem' })).toBeVisible();
  await clickPoint(page, SIZE, 'Q4');
  await button(page, 'Save as new').click();
  await expect(button(page, 'Save as new')).toBeHidden();
  await button(page, 'Clear the board').click();
  await clickPoint(page, SIZE, 'K10');
  await page.keyboard.press('2');
  for (const vertex of ['J10', 'L10', 'K11']) await clickPoint(page, SIZE, vertex);
  await page.keyboard.press('3');
  await clickPoint(page, SIZE, 'K10');
  await button(page, 'Save').click();
  await expect.poll(saved).toBe(3);
});

test('a problem of the pack is edited into one’s own, and nothing is lost on the way', async ({ app }) => {
  const { page } = app;
  const title = page.getByLabel('Title');
  await app.go('problems', { source: 'pack', level: 2 });
  await expect(tiles(page).first()).toBeVisible();
  await app.go('editor', { problem: bundledProblems()[0].id });
  await title.fill('My copy');
  await title.press('ControlOrMeta+s');
  await expect(page.getByText('The problem is saved.')).toBeVisible();
  expect(app.command('problems', '--json', '--source', 'own').json()).toMatchObject([{ title: 'My copy' }]);

  await button(page, 'Clear the board').click();
  await expect(title).toHaveValue('');
  await button(page, 'Undo').click();
  await expect(title).toHaveValue('My copy');
  await expect(page.getByRole('heading', { name: 'Edit the problem' })).toBeVisible();

  await title.fill('');
  await page.getByLabel('Show the line').check();
  await page.reload();
  await expect(page.getByLabel('Show the line')).toBeChecked();
  await expect(title).toHaveValue('');
  await app.leave(() => button(page, 'Back to the problems').click());
  await expect(page.getByLabel('Level').locator('option:checked')).toHaveText('Level 2');
});

test('a book of life and death is printed, and drilled in order with its author’s marks', async ({ app }) => {
  const { page } = app;
  const file = join(app.home, 'corner.sgf');
  const three = 'AB[da][ab][bb][cb][db]AW[ea][eb][ac][bc][cc][dc][ec]';
  writeFileSync(
    file,
    `(;${three}LB[ea:Z]C[Live, despite Z.](;B[ba]C[RIGHT])(;B[fa]C[RIGHT]))(;${three}AW[gg])(;${three}AW[ff]C[Live again.];B[ba])`,
  );
  app.command('import', file);
  await app.go('problems', { collection: 'corner' });
  await expect(tiles(page)).toContainText(['corner 1', 'corner 2', 'corner 3']);
  await button(page, 'Print').click();
  await expect(page.locator('figcaption').first()).toHaveText('1. Black to play · Live, despite Z.');
  await expect(page.locator('.answers figcaption').first()).toHaveText('1. Also playable at A');
  await button(page, 'Back to the problems').click();

  // With slow answers, Skip comes before the drill knows which problem follows.
  await addLag(page.context(), 300);
  await page.reload();
  await app.leave(() => tiles(page).first().click());
  await expect(boardOf(page)).toContainText('Z');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('corner 1');
  await button(page, 'Skip').click();
  await expect(page.getByText('Live again.')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('corner 3');
  await button(page, 'Skip').click();
  await expect(tiles(page)).toHaveCount(3);
});

test('a long export goes on behind other screens, until it is cancelled', async ({ app }) => {
  const { page } = app;
  await app.go('problems');
  await button(page, 'Export SGF').click();
  await app.leave(() => page.getByRole('link', { name: 'Settings' }).click());
  const bar = page.getByRole('progressbar', { name: 'Exporting' });
  await expect(bar).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(bar).toBeHidden();
});

test('a kill is drawn in the editor, saved and drilled', async ({ app }) => {
  const { page } = app;
  const verdict = page.locator('.verdict');
  await app.go('editor', { sgf: '(;AW[da][ab:db]AB[ea][eb][ac:ec])' });
  await page.getByRole('radio', { name: 'Kill' }).check();
  await button(page, 'Find the target for me').click();
  await expect(verdict).toContainText('The only first move is B19.');
  await expect(verdict).toContainText('Life and death');
  await app.leave(() => button(page, 'Save and try').click());
  await expect(page.getByRole('heading', { name: 'to kill the marked stones' })).toBeVisible();
  await button(page, 'Pass').click();
  await expect(verdict).toContainText('takes the vital point');
  await app.expectAccessible();
});

test('a book is checked in the background, and its author’s words come with the moves', async ({ app }) => {
  const { page } = app;
  const book = [
    '(;GN[Three]AW[da][ab:db]AB[ea][eb][ac:ec](;B[aa];W[ba]C[Two eyes, at B19.])(;B[ba]C[Correct]))',
    '(;GN[Misprint]AW[da][ab:db]AB[ea][eb][ac:fc];B[aa]C[Correct])',
  ];
  await app.drop([{ name: 'Book.sgf', text: book.join('') }]);
  await expect.poll(() => app.command('problems', '--json', '--source', 'imported').json()).toHaveLength(2);
  const [three, misprint] = app.command('problems', '--json', '--source', 'imported').json();
  await page.keyboard.press('Escape');
  await app.go('drill', { set: 'one', problem: String(three.id) });
  await expect(page.getByRole('heading', { name: 'Black to kill the marked stones' })).toBeVisible();
  await clickPoint(page, SIZE, 'A19');
  await expect(page.locator('.verdict')).toContainText('White takes the vital point, B19.');
  await expect(page.locator('blockquote')).toHaveText('Two eyes, at B19.');
  await app.go('editor', { problem: String(misprint.id) });
  await expect(page.getByText('The file and the reader disagree')).toBeVisible();
});
