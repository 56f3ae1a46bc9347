import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeSgf } from '../../core/record/sgf.ts';
import { missedCapture } from '../core/findings/games.ts';
import { boardOf, clickPoint, dragPoints, hoverPoint, stonesOn } from './board.ts';
import { expect, test, type App } from './fixtures.ts';

const NINE = { width: 9, height: 9 };

/** Two walls, with a white stone left inside Black's at G5, and a variation at move 3. */
const GAME = `(;SZ[9]KM[6.5]PB[Kuro]PW[<b>Shiro</b>]RE[B+2.5]XX[kept]
  ;B[ee];W[de]C[A contact play]TR[ee]LB[cc:x]
  (;B[ed];W[dd];B[ef];W[df];B[ec];W[dc];B[eg];W[dg];B[eb];W[db];B[eh];W[dh];B[ea];W[da];B[ei];W[di]
   ;B[gd];W[ge];B[he])
  (;B[dd];W[cd]))`;

async function open(app: App, sgf: string, move = 0) {
  const file = join(app.home, 'game.sgf');
  writeFileSync(file, sgf);
  app.command('import', file);
  const [{ id }] = app.command('games', 'Kuro', '--json').json();
  await app.go('review', { game: id, move });
  await expect(app.page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute('aria-busy', 'false');
  return id as number;
}

const heading = (app: App, name: string) => app.page.getByRole('heading', { name, exact: true });
const button = (app: App, name: string | RegExp) => app.page.getByRole('button', { name, exact: true });

const tab = (app: App, name: string) => app.page.getByRole('tab', { name });

async function fromMenu(app: App, name: string) {
  await button(app, 'More').click();
  await app.page.getByRole('menuitem', { name }).click();
}

function exported(app: App) {
  const folder = join(app.home, `export-${Date.now()}`);
  app.command('export', folder);
  const texts = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  return texts.filter((text) => text.includes('Kuro')).map((text) => text.replaceAll('\n', ''));
}

test('a game is gone through by keys, wheel, timeline and playback, with its terrain', async ({ app }) => {
  await open(app, GAME);
  const { page } = app;
  const { keyboard } = page;
  await expect(page.getByText('<b>Shiro</b>', { exact: true })).toBeVisible();

  await keyboard.press('ArrowRight');
  await keyboard.press('ArrowRight');
  await button(app, 'A contact play').click();
  await expect(page.getByRole('textbox', { name: 'Comment' })).toHaveValue('A contact play');
  await expect(boardOf(page).locator('[data-mark=triangle], [data-mark=label]')).toHaveCount(2);
  await expect(page.getByRole('main').getByText(/White enters Black’s .* likely/)).toBeVisible();
  await expect(page.getByRole('log')).toContainText('Move 2: White D5.');
  await keyboard.press('ArrowDown');
  await expect(page.getByText('Move 3 of 4')).toBeVisible();
  await keyboard.press('ArrowUp');
  await keyboard.press('PageDown');
  await expect(heading(app, 'Move 13')).toBeVisible();
  await hoverPoint(page, NINE, 'A1');
  await page.mouse.wheel(0, 120);
  await expect(stonesOn(page)).toHaveCount(14);
  await app.expectAccessible();

  await tab(app, 'Terrain').click();
  const regions = page.locator('[data-ground] [data-kind]');
  await hoverPoint(page, NINE, 'E5');
  await expect(page.getByRole('columnheader', { name: /Group \d/ })).toBeVisible();
  await button(app, /^Black sea/).click();
  await expect(page.locator('[data-ground] [data-kind=blackSea]')).toHaveCount(0);
  await expect(page.locator('[data-ground] [data-kind=whiteSea]')).toHaveCount(1);
  await keyboard.press('t');
  await expect(regions).toHaveCount(0);
  await keyboard.press('t');

  await page.getByRole('slider').click({ position: { x: 1, y: 20 } });
  await expect(heading(app, 'The start')).toBeVisible();
  await page.getByLabel('Speed').selectOption('8×');
  await page.getByRole('slider').press('PageDown');
  await keyboard.press('Space');
  await expect(page.getByText('Recorded result')).toBeVisible();
  await expect(button(app, 'Play')).toBeVisible();
});

test('a held key never shows a position with another’s terrain', async ({ app }) => {
  await open(app, GAME);
  const walk = (key: string, isHeld: boolean) =>
    app.page.evaluate(
      async ([key, isHeld]) => {
        const board = document.querySelector('[data-board]')!.parentElement!;
        const seen: Record<number, string> = {};
        for (let i = 0; i < 21; i++) {
          document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
          await (isHeld ? Promise.resolve() : new Promise(requestAnimationFrame));
          const paths = [...board.querySelectorAll('[data-kind]')].map((path) => path.getAttribute('d'));
          seen[board.querySelectorAll('[data-stone]').length] = paths.join();
        }
        return seen;
      },
      [key, isHeld] as const,
    );
  const held = await walk('ArrowRight', true);
  const slow = await walk('ArrowLeft', false);
  expect(new Set(Object.values(held)).size).toBeGreaterThan(15);
  for (let stones = 1; stones < 21; stones++) expect(held[stones], `${stones} stones`).toBe(slow[stones]);
});

test('edits are saved as they are made, can be undone, and leave the original at hand', async ({ app }) => {
  const game = await open(app, GAME, 4);
  await clickPoint(app.page, NINE, 'G3');
  await clickPoint(app.page, NINE, 'C3');
  await expect(app.page.getByText('Trying 2 moves')).toBeVisible();
  expect(exported(app)[0]).not.toContain('B[gg]');
  await button(app, 'Keep').click();
  await tab(app, 'Notes').click();
  await app.page.getByRole('textbox', { name: 'Comment' }).pressSequentially('a ] t');
  await app.page.getByRole('radio', { name: 'Marks a square' }).check();
  await clickPoint(app.page, NINE, 'A9');

  await fromMenu(app, 'Game information');
  await app.page.getByLabel('Komi').fill('lots');
  await button(app, 'Save').click();
  await expect(app.page.getByText('Write a number such as 6.5.')).toBeVisible();
  await app.expectAccessible();
  await app.page.getByLabel('Komi').fill('7.5');
  await app.page.keyboard.press('Enter');
  await expect
    .poll(() => exported(app)[0])
    .toMatch(/KM\[7\.5].*XX\[kept].*\(;B\[gg];W\[cg]C\[a \\] t]SQ\[aa]\)/);

  await fromMenu(app, 'Make this the main line');
  await expect.poll(() => exported(app)[0]).toContain('W[dd](;B[gg]');
  await fromMenu(app, 'Delete from this move on');
  await expect(stonesOn(app.page)).toHaveCount(5);
  await app.page.keyboard.press('Control+z');
  await expect(app.page.getByRole('textbox', { name: 'Comment' })).toHaveValue('a ] t');
  await app.page.keyboard.press('Control+Shift+z');
  await expect.poll(() => exported(app)[0]).toContain('(;B[gg])');

  await app.restart();
  await app.go('review', { game });
  await expect(app.page.getByText('Move 0 of 5')).toBeVisible();
  await fromMenu(app, 'Go back to the original file');
  await expect(app.page.getByText('Move 0 of 21')).toBeVisible();
  await expect.poll(() => exported(app)[0]).not.toContain('B[gg]');
});

