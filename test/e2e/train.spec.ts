import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { legalMoves } from '../../core/board/rules.ts';
import { BLACK } from '../../core/board/colour.ts';
import { CROSSCUT } from '../../core/study/first-capture.ts';
import { answersTo, BASICS_STEPS } from '../../renderer/basics/steps.ts';
import { clickPoint, stonesOn } from './board.ts';
import { expect, test } from './fixtures.ts';
import { verdictOf } from './solver.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const main = (page: Page) => page.getByRole('main');
const QUESTION = 'New to Go, or about what rank?';

/** A stone in atari on the first line, further along with each number. */
function capture(number: number) {
  const [left, stone, right] = 'abcdefghijk'.slice(number, number + 3);
  return `(;SZ[19]AB[${left}s][${right}s]AW[${stone}s]PL[B];B[${stone}r]C[Correct])`;
}

test('a book has a card, chapters and a place that outlasts a restart, and feeds Today', async ({ app }) => {
  await app.drop([
    { name: 'Club 1 corner.sgf', text: [0, 1, 2].map(capture).join('') },
    { name: 'Club 2 side.sgf', text: [3, 4, 5].map(capture).join('') },
  ]);
  await app.go('train');
  await app.leave(() => main(app.page).getByRole('link', { name: 'Club', exact: true }).click());
  await button(app.page, /^Club 2 side/).click();
  await app.expectAccessible();
  await app.leave(() => app.page.getByRole('link', { name: /^Problem 4/ }).click());
  await expect(main(app.page)).toContainText('Club 2 side · Problem 4 of 6');
  await button(app.page, 'Solution').click();
  await button(app.page, 'Next problem').click();
  await expect(main(app.page)).toContainText('Problem 5 of 6');

  await app.restart();
  await expect(main(app.page)).toContainText('At problem 5 of 6');
  await expect(main(app.page)).not.toContainText(QUESTION);
  await app.page.getByRole('switch', { name: 'In Today' }).click();
  await expect(main(app.page)).toContainText('Every other new problem comes from Club.');
  await app.expectAccessible();
});

test('a selection becomes a set, which is printed and exported under its name, and drilled', async ({
  app,
}) => {
  const { page } = app;
  const name = '<b>Nets</b> & more';
  await app.go('problems', { category: 'geta' });
  for (const number of [3, 1])
    await page.getByRole('checkbox', { name: `Select Problem ${number}`, exact: true }).check();
  await button(page, 'Save as a set').click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.keyboard.press('Enter');
  await app.leave(() => button(page, 'Open').click());
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  const file = await app.saved(() => button(page, 'Export SGF').click());
  expect(readFileSync(file, 'utf8').match(/SZ\[/g)).toHaveLength(2);
  await button(page, 'Print').click();
  await expect(page.getByRole('heading', { name: `${name} · Problems 1 to 2` }).first()).toBeVisible();
  await expect(main(page)).toContainText('Answers');
  await button(page, 'Back to the problems').click();
  await app.leave(() => button(page, 'Begin').click());
  await expect(main(page)).toContainText('Problem 1 of 2');
});

test('a newcomer learns liberties and atari, and plays first-capture Go', async ({ app }) => {
  const { page } = app;
  await button(page, 'New to Go').click();
  await expect(main(page)).not.toContainText(QUESTION);
  await app.leave(() => button(page, 'First steps').first().click());
  await clickPoint(page, BASICS_STEPS[0].position, 0);
  await expect(verdictOf(page)).toContainText('Not there');
  await app.expectAccessible();
  for (const step of BASICS_STEPS) {
    const answers = answersTo(step);
    for (const point of step.ask === 'liberties' ? answers : answers.slice(0, 1))
      await clickPoint(page, step.position, point);
    await button(page, /^(Next|Capture some stones)$/).click();
  }
  await expect(page.getByRole('heading', { name: 'First captures' })).toBeVisible();

  await app.go('play');
  await clickPoint(page, CROSSCUT, legalMoves(CROSSCUT, BLACK)[0]);
  await expect(stonesOn(page)).toHaveCount(6);
  await app.expectAccessible();
  await button(page, 'Take back').click();
  await expect(stonesOn(page)).toHaveCount(4);
});

test('a quiz is answered, then shown, and counted on its card', async ({ app }) => {
  const { page } = app;
  for (const [quiz, answer] of [
    ['ladder', 'It works'],
    ['notice', 'Nothing here'],
  ]) {
    await app.go('quiz', { quiz });
    await button(page, answer).click();
    await expect(verdictOf(page)).toContainText(/^\s*(Right|Not so|There was something)/);
    await app.expectAccessible();
    await button(page, 'Next').click();
    await expect(main(page)).toContainText('2 of 10');
  }
  await app.go('train');
  await expect(main(page).getByText(/of the last 1 right/)).toHaveCount(2);
});
