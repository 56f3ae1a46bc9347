import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BLUNDER, hasKataGo, needsKataGo, NETWORK_NAME, real } from '../support/katago.ts';
import { expect, test } from './fixtures.ts';

test(needsKataGo('a review by KataGo outlasts a killed engine, and shows without one'), async ({ app }) => {
  test.skip(!hasKataGo);
  // A wrapper tells the test which process is the engine.
  const [program, pidFile, setup] = ['wrapper', 'pid', 'katago.json'].map((name) => join(app.home, name));
  writeFileSync(program, `#!/bin/sh\necho $$ > '${pidFile}'\nexec '${real.program}' "$@"\n`, { mode: 0o755 });
  writeFileSync(setup, JSON.stringify({ program, network: real.network, visits: 100 }));
  writeFileSync(join(app.home, 'game.sgf'), BLUNDER);
  app.command('import', join(app.home, 'game.sgf'));
  const [{ id: game }] = app.command('games', 'Mina', '--json').json();
  await app.restart();

  await app.go('review', { game, tab: 'katago' });
  await app.page.getByRole('button', { name: 'Review with KataGo' }).click();
  await expect(app.page.getByRole('progressbar', { name: 'Looking closer at the swings' })).toBeVisible();
  process.kill(Number(readFileSync(pidFile, 'utf8')), 'SIGKILL');
  await expect(app.page.getByRole('alert')).toContainText('KataGo stopped unexpectedly (SIGKILL)');
  const graph = app.page.getByRole('slider');
  await expect(graph).toContainText('KataGo');
  await app.expectAccessible();
  await app.page.getByRole('button', { name: 'Try again' }).click();

  await app.page.getByRole('tab', { name: 'Story' }).click();
  await app.page.getByRole('button', { name: /^Black 7 / }).click({ timeout: 90_000 });
  await expect(
    app.page.getByRole('tabpanel').getByText(/Black played A9\..*KataGo would play/),
  ).toBeVisible();
  await app.page.getByRole('tab', { name: 'KataGo' }).click();
  await app.page.keyboard.press('ArrowRight');
  await expect(app.page.getByText(/A9 lost [\d.]+ points/)).toBeVisible();
  await app.page.getByRole('button', { name: /^Show .* instead/ }).click();
  await expect(app.page.getByText(/was KataGo’s choice/)).toBeVisible({ timeout: 30_000 });
  await app.expectAccessible();

  await app.go('settings');
  await app.page.getByRole('button', { name: 'Stop using KataGo' }).click();
  await expect(app.page.getByText('Not chosen')).toHaveCount(2);
  await app.restart();
  await app.go('review', { game, tab: 'katago' });
  await expect(app.page.getByText(NETWORK_NAME)).toBeVisible();
  await expect(app.page.locator('[data-ownership]')).toBeAttached();
});
