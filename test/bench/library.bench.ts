// Imports and searches a large library. Usage: tsx test/bench/library.bench.ts [games] [folder to keep it in]
import sabaki from '@sabaki/sgf';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createBackend } from '../../electron/backend/backend.ts';
import { CLI_FILE } from '../support/command.ts';
import { ROOT, shared } from '../support/shared.ts';
import { readCorpus, writeDerived } from './library/corpus.ts';
import { timeQueries } from './library/queries.ts';
import { benchFolder } from './scratch.ts';
import { timed, timingQuantile } from './timing.ts';

const ZIP = shared('games', 'pro-20000.zip');
const GAMES = Number(process.argv[2] ?? 100_000);
const STEP = GAMES / 10;
/** The corpus holds 1.6% of its games twice, so a few more are derived than are wanted. */
const SURPLUS = 1.02;
const OPENINGS = 5;

/** Loaded into the command, to print what it used as it ends. */
const METER = `import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())));`;

function importInto(library: string, ...args: string[]) {
  const meter = ['--import', `data:text/javascript,${encodeURIComponent(METER)}`];
  const started = performance.now();
  const { stdout } = spawnSync(
    process.execPath,
    [...meter, CLI_FILE, '--json', '--library', library, 'import', ...args],
    { encoding: 'utf8' },
  );
  const [{ games }, { userCPUTime, systemCPUTime, maxRSS }] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return {
    games,
    wall: performance.now() - started,
    cpu: (userCPUTime + systemCPUTime) / 1000,
    megabytes: maxRSS / 1024,
  };
}

const open = (folder: string, library: string) =>
  createBackend({ workerFile: join(ROOT, 'dist/worker/index.cjs'), folder, library });

/** The median time until the backend has started, which is when the app shows its first page. */
async function timeOpening(folder: string, library: string) {
  const timings = [];
  for (let i = 0; i < OPENINGS; i++) {
    const backend = open(folder, library);
    timings.push(await timed(() => backend.start()));
    await backend.close();
  }
  return timingQuantile(timings, 0.5);
}

async function measure(folder: string) {
  const table: Record<string, { measured: string; 'by CPU time': string; target: string }> = {};
  const row = (name: string, target: string, show: (clock: 'wall' | 'cpu') => string) =>
    (table[name] = { measured: show('wall'), 'by CPU time': show('cpu'), target });
  const fact = (name: string, target: string, measured: string) =>
    (table[name] = { measured, 'by CPU time': '', target });
  const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;
  const ms = (time: number) => `${time.toFixed(0)} ms`;

  const corpus = readCorpus(ZIP);
  const peer = await timed(() => corpus.forEach((sgf) => sabaki.parse(sgf)));
  const ours = importInto(join(folder, 'corpus.db'), ZIP);
  row('import 20,000', '', (clock) => seconds(ours[clock]));
  row('@sabaki/sgf parses them', '', (clock) => seconds(peer[clock]));
  row('ratio', '≤ 1', (clock) => (ours[clock] / peer[clock]).toFixed(2));

  const zips = Array.from({ length: 10 }, (_, step) => {
    const path = join(folder, `${step}.zip`);
    writeDerived(path, corpus, Math.round(step * STEP * SURPLUS), Math.round((step + 1) * STEP * SURPLUS));
    return path;
  });
  const library = join(folder, 'large.db');
  const first = importInto(library, zips[0], '--collection', 'first');
  const middle = importInto(library, ...zips.slice(1, -1), '--collection', 'middle');
  const last = importInto(library, zips[9], '--collection', 'last');
  const games = first.games + middle.games + last.games;
  fact('distinct games', '', String(games));
  row('growth, last tenth ÷ first', '≤ 1.5', (clock) =>
    (last[clock] / last.games / (first[clock] / first.games)).toFixed(2),
  );
  fact(
    'peak memory',
    '< 500 MB',
    `${Math.max(...[ours, first, middle, last].map(({ megabytes }) => megabytes)).toFixed(0)} MB`,
  );
  fact('disk a game', '< 5 KB', `${(statSync(library).size / games / 1000).toFixed(2)} KB`);

  const [none, full] = [
    await timeOpening(folder, join(folder, 'none.db')),
    await timeOpening(folder, library),
  ];
  row('opening, full / empty', 'the same', (clock) => `${ms(full[clock])} / ${ms(none[clock])}`);

  const backend = open(folder, library);
  const { pattern, ...queries } = await timeQueries(backend, corpus).finally(() => backend.close());
  for (const [kind, timings] of Object.entries(queries)) {
    row(`${kind}, p95`, '≤ 50 ms', (clock) => ms(timingQuantile(timings, 0.95)[clock]));
  }
  row('pattern, median', '≤ 1 s', (clock) => seconds(timingQuantile(pattern, 0.5)[clock]));
  row('pattern, worst', '≤ 3 s', (clock) => seconds(timingQuantile(pattern, 1)[clock]));
  console.table(table);
}

if (existsSync(ZIP)) {
  const kept = process.argv[3];
  if (kept) mkdirSync(kept);
  await measure(kept ?? benchFolder());
} else console.log(`Skipped: ${ZIP} is absent.`);
