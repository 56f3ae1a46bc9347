import { seededRandom } from '../../core/random.ts';
import { rankRating, type Start } from '../../core/study/start.ts';
import { bundledProblems } from '../../db/pack/index.ts';
import { studyReads } from '../../db/study/reads.ts';
import { studyWrites } from '../../db/study/writes.ts';
import { noon } from '../core/study/attempts.ts';
import { shareOf, simulate } from '../core/study/simulate.ts';
import { deal, overview, progress, record, stockedLibrary } from '../db/study/library.ts';
import { cpuMs, tenths } from './timing.ts';

const SEEDS = Array.from({ length: 7 }, (_, seed) => seed);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const cost = (work: () => unknown, times: number) => tenths(cpuMs(work, times));
const percent = (share: number) => Math.round(100 * share);

const pack = bundledProblems().map(({ id, category, level, goal, line }) => ({
  id,
  category,
  level,
  isOneMove: goal === 'capture' && category === 'basic' && level === 1 && line.length === 1,
}));

/** The seeds are up to three stones stronger or weaker than they say. */
function month(start: Start, stonesBelowDan: number) {
  const runs = SEEDS.map((seed) => {
    const strength = rankRating(stonesBelowDan + seed - 3);
    return simulate({ strength, seed, start, stock: pack, days: 30, amount: 15 }).showings;
  });
  const solved = runs.map((showings) => shareOf(showings, (each) => each.solved));
  const fresh = runs.map((showings) => showings.filter(({ reason }) => reason === 'new'));
  const usual = Math.round(mean(fresh.flat().map(({ level }) => level)));
  const stocked = pack.filter(({ level }) => level === usual).length;
  return {
    'solved %': percent(mean(solved)),
    lowest: percent(Math.min(...solved)),
    highest: percent(Math.max(...solved)),
    'new problems': Math.round(mean(fresh.map(({ length }) => length))),
    'days with none': tenths(mean(fresh.map((each) => 30 - new Set(each.map(({ day }) => day)).size))),
    'usual level': usual,
    'least left of it':
      stocked - Math.max(...fresh.map((each) => each.filter(({ level }) => level === usual).length)),
  };
}

/** Each showing leaves two lines in the log. */
function costs(problems: number, days: number, daily: number) {
  const db = stockedLibrary(problems / 25);
  const random = seededRandom(1);
  const stock = db.prepare('SELECT id AS problem, category, level FROM problems').all() as object[];
  let showings = 0;
  const show = (day: number) => {
    const line = { ...stock[Math.floor(random() * stock.length)], ...noon(day), showing: `s${showings++}` };
    record(db, { ...line, outcome: 'open' });
    record(db, { ...line, step: 2, outcome: random() < 0.8 ? 'solved' : 'failed' });
  };
  for (let i = 0; i < days * daily; i++) show(Math.floor(i / daily));
  return {
    'store a showing': cost(
      db.transaction(() => show(days)),
      5,
    ),
    deal: cost(() => deal(db, noon(days)), 10),
    Train: cost(() => overview(db, noon(days)), 10),
    Progress: cost(() => progress(db, noon(days)), 5),
    export: cost(() => studyReads.historyCsv(db), 1),
    rebuild: cost(
      db.transaction(() => studyWrites.rebuildStudy(db)),
      1,
    ),
  };
}

console.log(`A month of 15 a day on the pack's ${pack.length} problems; ${SEEDS.length} seeds each`);
console.table({
  '20 kyu': month('20k', 20),
  '8 kyu, who answers 10 kyu': month('10k', 8),
  '1 dan': month('1d', 0),
});
console.log('CPU time in ms');
console.table({
  '1,000 problems, 5,475 showings': costs(1000, 365, 15),
  '10,000 problems, 54,750 showings': costs(10_000, 5 * 365, 30),
});
