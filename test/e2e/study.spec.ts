import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { BLACK } from '../../core/board/colour.ts';
import { parseDiagram } from '../../core/board/diagram.ts';
import { allPoints, diagonals, neighbours, xOf, yOf } from '../../core/board/point.ts';
import { cropOf, isInArea } from '../../core/drill/crop.ts';
import { makeSgf } from '../../core/record/sgf.ts';
import { DAY_MS } from '../../core/study/day.ts';
import { RUSH_MS } from '../../core/study/sets.ts';
import { bundledProblems } from '../../db/pack/index.ts';
import { ATARI, gameFrom, missedCapture } from '../core/findings/games.ts';
import { boardOf, clickPoint } from './board.ts';
import { expect, test } from './fixtures.ts';
import { playRightMoves, shownTask, solveShown } from './solver.ts';

const pack = bundledProblems();
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const today = (page: Page) => button(page, /^Today/);
const main = (page: Page) => page.getByRole('main');

async function giveUp(page: Page) {
  await button(page, 'Solution').click();
  await button(page, /^(Next problem|Finish)$/).click();
}

/** Plays as far from the fight as the board shows, clear of every stone and of a ladder's way. */
async function playElsewhere(page: Page) {
  const task = await shownTask(page, ...pack);
  const { position, targets } = task;
  const crop = cropOf({ ...task, category: null });
  const offDiagonal = (point: number) =>
    Math.abs(
      Math.abs(xOf(position, point) - xOf(position, targets[0])) -
        Math.abs(yOf(position, point) - yOf(position, targets[0])),
    );
  const [farthest] = allPoints(position)
    .filter((point) => !crop || isInArea(position, crop, point))
    .filter((point) =>
      [point, ...neighbours(position, point), ...diagonals(position, point)].every(
        (each) => !position.cells[each],
      ),
    )
    .sort((a, b) => offDiagonal(b) - offDiagonal(a));
  await clickPoint(page, position, farthest);
}

test('a day: one click to a problem, a summary, the misses again, and all of it kept', async ({ app }) => {
  await expect(today(app.page)).toContainText('0 due · 15 new');
  await app.expectAccessible();
  await app.leave(() => today(app.page).click());
  await expect(main(app.page)).toContainText('1 of 15');
  await solveShown(app.page, await shownTask(app.page, ...pack));
  await button(app.page, 'Next problem').dblclick();
  await expect(main(app.page)).toContainText('2 of 15');
  await giveUp(app.page);
  await expect(main(app.page)).toContainText('3 of 15');
  await button(app.page, 'End').click();

  await expect(app.page.getByRole('heading', { name: 'Today' })).toBeFocused();
  await expect(main(app.page)).toContainText('Solved 1 of 2');
  await app.expectAccessible();
  await button(app.page, 'Review the miss').click();
  await expect(main(app.page)).toContainText('1 of 1');
  await giveUp(app.page);
  await expect(main(app.page)).toContainText('Solved 1 of 2');

  await app.restart();
  await expect(today(app.page)).toContainText('0 due · 13 new');
  await app.go('progress');
  await expect(main(app.page)).toContainText('2 problems on 1 day');
  const coming = app.page.getByRole('region', { name: 'Coming reviews' });
  await coming.getByText('Table').click();
  await expect(coming.getByRole('row').nth(2).getByRole('cell').last()).toHaveText('1');
  await app.expectAccessible();
  const csv = readFileSync(await app.saved(() => button(app.page, 'Export history').click()), 'utf8');
  expect(
    csv
      .match(/,(today|misses|solved|failed),/g)!
      .join('')
      .replaceAll(/,+/g, ' '),
  ).toBe(' today solved today failed misses failed ');

  await app.page.clock.install();
  await app.go('train');
  await expect(today(app.page)).toContainText('0 due · 13 new');
  await app.page.clock.fastForward(DAY_MS);
  await expect(today(app.page)).toContainText('1 due · 14 new');
});

test('a problem can be suspended and put back, and a guest leaves no trace', async ({ app }) => {
  const { page } = app;
  const nets = pack.filter(({ category }) => category === 'geta').length;
  const card = page.getByRole('listitem').filter({ hasText: 'ゲタ' });
  await button(page, 'Practise at a level: Net').click();
  await app.leave(() => page.getByRole('menuitem', { name: 'Practise at my level' }).click());
  await button(page, 'Suspend').click();
  await expect(button(page, 'Undo')).toBeVisible();
  await app.go('train');
  await expect(card).toContainText(`0 of ${nets - 1} solved`);
  await button(page, 'Undo').click();
  await expect(card).toContainText(`0 of ${nets} solved`);

  await button(page, 'Guest mode').click();
  await app.leave(() => today(page).click());
  await giveUp(page);
  await button(page, 'End').click();
  await expect(main(page)).toContainText('nothing was recorded');
  await app.go('progress');
  await expect(main(page)).toContainText('No practice yet');
});

