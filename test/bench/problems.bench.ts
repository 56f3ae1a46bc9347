// Times the Problems screen at 10,000 problems, and the import and export of a problem.
import { chromium } from '@playwright/test';
import { join } from 'node:path';
import { findBrowser } from '../../build/launcher/programs.mjs';
import { problemRecord } from '../../core/problem/sgf/export.ts';
import { problemsFromRecord } from '../../core/problem/sgf/import.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { openWriter } from '../../db/open.ts';
import { bundledProblems } from '../../db/pack/index.ts';
import { problemsReads } from '../../db/problems/reads.ts';
import { addProblems } from '../../db/problems/store.ts';
import { problemsWrites } from '../../db/problems/writes.ts';
import { CLI_FILE, startServer } from '../support/command.ts';
import { benchFolder } from './scratch.ts';
import { cpuMs, tenths } from './timing.ts';

const PROBLEMS = 10_000;
const SAMPLE = 150;
const FRAMES = 240;
/** A brisk turn of the wheel. */
const PIXELS_A_FRAME = 60;

const home = benchFolder();
const library = join(home, 'library.db');
const pack = bundledProblems();
const figures: Record<string, number> = {};

function timeStore() {
  const db = openWriter(library);
  figures[`take the pack of ${pack.length}, once (ms)`] = cpuMs(
    db.transaction(() => problemsWrites.takePack(db)),
  );
  const copies = Array.from({ length: PROBLEMS - pack.length }, (_, i) => ({
    ...pack[i % pack.length],
    id: `copy ${i}`,
  }));
  db.transaction(() => addProblems(db, 'imported', copies))();
  figures['list all (ms)'] = cpuMs(() => problemsReads.findProblems(db, {}));
  figures['filter by status (ms)'] = cpuMs(() => problemsReads.findProblems(db, { status: 'new' }));
  db.close();
}

function timeSgf() {
  const sample = shuffled(pack, seededRandom(1)).slice(0, SAMPLE);
  const each = (work: () => unknown) => cpuMs(work) / sample.length;
  let records: ReturnType<typeof problemRecord>[] = [];
  const importAll = () => records.map((root) => problemsFromRecord(root));
  figures['export a problem of one’s own (ms)'] = each(() => (records = sample.map(problemRecord)));
  figures['export a problem of the pack (ms)'] = each(() =>
    sample.map((problem) => problemRecord({ ...problem, source: 'pack' })),
  );
  let imported: ReturnType<typeof importAll> = [];
  figures['import a problem with its target marked (ms)'] = each(() => (imported = importAll()));
  figures['export an imported problem (ms)'] = each(() =>
    imported.map((problems) => problemRecord(problems[0])),
  );
  for (const { properties } of records) {
    properties.C = ['Black to live.'];
    delete properties.MA;
  }
  figures['import a problem with no marks (ms)'] = each(importAll);
}

async function timeGrid(executablePath: string) {
  const server = await startServer(home, [process.execPath, CLI_FILE, 'serve', '--library', library]);
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(server.url);
    await page.evaluate(() => (location.hash = '#/problems'));
    await page.locator('li[aria-posinset] a').first().waitFor();
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const busy = async () =>
      (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!
        .value;
    const before = await busy();
    await page.locator('.scroller').evaluate(
      async (scroller, [frames, pixels]) => {
        for (let frame = 0; frame < frames; frame++) {
          scroller.scrollTop += pixels;
          await new Promise(requestAnimationFrame);
        }
      },
      [FRAMES, PIXELS_A_FRAME],
    );
    figures['the page’s work for a frame of scrolling (ms)'] = (1000 * ((await busy()) - before)) / FRAMES;
    figures['tiles in the page'] = await page.locator('li[aria-posinset]').count();
  } finally {
    await browser.close();
    await server.stop();
  }
}

timeStore();
timeSgf();
const browser = findBrowser();
if (browser) await timeGrid(browser);
else console.log('The grid is skipped: no browser was found.');
console.table(Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, tenths(value)])));
