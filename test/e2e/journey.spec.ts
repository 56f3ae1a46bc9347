import { CATEGORIES } from '../../core/reader/question.ts';
import { experimentProblems } from '../../db/pack/index.ts';
import { stonesOn } from './board.ts';
import { expect, test } from './fixtures.ts';
import { playMove, shownTask, solveShown, verdictOf } from './solver.ts';

const DROPPED = '(;SZ[9]PB[Dropped in]RE[B+R];B[ee];W[cc];B[gg])';

test.use({ isFirstStart: true });

test('a first evening: games in, one played through, a problem of each kind, and all of it kept', async ({
  app,
}) => {
  const rows = () => app.page.getByRole('row');
  await app.drop([
    { name: 'empty.sgf', text: '' },
    { name: 'mine.sgf', text: DROPPED },
  ]);
  await app.page.getByRole('button', { name: 'See the report' }).click();
  await expect(app.page.getByRole('dialog')).toContainText('empty.sgf');
  await app.page.keyboard.press('Escape');
  await app.page.getByRole('link', { name: 'Library' }).click();
  await expect(rows().filter({ hasText: 'Dropped in' })).toHaveCount(1);

  const samples = app.command('games', 'GNU Go', '--json').json();
  expect(new Set(samples.map(({ size }) => size))).toEqual(new Set([9, 13, 19]));
  const { id, moves } = samples.find(({ size }) => size === 9);
  await app.go('review', { game: id, move: 0 });
  await expect(app.page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute('aria-busy', 'false');
  await app.page.getByRole('tab', { name: 'Terrain' }).click();
  await app.page.getByRole('tab', { name: 'Terrain' }).blur();
  const legend = app.page.getByRole('table');
  const legends = new Set([await legend.innerText()]);
  for (let move = 1; move <= moves; move++) {
    await app.page.keyboard.press('ArrowRight');
    await expect(app.page.getByRole('heading', { name: `Move ${move}`, exact: true })).toBeVisible();
    legends.add(await legend.innerText());
  }
  expect(legends.size).toBeGreaterThan(moves / 2);

  const problems = CATEGORIES.map((category) =>
    experimentProblems().find((each) => each.category === category)!,
  );
  for (const problem of problems) {
    await app.go('drill', { set: 'one', problem: problem.id });
    await solveShown(app.page, await shownTask(app.page, problem));
  }

  // Filling the liberty that a snapback leaves alone lets the stones out.
  const snapback = problems[CATEGORIES.indexOf('utte-gaeshi')];
  await app.go('drill', { set: 'one', problem: snapback.id });
  const task = await shownTask(app.page, snapback);
  const before = await stonesOn(app.page).count();
  await playMove(app.page, task, task.line[1]);
  await expect(verdictOf(app.page)).not.toContainText(/Right|Solved/);
  await expect(verdictOf(app.page)).toContainText(/(Black|White) captures/);
  expect(await stonesOn(app.page).count()).toBeGreaterThan(before);

  await app.restart();
  await app.go('library');
  await expect(rows().filter({ hasText: 'Dropped in' })).toHaveCount(1);
  const tried = (status: string) =>
    app
      .command('problems', '--status', status, '--json')
      .json()
      .map(({ id }) => id);
  expect([...tried('solved'), ...tried('missed')].sort()).toEqual(problems.map(({ id }) => id).sort());
});
