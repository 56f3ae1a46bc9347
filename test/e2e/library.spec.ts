import type { Page } from '@playwright/test';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readGame } from '../../db/library/records.ts';
import { watchFolder } from '../../db/library/watched.ts';
import { openWriter } from '../../db/open.ts';
import { LIBRARY_NAME } from '../../electron/backend/data-folder.ts';
import { randomSgf } from '../support/games.ts';
import { clickPoint, dragPoints, stonesOn } from './board.ts';
import { expect, test, type App } from './fixtures.ts';

const SAMPLES = 6;

const game = (seed: number, PB: string, PW: string, RE: string, DT: string) =>
  randomSgf(seed, { info: { PB, PW, RE, DT } });
const MINE = [
  game(1, 'Zoë', '井山', 'B+R', '2020-01-01'),
  game(2, '<b>Bob</b>', 'Zoë', 'B+2.5', '2021-01-01'),
  game(3, 'Zoë', '<b>Bob</b>', 'B+T', '2022-01-01'),
].join('');

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const rows = (page: Page) => page.getByRole('rowgroup').getByRole('row');

async function openWith(app: App, text: string) {
  await app.go('library');
  await expect(rows(app.page)).toHaveCount(SAMPLES);
  await app.drop([{ name: 'club.sgf', text }]);
  await expect(app.page.getByText('Import finished')).toBeVisible();
  await button(app.page, 'Close').click();
}

test('files are imported with a report, found, filtered and still there after a restart', async ({ app }) => {
  let { page } = app;
  await app.go('library');
  const files = { 'club.sgf': MINE, 'page.sgf': '<html>Not found</html>' };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(app.home, name), text);
  await app.choose(
    Object.keys(files).map((name) => join(app.home, name)),
    () => button(page, 'Import files').click(),
  );
  await expect(page.getByText('Added 3 games. 1 file could not be read.')).toBeVisible();
  await button(page, 'See the report').click();
  await expect(page.getByRole('dialog')).toContainText(/page\.sgf\s*This is a web page/);
  await app.expectAccessible();
  await page.keyboard.press('Escape');

  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: 'Paste a record…' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill(MINE);
  await button(page, 'Import').click();
  await expect(page.getByText('Nothing was added. 3 were already there.')).toBeVisible();
  await app.expectAccessible();

  await app.restart();
  page = app.page;
  await app.leave(() => page.keyboard.press('/'));
  await page.getByRole('searchbox').fill('ZOE');
  await expect(rows(page)).toHaveText([/2022/, /<b>Bob<\/b>.*2021/, /2020/]);
  await page.getByRole('textbox', { name: 'From' }).fill('2021');
  await button(page, 'Date').click();
  await expect(rows(page)).toHaveText([/2021/, /2022/]);

  await app.leave(() => rows(page).last().dblclick());
  await expect(page).toHaveURL(/review\?game=9/);
  await app.leave(() => page.goBack());
  await expect(page.getByRole('row', { selected: true })).toHaveText(/2022/);
  await page.getByLabel('Result', { exact: true }).selectOption({ label: 'Draw' });
  await expect(page.getByText('No games match')).toBeVisible();
  await button(page, 'Clear filters').click();
  await expect(rows(page)).toHaveCount(SAMPLES + 3);
  await expect(page.getByRole('textbox', { name: 'From' })).toHaveValue('');
});

test('many games are tagged, starred, exported and deleted, by keyboard', async ({ app }) => {
  const { page } = app;
  await openWith(app, MINE);
  await page.getByRole('grid').focus();
  await page.keyboard.press('Shift+ArrowDown');
  await expect(page.getByText('2 games selected')).toBeVisible();
  await page.keyboard.press('f');
  await button(page, 'Tags…').press('Enter');
  await page.getByLabel('New tag').fill('Ladder trouble');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('checkbox', { name: 'Ladder trouble' })).toBeChecked();
  await app.expectAccessible();
  await page.keyboard.press('Escape');

  await page.getByRole('radio', { name: 'Favourites' }).check();
  await expect(rows(page)).toHaveText([/Ladder trouble/, /Ladder trouble/]);
  await button(page, 'More for this game').click();
  const saved = await app.saved(() => page.getByRole('menuitem', { name: 'Export as SGF…' }).click());
  expect(readFileSync(saved, 'utf8')).toContain('DT[2022-01-01]');

  await page.getByRole('grid').press('Delete');
  await expect(rows(page)).toHaveCount(1);
  await button(page, 'Undo').click();
  await expect(rows(page)).toHaveCount(2);
  await page.getByRole('grid').press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  await expect(page.getByText('No favourites yet')).toBeVisible();
  await page.getByRole('radio', { name: 'Trash' }).check();
  await button(page, 'Empty the trash…').click();
  await button(page, 'Delete').click();
  await expect(page.getByText('The trash is empty')).toBeVisible();
  expect(app.command('games', 'zoe', '--json').json()).toHaveLength(1);
});

