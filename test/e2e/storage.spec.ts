import { mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { claimFolder } from '../../db/claim.ts';
import { LIBRARY_NAME } from '../../electron/backend/data-folder.ts';
import { expect, test, type App } from './fixtures.ts';

const button = (app: App, name: string | RegExp) => app.page.getByRole('button', { name, exact: true });

async function openGame(app: App) {
  writeFileSync(join(app.home, 'game.sgf'), '(;SZ[9]PB[Kuro];B[ee];W[cc])');
  app.command('import', join(app.home, 'game.sgf'));
  await app.go('review', { game: app.command('games', 'Kuro', '--json').json()[0].id, move: 1 });
  await app.page.getByRole('tab', { name: 'Notes' }).click();
  return app.page.getByRole('textbox', { name: 'Comment' });
}

function exported(app: App) {
  const folder = join(app.home, 'export');
  rmSync(folder, { recursive: true, force: true });
  if (app.command('export', folder).status !== 0) return '';
  return readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('');
}

test('an emptied library stops the app until a backup is restored', async ({ app }) => {
  await openGame(app);
  await app.go('settings');
  await button(app, 'Back up now').click();
  await expect(app.page.getByText('The library is backed up.')).toBeVisible();
  await app.session.stop();
  truncateSync(join(app.home, LIBRARY_NAME));
  await app.start();

  await expect(app.page.getByRole('heading', { name: 'Your library’s file is empty' })).toBeVisible();
  await button(app, 'Try again').click();
  await expect(app.page.getByRole('alert')).toHaveText('The library still cannot be opened.');
  await app.expectAccessible();
  await app.page.getByRole('listitem').filter({ hasText: 'Made by you' }).getByRole('button').click();
  await button(app, 'Restore').click();
  await expect(button(app, /^Today/)).toBeVisible();
  expect(exported(app)).toContain('Kuro');
});

test('words typed as another computer takes the library are saved once it is back', async ({ app }) => {
  const comment = await openGame(app);
  await app.page.clock.install();
  await app.page.clock.pauseAt(Date.now() + 60_000);
  await comment.fill('held back');
  const claims = claimFolder(join(app.home, LIBRARY_NAME));
  mkdirSync(claims, { recursive: true });
  writeFileSync(join(claims, '1.0@other-laptop'), '');
  await expect(app.page.getByText(/Quit Sakiyomi on other-laptop/)).toBeVisible();
  await app.page.clock.resume();
  await button(app, 'Use it here anyway…').click();
  await button(app, 'Use it here').click();
  await expect.poll(() => exported(app)).toContain('C[held back]');
  await app.page.getByRole('tab', { name: 'Notes' }).click();
  await expect(comment).toHaveValue('held back');
});

for (const ending of ['quitting', 'closing the page']) {
  test(`the last words typed survive ${ending}`, async ({ app }) => {
    const comment = await openGame(app);
    // With the page's clock stopped, the save that follows typing can never come by itself.
    await app.page.clock.install();
    await app.page.clock.pauseAt(Date.now() + 60_000);
    await comment.fill('last words');
    if (ending === 'closing the page') {
      await Promise.all([app.page.waitForEvent('close'), app.page.close({ runBeforeUnload: true })]);
    }
    await app.session.quit();
    expect(exported(app)).toContain('C[last words]');
  });
}
