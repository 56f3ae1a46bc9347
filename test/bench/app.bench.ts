// How long the app takes to start, and whether its memory grows over a long evening.
import { chromium } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { findBrowser } from '../../build/launcher/programs.mjs';
import { bundledProblems } from '../../db/pack/index.ts';
import { boardOf } from '../e2e/board.ts';
import { playMove, shownTask } from '../e2e/solver.ts';
import { sakiyomi, startServer } from '../support/command.ts';
import { hasShared, ROOT, shared } from '../support/shared.ts';
import { benchFolder } from './scratch.ts';
import { tenths } from './timing.ts';

const ROUNDS = Number(process.argv[2] ?? 5);
const DRILLS_A_ROUND = 100;
const GAMES_A_ROUND = 20;

const home = benchFolder();
const megabytes = (bytes: number) => tenths(bytes / 2 ** 20);

async function timeStart() {
  const start = performance.now();
  const { stop } = await startServer(home, [process.execPath, join(ROOT, 'build/launch.mjs'), 'start']);
  const ms = Math.round(performance.now() - start);
  await stop();
  return ms;
}

console.log(
  `From the launcher to the URL: ${await timeStart()} ms with no library, ${await timeStart()} ms later`,
);

if (hasShared) sakiyomi(home, ['import', shared('games', 'pro-500.sgf')]);
else console.log('../shared is absent, so the sample games are opened in turn.');
const games = sakiyomi(home, ['games', '--json']).json();
const problems = bundledProblems();

const server = await startServer(home);
const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage({
  viewport: { width: 1024, height: 640 },
  locale: 'en-US',
  reducedMotion: 'reduce',
});
const session = await page.context().newCDPSession(page);
await page.goto(server.url);

async function go(address: string) {
  const previous = await page.getByRole('main').elementHandle();
  await page.evaluate((hash) => (location.hash = hash), address);
  await previous!.waitForElementState('hidden');
  await previous!.dispose();
  await boardOf(page).waitFor();
}

/** A problem's first move, judged and answered; a game opened, graphed and stepped through. */
async function playRound(round: number) {
  for (let i = 0; i < DRILLS_A_ROUND; i++) {
    const problem = problems[(round * DRILLS_A_ROUND + i) % problems.length];
    await go(`#/drill?set=one&problem=${problem.id}`);
    const task = await shownTask(page, problem);
    await playMove(page, task, task.line[0]);
  }
  for (let i = 0; i < GAMES_A_ROUND; i++) {
    await go(`#/review?game=${games[(round * GAMES_A_ROUND + i) % games.length].id}`);
    await page.locator('[role=slider][aria-busy=false]').waitFor({ timeout: 120_000 });
    for (const key of ['PageDown', 'PageDown', 'End']) await page.keyboard.press(key);
  }
}

async function measure(round: number) {
  await page.evaluate(() => (location.hash = '#/settings'));
  await page.getByRole('heading', { name: 'Settings' }).waitFor();
  for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  const kilobytes = Number(
    execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)], { encoding: 'utf8' }),
  );
  return {
    drills: round * DRILLS_A_ROUND,
    games: round * GAMES_A_ROUND,
    'page heap MB': megabytes((await session.send('Runtime.getHeapUsage')).usedSize),
    nodes,
    listeners: jsEventListeners,
    'backend MB': megabytes(kilobytes * 1024),
  };
}

try {
  const rows = [];
  for (let round = 0; round < ROUNDS; round++) {
    await playRound(round);
    rows.push(await measure(round + 1));
  }
  console.table(rows);
} finally {
  await browser.close();
  await server.stop();
}
