// Times the Review screen in Chromium, which draws in software here: a graphics card only makes it quicker.
import { chromium, type Page } from '@playwright/test';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from '../../build/launcher/programs.mjs';
import { opposite } from '../../core/board/colour.ts';
import { allPoints } from '../../core/board/point.ts';
import { play } from '../../core/board/rules.ts';
import { pick, seededRandom } from '../../core/random.ts';
import { mainLine, mainMoves, moveProperties, positionAt } from '../../core/record/replay.ts';
import { makeSgf, parseSgf } from '../../core/record/sgf.ts';
import { addChild, type GameNode } from '../../core/record/tree.ts';
import { sakiyomi, startServer } from '../support/command.ts';
import { shared } from '../support/shared.ts';
import { benchFolder } from './scratch.ts';
import { quantile, tenths } from './timing.ts';

const GAMES = shared('games', 'pro-500.sgf');
const STEPS = 280;
const random = seededRandom(1);

/** Adds random legal moves after a move of the main line. */
function playOn(root: GameNode, move: number, count: number) {
  let { position, toPlay, node } = positionAt(root, move);
  const points = allPoints(position);
  for (let added = 0; added < count;) {
    const point = random() < 0.002 ? -1 : pick(points, random);
    const outcome = play(position, toPlay, point);
    if (!outcome.legal) continue;
    node = addChild(node, moveProperties(position, { colour: toPlay, point }));
    [position, toPlay] = [outcome.position, opposite(toPlay)];
    added++;
  }
}

function makeCases() {
  const { records } = parseSgf(readFileSync(GAMES, 'utf8'));
  const [plain, long, bushy] = records.filter((root) => mainMoves(root).length >= 300);
  mainLine(plain)[300].children = [];
  playOn(long, Infinity, 2000 - mainMoves(long).length);
  for (let i = 0; i < 2000; i++) playOn(bushy, i % 300, 10);
  return [
    { name: '300 moves', root: plain, from: 0 },
    { name: '2,000 moves', root: long, from: 1700 },
    { name: '20,000 nodes', root: bushy, from: 0 },
  ];
}

/** Presses Right at every frame. A step is late if the board does not show it by the next. */
const HOLD_RIGHT = `(async (steps) => {
  const frame = () => new Promise(requestAnimationFrame);
  const board = document.querySelector('[data-board]').parentElement;
  const gaps = [];
  let late = 0;
  for (let i = 0, last = await frame(); i < steps; i++) {
    const before = board.ariaLabel;
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }));
    const now = await frame();
    if (board.ariaLabel === before) late++;
    gaps.push(now - last);
    last = now;
  }
  return { gaps, late };
})(${STEPS})`;

async function measure(page: Page, game: number, from: number) {
  const session = await page.context().newCDPSession(page);
  const everywhere = await page.context().browser()!.newBrowserCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const cpu = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    const { processInfo } = await everywhere.send('SystemInfo.getProcessInfo');
    return [
      metrics.find(({ name }) => name === 'TaskDuration')!.value,
      processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    ];
  };

  await page.evaluate(`location.hash = '#/settings'`);
  await page.getByRole('main', { name: 'Settings' }).waitFor();
  const start = performance.now();
  await page.evaluate(`location.hash = '#/review?game=${game}&move=${from}'`);
  await page.waitForFunction(() => !!document.querySelector('[data-ground] [data-kind]'));
  const opened = performance.now() - start;
  await page.waitForFunction(() => {
    const [curve, graph] = ['[role=slider] .curve', '[role=slider]'].map(
      (part) => document.querySelector(part)?.getBoundingClientRect().width ?? 0,
    );
    return curve > 0.9 * graph;
  });
  const sketched = performance.now() - start;
  await page.waitForFunction(() => !!document.querySelector('[role=slider][aria-busy=false]'), null, {
    polling: 25,
    timeout: 0,
  });
  const graphed = performance.now() - start;
  await page.getByText('Reading the game’s fights…').waitFor({ state: 'detached', timeout: 0 });

  const before = await cpu();
  const { gaps, late } = await page.evaluate<{ gaps: number[]; late: number }>(HOLD_RIGHT);
  const [main, all] = (await cpu()).map((seconds, i) => (1000 * (seconds - before[i])) / STEPS);
  return {
    'first map, ms': Math.round(opened),
    'graph sketched, ms': Math.round(sketched),
    'whole graph, ms': Math.round(graphed),
    'page CPU a step, ms': tenths(main),
    'browser CPU a step, ms': tenths(all),
    'frame p50, ms': tenths(quantile(gaps, 0.5)),
    'frame p95, ms': tenths(quantile(gaps, 0.95)),
    'late steps': late,
  };
}

if (existsSync(GAMES)) {
  const home = benchFolder();
  const cases = makeCases();
  for (const { name, root } of cases) root.properties.PB = [name];
  writeFileSync(join(home, 'cases.sgf'), makeSgf(cases.map(({ root }) => root)));
  sakiyomi(home, ['import', join(home, 'cases.sgf')]);
  const games = sakiyomi(home, ['games', '--json']).json();
  const server = await startServer(home);
  const browser = await chromium.launch({ executablePath: findBrowser() ?? undefined });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'en-US' });
    await page.goto(server.url);
    const table: Record<string, object> = {};
    for (const { name, from } of cases)
      table[name] = await measure(page, games.find(({ black }) => black === name).id, from);
    console.log(
      `Review at 1440×900, ${STEPS} steps at one a frame. Targets: a frame of 16.7 ms; a graph within 2,000 ms.`,
    );
    console.table(table);
  } finally {
    await browser.close();
    await server.stop();
  }
} else {
  console.log('Skipped: ../shared/games/pro-500.sgf is absent.');
}
