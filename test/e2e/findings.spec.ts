import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BLACK } from '../../core/board/colour.ts';
import { scanRecord } from '../../core/findings/scan.ts';
import { makeSgf } from '../../core/record/sgf.ts';
import { OTHER_GAMES_UNASKED } from '../../db/findings/queue.ts';
import { pauseScan } from '../../db/findings/writes.ts';
import { openWriter } from '../../db/open.ts';
import { LIBRARY_NAME } from '../../electron/backend/data-folder.ts';
import { ATARI, gameFrom, missedCapture } from '../core/findings/games.ts';
import { randomGame, recordOf } from '../support/games.ts';
import { expect, test, type App } from './fixtures.ts';
import { shownTask, solveShown } from './solver.ts';

const scanLine = (app: App) => app.page.getByRole('group', { name: 'Scan of the games' });
const button = (app: App, name: string) => scanLine(app).getByRole('button', { name, exact: true });

test('a large import is scanned in part, stays paused over a restart, and is scanned whole on request', async ({
  app,
}) => {
  const others = Array.from({ length: OTHER_GAMES_UNASKED + 30 }, (_, seed) =>
    randomGame(seed, { moves: 6 }),
  );
  const file = join(app.home, 'games.sgf');
  writeFileSync(file, makeSgf([missedCapture(), ...others]));
  // These games are scanned too soon to be sure of a click on Pause.
  const db = openWriter(join(app.home, LIBRARY_NAME));
  pauseScan(db, { isPaused: true });
  db.close();
  app.command('import', file);

  await expect(scanLine(app)).toContainText('The scan is paused');
  await app.expectAccessible();
  await app.restart();
  await button(app, 'Resume').click();
  await expect(scanLine(app)).toContainText(`in ${OTHER_GAMES_UNASKED} games. 3`);
  const isFromGames = ({ size }: { size: number }) => size === 13;
  const before = app.command('problems', '--json').json().filter(isFromGames).length;

  await button(app, 'Scan all').click();
  await expect(scanLine(app)).toHaveText(/found in \d+ games\.\s*$/, { timeout: 60_000 });
  expect(app.command('problems', '--json').json().filter(isFromGames).length).toBeGreaterThan(before);
});

const KINDS = [
  {
    sgf: '(;SZ[13]PB[Mina]PW[Theo]RE[W+R]AB[db][cc][bd][jf]AW[dc][cd][dk];B[jj];W[dd])',
    mark: 'Missed double atari: Black, move 1',
    sentence: 'Black played K4. D10 would have captured one of the two outlined chains.',
  },
  {
    sgf: '(;SZ[9]PB[Mina]PW[Theo]RE[B+R]AB[ea][eb][ac][bc][cc][dc][ec]AW[ba][da][ab][bb][cb][db][hh];W[ca];B[aa])',
    mark: 'Own liberty filled: White, move 1',
    sentence: 'White played C9. Now Black can take the outlined stones, starting at A9.',
  },
];

for (const { sgf, mark, sentence } of KINDS) {
  test(`"${mark}" is explained in Review, and tried there`, async ({ app }) => {
    const { page } = app;
    const file = join(app.home, 'game.sgf');
    writeFileSync(file, sgf);
    app.command('import', file);
    const [{ id }] = app.command('games', 'Mina', '--json').json();
    await app.go('review', { game: id, move: 2 });
    await page.getByRole('button', { name: `${mark} −` }).click();
    await expect(page.getByRole('main').getByText(sentence)).toBeVisible();
    await page.getByRole('button', { name: 'Try it', exact: true }).click();
    await expect(page.getByRole('heading', { name: 'Your turn at move 1' })).toBeVisible();
    await solveShown(page, await shownTask(page, scanRecord(recordOf(sgf)).findings[0].problem!));
    await page.getByRole('button', { name: 'Back to the game' }).click();
    await expect(page.getByRole('main').getByText(sentence)).toBeVisible();
  });
}

test('the Library and Progress show what my mistakes cost, and one button trains them', async ({ app }) => {
  const { page } = app;
  const others = ['ac', 'ad'].map((moves) => gameFrom(ATARI, moves, BLACK, { PW: `Rival ${moves}` }));
  await app.drop([{ name: 'mine.sgf', text: makeSgf([missedCapture(), ...others]) }]);
  await page.getByRole('main').getByRole('button', { name: 'That is me' }).click();
  await app.go('progress');
  await expect(
    page.getByText(/You lose most by missing captures: about \d+\.\d points a game/),
  ).toBeVisible();
  await expect(page.getByText('No trend is drawn')).toBeVisible();
  await app.expectAccessible();

  await app.leave(() => page.getByRole('link', { name: 'Missed captures' }).click());
  await expect(page.getByRole('row', { name: /Mina/ })).toHaveCount(1);
  await expect(page.getByRole('link', { name: /^Missed captures: −\d+ at move 1$/ })).toBeVisible();
  await app.leave(() => page.goBack());
  await app.leave(() => page.getByRole('button', { name: 'Train: missed captures' }).click());
  await solveShown(page, await shownTask(page, scanRecord(missedCapture()).findings[0].problem!));
});