test('the engines answer, a ruling is remembered, and the picture can be saved', async ({ app }) => {
  await open(app, GAME, 1);
  const { page } = app;
  await tab(app, 'Terrain').click();
  await button(app, 'Big points').click();
  await expect(
    page
      .getByRole('listitem')
      .filter({ hasText: /about \d+ points/ })
      .first(),
  ).toBeVisible();

  await page.keyboard.press('End');
  await clickPoint(page, NINE, 'G5');
  await expect(page.getByText(/Black can capture it|It dies even if White moves first/)).toBeVisible();
  await page.getByRole('button', { name: 'Step through' }).click();
  await expect(page.getByText(/Trying \d+ moves?/)).toBeVisible();
  await page.keyboard.press('Escape');

  await tab(app, 'Story').click();
  const estimate = page.getByRole('definition').first();
  const engines = await estimate.innerText();
  await page.getByRole('tab', { name: 'Score' }).click();
  await clickPoint(page, NINE, 'D5');
  await expect(estimate).not.toHaveText(engines);
  const ruled = await estimate.innerText();
  await app.expectAccessible();
  await expect(page).toHaveURL(/move=21/);
  await page.reload();
  await expect(estimate).toHaveText(ruled);

  const svg = await app.saved(() => fromMenu(app, 'Save the picture as SVG'));
  expect(readFileSync(svg, 'utf8')).toContain('Black territory');
  const png = await app.saved(() => fromMenu(app, 'Save the picture as PNG'));
  expect(readFileSync(png).toString('latin1', 1, 4)).toBe('PNG');

  await page.getByRole('tab', { name: 'Search' }).click();
  await page.keyboard.press('ArrowLeft');
  await expect(heading(app, 'Move 20')).toBeVisible();
  await page.keyboard.press('End');
  await dragPoints(page, NINE, 'D6', 'H4');
  await expect(page.getByText('This shape appears in no other game.')).toBeVisible();
  await fromMenu(app, 'Make a problem');
  await expect(page.getByRole('main', { name: 'Problem editor' })).toBeVisible();
  await expect(stonesOn(page)).toHaveCount(21);
});