test('a long table draws only what is in view, and shows what the command adds', async ({ app }) => {
  const { page } = app;
  await app.go('library');
  const file = join(app.home, 'many.sgf');
  writeFileSync(
    file,
    Array.from({ length: 1000 }, (_, i) => `(;PB[Player ${i}]DT[${1000 + i}];B[aa])`).join(''),
  );
  app.command('import', file);
  await expect(page.getByText('1,006 games')).toBeVisible();
  await page.getByRole('grid').press('End');
  await expect(page.getByRole('row', { name: /Player 0/ })).toBeInViewport();
  expect(await rows(page).count()).toBeLessThan(50);
});

test('my name is suggested, and my results follow', async ({ app }) => {
  const { page } = app;
  await openWith(app, MINE);
  await button(page, 'This is me').click();
  await button(page, 'Zoë 3 games').click();
  await expect(page.getByRole('dialog')).toContainText(/Overall\s*67%\s*2 won, 1 lost/);
  await app.expectAccessible();
  await button(page, '<b>Bob</b>').click();
  await page.getByLabel('Result', { exact: true }).selectOption({ label: 'I lost' });
  await expect(rows(page)).toHaveText([/2021/]);
});

test('Review finds the games with its position, and with a pattern', async ({ app }) => {
  const { page } = app;
  await openWith(app, '(;PB[Ann]RE[B+R];B[cd];W[ec])(;PB[Cy]RE[W+R];B[pq];W[qo])(;PB[Di];B[jj];W[qd])');
  await app.go('review', { game: SAMPLES + 1, move: 1 });
  await page.getByRole('tab', { name: 'Search' }).click();
  await expect(page.getByRole('row', { name: /E17/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /Cy/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /Di|Ann/ })).toHaveCount(0);
  await app.expectAccessible();
  await dragPoints(page, { width: 19, height: 19 }, 'A19', 'F14');
  await page.getByRole('link', { name: /Di vs.*Move 2.*colours swapped/ }).click();
  await expect(page).toHaveURL(/game=9&move=2/);
});

test('a shape is laid out and found, and the search follows from hit to hit and back', async ({ app }) => {
  const { page } = app;
  await openWith(app, '(;PB[Ann];B[bb];W[cb];B[jj])(;PB[Cy];B[jj];W[rr];B[rq];W[qq])(;PB[Di];B[bb];W[dd])');
  await app.leave(() => button(page, 'Find a shape').click());
  for (const vertex of ['B18', 'K10', 'K10', 'C18'])
    await clickPoint(page, { width: 19, height: 19 }, vertex);
  const found = page.getByText('This shape appears in 2 games');
  await expect(found).toBeVisible();
  await app.expectAccessible();

  await app.leave(() => page.getByRole('link', { name: /Cy vs.*Move 3.*colours swapped/ }).click());
  await expect(page.getByRole('heading', { name: 'Move 3' })).toBeVisible();
  await page.keyboard.press('End');
  await expect(page).toHaveURL(/move=4.*area=16-15-18-18/);
  await page.reload();
  await expect(page.getByRole('tabpanel').getByRole('link', { name: /Ann vs.*Move 2/ })).toBeVisible();

  await app.leave(() => page.goBack());
  await expect(stonesOn(page)).toHaveCount(2);
  await expect(found).toBeVisible();
  await app.go('shape', { shape: '(;AB[aa])', area: '0-0-99-3' });
  await expect(stonesOn(page)).toHaveCount(1);
});

