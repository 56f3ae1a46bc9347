// Proves the bundled problems again and fills their open shelves from any games: npx tsx build/make-pack.ts GAMES...
// With --check it writes nothing, and fails unless every problem holds as it is stored.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { format } from 'prettier';
import { poseProblem } from '../core/problem/assess.ts';
import type { SearchProblem } from '../core/problem/problem.ts';
import { CATEGORIES } from '../core/reader/question.ts';
import { solve } from '../core/reader/solve.ts';
import { makePackLine, parsePackLine, type PackFile } from '../db/pack/format.ts';
import { wholeNumber } from '../electron/cli/context.ts';
import { findGnugo } from './launcher/programs.mjs';
import { assemble } from './pack/assemble.ts';
import { composedQuestions } from './pack/composed.ts';
import { gamesIn, Harvest } from './pack/harvest.ts';
import { Journal, sourceDigest } from './pack/journal.ts';
import { Prover } from './pack/prove.ts';
import { VARIATIONS, VEINS } from './pack/veins.ts';

const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
/** The last few places take more games to fill than all the others together. */
const DEFAULT_GAMES = 2000;
const GAMES_A_REPORT = 50;
/** What only the reading of groups depends on. */
const LIFE_SOURCES = /^(?:life|choose|candidates)/;

interface Options {
  readonly games: number;
  readonly pack: string;
  readonly journal: string;
  readonly only?: readonly string[];
  readonly check?: true;
}

/** In the order of their ids, so that their variants are not all of the easiest. */
function problemsIn(file: string): SearchProblem[] {
  const lines = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as PackFile).problems : [];
  return lines.toSorted().map(parsePackLine);
}

async function check(stored: readonly SearchProblem[], prover: Prover): Promise<void> {
  let failed = 0;
  for (const problem of stored) {
    const proved = await prover.prove(problem);
    if (typeof proved !== 'string' && makePackLine(proved) === makePackLine(problem)) continue;
    console.log(`${problem.id}: ${typeof proved === 'string' ? proved : 'solved otherwise'}`);
    failed++;
  }
  if (stored.length === 0) throw new Error('There is no pack to check.');
  if (failed > 0) throw new Error(`${failed} of the ${stored.length} problems no longer hold.`);
  console.log(`All ${stored.length} problems hold.`);
}

async function grow(
  harvest: Harvest,
  stored: readonly SearchProblem[],
  paths: readonly string[],
  { games, only }: Options,
): Promise<PackFile> {
  for (const question of CATEGORIES.flatMap(composedQuestions)) {
    const problem = poseProblem(question, solve(question, 'quick'));
    const failure = await harvest.keep(problem);
    if (failure) throw new Error(`The composed problem ${makePackLine(problem)} will not do: ${failure}.`);
  }
  const composed = harvest.problems.length;
  for (const problem of stored) {
    const failure = await harvest.keep(problem);
    if (failure) console.log(`${problem.id} leaves the pack: ${failure}`);
  }
  const isChosen = (name: string): boolean => only?.includes(name) ?? paths.length > 0;
  const variations = VARIATIONS.filter(({ name }) => isChosen(name));
  const { length: kept } = harvest.problems;
  const veins = VEINS.filter(({ name }) => isChosen(name));
  let count = 0;
  for (const game of gamesIn(paths, games)) {
    if (!(await harvest.mine(game, veins))) break;
    if (++count % GAMES_A_REPORT === 0) console.error(`${count} games: ${harvest.quota}`);
  }
  const { problems, quota, dropped } = harvest;
  await harvest.vary([...stored, ...problems.slice(kept)], variations);
  console.log(`${problems.length} problems, after ${count} games: ${quota}. New ones dropped:`, dropped);
  return assemble(problems.slice(0, composed), problems.slice(composed));
}

async function makePack(paths: string[], options: Options): Promise<void> {
  const gnugo = findGnugo();
  if (!gnugo) throw new Error('GNU Go has to confirm each problem. Install it, and try again.');
  const sources = ['core/board', 'core/reader'].map(inProject);
  const journal = new Journal(options.journal);
  const prover = new Prover(gnugo, journal, {
    capture: sourceDigest(sources, (name) => LIFE_SOURCES.test(name)),
    life: sourceDigest(sources, () => false),
  });
  try {
    const stored = problemsIn(options.pack);
    if (options.check) return await check(stored, prover);
    const pack = await grow(new Harvest(prover, journal), stored, paths, options);
    const draft = `${options.pack}.new`;
    writeFileSync(draft, await format(JSON.stringify(pack), { parser: 'json', printWidth: 110 }));
    renameSync(draft, options.pack);
  } finally {
    prover.close();
  }
}

const program = new Command('make-pack')
  .argument('[games...]', 'record files, folders or zips')
  .option('--games <n>', 'stop after this many games', wholeNumber(), DEFAULT_GAMES)
  .addOption(
    new Option('--only <veins...>', 'look for new problems only in these ways').choices(
      [...VEINS, ...VARIATIONS].map(({ name }) => name),
    ),
  )
  .option('--pack <file>', 'the pack to start from, and to write', inProject('db/pack/problems.json'))
  .option('--journal <file>', 'where finished steps are kept', inProject('node_modules/.cache/pack/journal'))
  .option('--check', 'prove the pack again, and write nothing')
  .action(makePack);
await program.parseAsync().catch((error: Error) => program.error(error.message));