test('a finished game has one count, by its rules, which no mark in a trial changes', async ({ app }) => {
  const { page } = app;
  await open(app, GAME.replace('KM[6.5]', 'KM[6.5]RU[Chinese]').replace('B[he])', 'B[he];W[];B[])'), 23);
  const count = page.getByRole('definition').first();
  await expect(page.getByRole('term').first()).toHaveText('Count · Chinese rules');
  await expect(count).toHaveText('Black +2.5');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Move 23 · Black +2.5');

  await clickPoint(page, NINE, 'B2');
  await page.getByRole('tab', { name: 'Score' }).click();
  await clickPoint(page, NINE, 'D5');
  await expect(button(app, 'Clear my marks')).toBeVisible();
  await button(app, 'Discard').click();
  await expect(button(app, 'Clear my marks')).toBeHidden();
  await expect(count).toHaveText('Black +2.5');
});

test('a reload keeps the variation, the moves tried and a recording', async ({ app }) => {
  const { page } = app;
  await open(app, GAME, 3);
  await page.keyboard.press('ArrowDown');
  await clickPoint(page, NINE, 'G3');
  await expect(page).toHaveURL(/line=.*trial=/);
  await page.reload();
  await expect(page.getByText('Trying 1 move')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByText('Move 3 of 4')).toBeVisible();

  await app.go('review');
  await clickPoint(page, { width: 19, height: 19 }, 'D4');
  await expect(page).toHaveURL(/game=/);
  await page.reload();
  await expect(stonesOn(page)).toHaveCount(1);
  await clickPoint(page, { width: 19, height: 19 }, 'Q16');
  await expect(page.getByText('Move 2 of 2')).toBeVisible();
  await expect(button(app, 'Finish')).toBeVisible();
});

test('the Undo of a deletion brings the moves back, and leaves a later edit', async ({ app }) => {
  await open(app, GAME, 5);
  await fromMenu(app, 'Delete from this move on');
  await tab(app, 'Notes').click();
  await app.page.getByRole('textbox', { name: 'Comment' }).fill('later');
  await app.page.getByRole('button', { name: 'Undo', exact: true }).last().click();
  await expect.poll(() => exported(app)[0]).toContain('W[dd]C[later];B[ef]');
});

test('the keys go on stepping after a speed is picked', async ({ app }) => {
  await open(app, GAME, 5);
  const speed = app.page.getByLabel('Speed');
  await speed.selectOption('4×');
  await speed.press('ArrowRight');
  await expect(heading(app, 'Move 6')).toBeVisible();
  await expect(speed.locator(':checked')).toHaveText('4×');
});

test('the view is kept over a restart', async ({ app }) => {
  await app.go('review', { game: 1, move: 9, tab: 'terrain' });
  await button(app, /Black sea/).click();
  await app.page.getByLabel('Speed').selectOption('4×');
  await expect.poll(() => readFileSync(join(app.home, 'settings.json'), 'utf8')).toMatch(/"speed": ?4/);
  await app.restart();
  await app.go('review', { game: 2, tab: 'terrain' });
  await expect(button(app, /Black sea/)).toHaveAttribute('aria-pressed', 'false');
  await expect(app.page.getByLabel('Speed').locator(':checked')).toHaveText('4×');
});