test('an import of one player’s games asks whether that is the user', async ({ app }) => {
  await app.go('library');
  await expect(rows(app.page)).toHaveCount(SAMPLES);
  await app.drop([{ name: 'club.sgf', text: MINE }]);
  await expect(app.page.getByText('Are you Zoë?')).toBeVisible();
  await button(app.page, 'That is me').click();
  await expect(button(app.page, 'My results')).toBeVisible();
  await expect(app.page.getByText('Are you Zoë?')).toBeHidden();
});

test('Settings backs up and restores, and watches a folder', async ({ app }) => {
  const { page } = app;
  await app.go('settings');
  await button(page, 'Back up now').click();
  await expect(page.getByText('The library is backed up.')).toBeVisible();
  const watched = join(app.home, 'KGS');
  mkdirSync(watched);
  writeFileSync(join(watched, 'new.sgf'), MINE);
  // The folder picker starts in the machine's own home folder, so the folder is chosen from beside the app.
  const db = openWriter(join(app.home, LIBRARY_NAME));
  watchFolder(db, watched);
  db.close();
  await expect(button(page, `Stop watching ${watched}`)).toBeVisible();
  await expect(page.getByText('Added 3 games.')).toBeVisible();
  await page.getByRole('listitem').filter({ hasText: 'Made by you' }).getByRole('button').click();
  await app.expectAccessible();
  await button(page, 'Restore').click();
  await expect(page.getByText('The backup is restored.')).toBeVisible();
  await app.go('library');
  await expect(rows(page)).toHaveCount(SAMPLES);
});

test('a watched game that grows while it is open shows its new moves, and keeps what is typed', async ({
  app,
}) => {
  const { page } = app;
  await app.go('library');
  await expect(rows(page)).toHaveCount(SAMPLES);
  const watched = join(app.home, 'Live');
  const relay = (moves: string) => writeFileSync(join(watched, 'final.sgf'), `(;PB[Ann]PW[Bob]${moves})`);
  mkdirSync(watched);
  relay(';B[pd];W[dp]');
  const db = openWriter(join(app.home, LIBRARY_NAME));
  watchFolder(db, watched);
  await expect(rows(page)).toHaveCount(SAMPLES + 1);

  await app.go('review', { game: SAMPLES + 1, move: 2 });
  await page.getByRole('tab', { name: 'Notes' }).click();
  const comment = page.getByRole('textbox', { name: 'Comment' });
  await comment.fill('Mine');
  relay(';B[pd]C[Theirs];W[dp];B[qp];W[dc]');
  // The typing goes on across the moment at which the file is taken.
  let typed = 'Mine';
  while (readGame(db, SAMPLES + 1).moves < 4) {
    await comment.pressSequentially(' and', { delay: 50 });
    typed += ' and';
  }
  await comment.pressSequentially(' more');
  await expect
    .poll(() => readGame(db, SAMPLES + 1).sgf)
    .toContain(`C[Theirs];W[dp]C[${typed} more];B[qp];W[dc])`);
  await expect(comment).toHaveValue(`${typed} more`);
  await comment.press('Escape');
  await page.keyboard.press('End');
  await expect(stonesOn(page)).toHaveCount(4);

  relay(';B[pd]C[Theirs];W[dp];B[qq]');
  await expect(stonesOn(page)).toHaveCount(2);
  await page.keyboard.press('End');
  await expect(stonesOn(page)).toHaveCount(3);
  db.close();
});

test('a star leaves the ticks, a slip is no date, and the search outlasts a reload and Back', async ({
  app,
}) => {
  const { page } = app;
  await openWith(app, MINE);
  await page.getByRole('searchbox').fill('zoe');
  await page.reload();
  await expect(rows(page)).toHaveCount(3);
  await page.getByRole('searchbox').fill('zoe bob');
  await app.go('settings');
  await app.leave(() => page.goBack());
  await expect(rows(page)).toHaveCount(2);

  await page.getByRole('grid').press('ControlOrMeta+a');
  await rows(page).last().getByRole('button').click();
  await expect(rows(page).last().getByRole('button')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText('2 games selected')).toBeVisible();

  const from = page.getByRole('textbox', { name: 'From' });
  await from.fill('2022');
  await expect(rows(page)).toHaveCount(1);
  await from.fill('2022-13');
  await expect(from).toHaveAttribute('aria-invalid', 'true');
  await expect(rows(page)).toHaveCount(2);
});
