import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { makeVertex, PASS } from '../../core/board/point.ts';
import { CATEGORIES } from '../../core/reader/question.ts';
import { weakestTarget } from '../../core/reader/steps.ts';
import { momentAfter } from '../../core/drill/task.ts';
import { bundledProblems, courseProblems } from '../../db/pack/index.ts';
import { boardOf, clickPoint, stonesOn } from './board.ts';
import { expect, test, type App } from './fixtures.ts';
import { playMove, shownPosition, shownTask, solveShown, verdictOf } from './solver.ts';

const [net] = courseProblems('geta');
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const main = (page: Page) => page.getByRole('main');

async function open(app: App, problem = net) {
  await app.go('drill', { set: 'one', problem: problem.id });
  return shownTask(app.page, problem);
}

/** The history as it is exported: a line for each try. */
async function history(app: App) {
  await app.go('progress');
  const file = await app.saved(() => button(app.page, 'Export history').click());
  return readFileSync(file, 'utf8').trim().split('\n').slice(1);
}

test('a problem of each category is solved, and is still solved after a restart', async ({ app }) => {
  const escapes = bundledProblems().filter(({ goal, line }) => goal === 'escape' && line.length > 1);
  const problems = [...CATEGORIES.map((category) => courseProblems(category)[0]), ...escapes.slice(0, 1)];
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  for (const problem of problems) await solveShown(app.page, await open(app, problem));
  await expect(button(app.page, 'Done')).toBeFocused();
  await app.expectAccessible();

  await app.restart();
  const lines = await history(app);
  for (const { id } of problems) expect(lines).toContainEqual(expect.stringMatching(`${id}.*solved`));
});

test('a wrong move is refuted on the board, and hints and the solution follow', async ({ app }) => {
  const { page } = app;
  const task = await open(app);
  await expect(page.getByRole('heading', { name: /to capture the marked stones/ })).toBeFocused();
  await expect(main(page)).not.toContainText('Net');
  await playMove(page, task, task.targets[0]);
  await expect(verdictOf(page)).toContainText('already a stone');

  const atari = weakestTarget(task).liberties.find((move) => !task.answers.includes(move))!;
  await playMove(page, task, atari);
  await expect(verdictOf(page)).toContainText(/Not this way.*[A-T]\d/s);
  await expect(stonesOn(page)).not.toHaveCount(task.position.cells.filter(Boolean).length + 1);
  await button(page, 'Net').click();
  await expect(page.getByRole('dialog')).toContainText('A net catches stones without touching them');
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await app.expectAccessible();

  await page.keyboard.press('r');
  expect((await shownPosition(page, task.position)).cells).toEqual(task.position.cells);
  for (const hint of ['A net', 'lit area', `Play ${makeVertex(task.position, task.line[0])}`]) {
    await page.keyboard.press('h');
    await expect(verdictOf(page)).toContainText(hint);
    await expect(verdictOf(page)).toHaveAttribute('aria-busy', 'false');
  }

  await page.keyboard.press('s');
  await page.keyboard.press('ArrowRight');
  await expect(main(page)).toContainText(`Move 2 of ${task.line.length}`);
  await expect(boardOf(page).locator('text', { hasText: /^2$/ }).last()).toBeVisible();
  await button(page, 'Free play').click();
  await expect(main(page).getByRole('status')).toContainText(makeVertex(task.position, task.line[0]));
  await clickPoint(page, task.position, task.line[0]);
  await expect(main(page)).toContainText('caught, whoever plays next');
  await app.expectAccessible();
  expect((await history(app))[0]).toMatch(/failed/);
});

test('reading practice shows no stone until the line is played back', async ({ app }) => {
  const { page } = app;
  const task = await open(app);
  await page.getByRole('switch', { name: 'Reading practice' }).check();
  const enter = async (moves: readonly number[]) => {
    for (const move of moves)
      await (move === PASS ? button(page, 'Pass').click() : clickPoint(page, task.position, move));
  };
  await enter(task.line.slice(0, 2));
  await expect(page.getByRole('list', { name: 'Your line' }).getByRole('listitem')).toHaveCount(2);
  expect((await shownPosition(page, task.position)).cells).toEqual(task.position.cells);
  await app.expectAccessible();

  await button(page, 'Play it back').click();
  await expect(verdictOf(page)).toContainText('Right so far');
  const { position } = momentAfter(task, task.line.slice(0, 2));
  expect((await shownPosition(page, task.position)).cells).toEqual(position.cells);
  await enter(task.line.slice(2));
  await button(page, 'Play it back').click();
  await expect(verdictOf(page)).toContainText('Solved');
});

test('a course shows its technique, then drills it', async ({ app }) => {
  const { page } = app;
  const problems = courseProblems('utte-gaeshi');
  await app.go('course', { category: 'utte-gaeshi' });
  await expect(page.getByRole('heading', { name: 'Snapback: a short course' })).toBeVisible();
  await expect(main(page)).toContainText(/Move [1-9]/);
  await button(page, 'Pause the diagram').click();
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  await expect(main(page)).toContainText(/Black plays \w+\. The marked stones are in atari/);
  await app.expectAccessible();

  await button(page, `Start the ${problems.length} problems`).click();
  await solveShown(page, await shownTask(page, problems[0]));
  await page.keyboard.press('Space');
  for (let number = 2; number <= problems.length; number++) {
    await expect(main(page)).toContainText(`Problem ${number} of ${problems.length}`);
    await button(page, 'Skip').press('Enter');
  }
  await expect(main(page)).toContainText('You solved 1 of 1');
  await expect(main(page)).toContainText(`${problems.length - 1} problems still to do`);

  await app.go('train');
  await app.leave(() => button(page, `Learn · 1/${problems.length}: Snapback`).click());
  await button(page, 'Go on with problem 2').click();
  for (let number = 2; number <= problems.length; number++) {
    await expect(main(page)).toContainText(`Problem ${number} of ${problems.length}`);
    await button(page, 'Solution').click();
    await button(page, /^(Next problem|Finish the course)$/).click();
  }
  await page.reload();
  await expect(main(page)).toContainText(`Course finished You solved 1 of ${problems.length}`);
  await app.go('train');
  await expect(button(page, 'Practise: Snapback')).toBeVisible();
});

test('hints outlast a reload, and the last one says that it costs the problem', async ({ app }) => {
  const { page } = app;
  await app.go('course', { category: 'geta', page: 1 });
  const hint = async (text: string) => {
    await page.keyboard.press('h');
    await expect(verdictOf(page)).toContainText(text);
    await expect(verdictOf(page)).toHaveAttribute('aria-busy', 'false');
  };
  await shownTask(page, net);
  await hint('A net');
  await app.go('train');
  await app.go('course', { category: 'geta', page: 1 });
  await page.reload();
  const task = await shownTask(page, net);
  await hint('the problem then counts as missed');
  await expect(button(page, 'Show move')).toBeVisible();
  await hint('Play ');
  await solveShown(page, task, 'It still counts as missed');
  await app.go('course', { category: 'geta', page: 99 });
  await expect(main(page)).toContainText('You solved 0 of 1');
});

test('the arrows step through the solution, though the cursor was on', async ({ app }) => {
  const { page } = app;
  await open(app);
  for (const key of ['c', 's', 'ArrowRight']) await page.keyboard.press(key);
  await expect(main(page)).toContainText('Move 2 of');
});
