import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeSgf } from '../../core/record/sgf.ts';
import { OTHER_GAMES_UNASKED } from '../../db/findings/queue.ts';
import { pauseScan } from '../../db/findings/writes.ts';
import { openWriter } from '../../db/open.ts';
import { LIBRARY_NAME } from '../../electron/backend/data-folder.ts';
import { missedCapture } from '../core/problem/findings/games.ts';
import { randomGame } from '../support/games.ts';
import { expect, test, type App } from './fixtures.ts';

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
  await expect(scanLine(app)).toContainText(`in ${OTHER_GAMES_UNASKED} games. 3`, { timeout: 30_000 });
  const isFromGames = ({ size }: { size: number }) => size === 13;
  const before = app.command('problems', '--json').json().filter(isFromGames).length;

  await button(app, 'Scan all').click();
  await expect(scanLine(app)).toHaveText(/found in \d+ games\.\s*$/, { timeout: 60_000 });
  expect(app.command('problems', '--json').json().filter(isFromGames).length).toBeGreaterThan(before);
});