test('a lost game opens on its story, and a key leads to the move that lost it', async ({ app }) => {
  const { page } = app;
  await open(app, makeSgf([missedCapture({ PB: 'Kuro' })]));
  await expect(page.getByText(/^Black lost by resignation\./)).toBeVisible();
  await page.keyboard.press('End');
  await expect(page.getByText('Recorded result')).toBeVisible();
  await expect(button(app, /^Missed capture: Black, move 1 −\d+$/)).toBeVisible();
  await page.keyboard.press(']');
  await expect(
    page.getByRole('main').getByText('Black played A13. J8 would have captured the outlined stones.'),
  ).toBeVisible();
  await expect(boardOf(page).locator('[data-outlined="5"]')).toHaveCount(1);
  await expect(boardOf(page).locator('[data-mark=cross], [data-mark=tick]')).toHaveCount(2);
  await app.expectAccessible();

  await button(app, 'Not a mistake').click();
  await expect(page.getByText('No move is marked as a mistake.')).toBeVisible();
  await page.reload();
  await fromMenu(app, 'Mark again: Missed capture, move 1');
  await expect(button(app, /^Missed capture: Black, move 1 −\d+$/)).toBeVisible();
});

test('a click on a group gives its status, and the move that kills it says so', async ({ app }) => {
  const { page } = app;
  const size = { width: 13, height: 13 };
  await open(
    app,
    '(;SZ[13]PB[Kuro]PW[Shiro]RE[B+R]AW[da][ab:db][bl]AB[lb][ea][eb][ac:ec];B[ba];W[jj];B[ld])',
  );
  await clickPoint(page, size, 'B12');
  await expect(page.getByText('White’s group at B12: depends on who moves first')).toBeVisible();
  await expect(page.getByText('Black first, at B13: it dies.')).toBeVisible();
  await expect(page.getByText('White first, at B13: it lives.')).toBeVisible();
  await app.expectAccessible();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText('Black kills 5 stones in the upper left.')).toBeVisible();
  await page.keyboard.press('End');
  await clickPoint(page, size, 'K4');
  await expect(page.getByText('White’s group at K4: too open to read')).toBeVisible();
});

test('Back leaves Review in one step, for the same search, and Forward returns to the same move', async ({
  app,
}) => {
  const { page } = app;
  await open(app, GAME);
  await app.go('library', { q: 'Kuro' });
  await app.leave(() => page.getByRole('row', { name: /Kuro/ }).dblclick());
  await expect(heading(app, 'The start')).toBeVisible();
  for (const move of [10, 20]) {
    await page.keyboard.press('PageDown');
    await expect(page).toHaveURL(new RegExp(`move=${move}`));
  }
  await app.leave(() => page.goBack());
  await expect(page.getByRole('searchbox')).toHaveValue('Kuro');
  await app.leave(() => page.goForward());
  await expect(heading(app, 'Move 20')).toBeVisible();
});

test('a new game is entered by keyboard alone, at any size of window', async ({ app }) => {
  const { page } = app;
  await app.go('review', { game: 9999 });
  await expect(page.getByText('The game is no longer in the library.')).toBeVisible();

  await app.go('review');
  await button(app, 'Players and board').press('Enter');
  await page.getByLabel('Black', { exact: true }).last().fill('Kuro');
  await page.getByLabel('Board', { exact: true }).selectOption('9×9');
  await page.getByLabel('Handicap').selectOption('2 stones');
  await button(app, 'Save').press('Enter');
  await expect(stonesOn(page, 'black')).toHaveCount(2);
  for (const key of ['c', 'Enter', 'ArrowRight', 'Enter', 'Escape', 'p']) await page.keyboard.press(key);
  await expect.poll(() => exported(app)).toEqual([expect.stringMatching(/KM\[0\.5].*;W\[ee];B\[fe];W\[]\)/)]);

  for (const [width, height] of [
    [1024, 640],
    [512, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(boardOf(page)).toBeInViewport({ ratio: 0.99 });
    const overflow = await page
      .getByRole('main')
      .evaluate((main) => [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight]);
    expect(overflow).toEqual([0, 0]);
  }
});