test('a set outlasts a reload and a look elsewhere, and a suspended miss is still a miss', async ({
  app,
}) => {
  const { page } = app;
  await app.leave(() => today(page).click());
  await button(page, 'Solution').click();
  await button(page, 'Suspend').click();
  await expect(main(page)).toContainText('2 of 15');
  await page.mouse.move(0, 0);
  // The toast is still up, and must not be in the way.
  await button(page, 'Suspend').click({ trial: true });
  const { position } = await shownTask(page, ...pack);
  await app.go('progress');
  await app.leave(() => page.goBack());
  await page.reload();
  await expect(main(page)).toContainText('2 of 15');
  const again = await shownTask(page, ...pack);
  expect(again.position.cells.filter(Boolean)).toHaveLength(position.cells.filter(Boolean).length);
  await solveShown(page, again);
  await button(page, 'End').click();
  await page.reload();
  await expect(main(page)).toContainText('Solved 1 of 2');
  await expect(main(page)).toContainText('What you missed is set aside');
});

test('a Rush ends at the third miss or after three minutes, and keeps the best', async ({ app }) => {
  const { page } = app;
  await page.clock.install();
  await app.leave(() => button(page, 'Start a Rush').click());
  for (let misses = 0; misses < 3; misses++) {
    await expect(page.getByRole('img', { name: `${misses} of 3 misses` })).toBeVisible();
    const board = await boardOf(page).elementHandle();
    await playElsewhere(page);
    await board!.waitForElementState('hidden');
  }
  await expect(main(page)).toContainText('Three misses end the run');
  await expect(button(page, 'Review the 3 misses')).toBeVisible();

  await app.leave(() => button(page, 'Rush again').click());
  const task = await shownTask(page, ...pack);
  const board = await boardOf(page).elementHandle();
  await playRightMoves(page, task);
  await board!.waitForElementState('hidden');
  await page.clock.fastForward(RUSH_MS);
  await expect(main(page)).toContainText('A new personal best');
  await button(page, 'Back to Train').click();
  await expect(page.getByRole('region', { name: 'Rush' })).toContainText('Best ever 1');
});

test('a Rush passes axe while it runs', async ({ app }) => {
  await app.leave(() => button(app.page, 'Start a Rush').click());
  await expect(boardOf(app.page)).toBeVisible();
  await expect(app.page.getByRole('img', { name: '0 of 3 misses' })).toBeVisible();
  await app.expectAccessible();
});

test('my own miss becomes a problem, comes back unmarked, and can be called no mistake', async ({ app }) => {
  const { page } = app;
  const { position, marked, labels } = parseDiagram(ATARI);
  const miss = { ...pack[0], position, targets: marked, answers: labels.a, line: labels.a };
  const others = ['ac', 'ad'].map((moves, i) =>
    gameFrom(ATARI, moves, BLACK, { PW: `Rival ${moves}`, DT: `202${i + 1}` }),
  );
  await app.drop([{ name: 'mine.sgf', text: makeSgf([missedCapture({ DT: '2020' }), ...others]) }]);
  const card = page.getByRole('region', { name: 'From my games' });
  await expect(card).toContainText('Mina plays in 3 games');
  await card.getByRole('button', { name: 'That is me' }).click();
  await card.getByRole('link', { name: 'What I lose games by' }).click();
  await expect(main(page).getByRole('heading', { level: 2 }).first()).toHaveText('What I lose games by');
  await app.leave(() => page.goBack());
  await app.leave(() => button(page, 'Drill my misses').click());
  await solveShown(page, await shownTask(page, miss));

  await app.go('progress');
  const misses = page.getByRole('region', { name: 'Mistakes over time' });
  await expect(misses).toContainText('From 100 to 0, over 3 games');
  await page.clock.setFixedTime(Date.now() + 40 * DAY_MS);
  await app.go('drill', { set: 'mine' });
  await expect(page.getByRole('heading', { name: 'Black to play' })).toBeVisible();
  await expect(boardOf(page).locator('[data-mark=target]')).toHaveCount(0);
  await button(page, 'Not a mistake').click();
  await expect(button(page, 'Undo')).toBeVisible();
  await app.go('progress');
  await expect(misses).toContainText('From 0 to 0');
  await button(page, 'Undo').click();
  await expect(misses).toContainText('From 100 to 0');
});
