// Mines games and writes the bundled problems: npx tsx build/make-pack.ts GAMES...
// With --check it writes nothing, but proves every bundled problem again and mines the first of any games again.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { format } from 'prettier';
import { CATEGORIES } from '../core/reader/question.ts';
import { solve } from '../core/reader/solve.ts';
import { poseProblem } from '../core/problem/assess.ts';
import { flawOf, othersFailPlainly } from '../core/miner/worth.ts';
import type { SearchProblem } from '../core/problem/problem.ts';
import { bundledProblems, experimentProblems } from '../db/pack/index.ts';
import { wholeNumber } from '../electron/cli/context.ts';
import { findGnugo } from './launcher/programs.mjs';
import { assemble } from './pack/assemble.ts';
import { composedQuestions } from './pack/composed.ts';
import { Referee } from './pack/gnugo.ts';
import { gamesIn, harvest } from './pack/harvest.ts';
import { failedProof, staleness } from './pack/prove.ts';

const PACK = fileURLToPath(new URL('../db/pack/problems.json', import.meta.url));
/** The last few places take more games to fill than all the others together. */
const DEFAULT_GAMES = 5000;
/** Enough games to show that the miner still finds what the pack starts with. */
const GAMES_CHECKED = 4;

async function composeProblems(referee: Referee): Promise<SearchProblem[]> {
  const problems: SearchProblem[] = [];
  for (const category of CATEGORIES) {
    for (const [i, question] of composedQuestions(category).entries()) {
      const problem = poseProblem(question, solve(question));
      const flaw = problem.category === category ? flawOf(problem) : 'named otherwise';
      const doubt = othersFailPlainly(problem) ? null : 'another move may work';
      const failure = flaw ?? doubt ?? (await failedProof(problem, referee));
      if (failure) throw new Error(`Composed ${category} problem ${i + 1} will not do: ${failure}.`);
      problems.push(problem);
    }
  }
  return problems;
}

async function checkPack(paths: readonly string[], referee: Referee): Promise<void> {
  const problems = bundledProblems();
  if (paths.length > 0) {
    for await (const { id } of harvest(gamesIn(paths, GAMES_CHECKED), experimentProblems(), referee)) {
      if (!problems.some((problem) => problem.id === id))
        throw new Error(`The first games now yield ${id}, which the pack does not have.`);
    }
  }
  let failed = 0;
  for (const problem of problems) {
    const failure = staleness(problem) ?? (await failedProof(problem, referee));
    if (failure) console.log(`${problem.id}: ${failure}`);
    if (failure) failed++;
  }
  if (failed > 0) throw new Error(`${failed} of the ${problems.length} problems no longer hold.`);
  console.log(`All ${problems.length} problems hold.`);
}

async function makePack(
  paths: string[],
  options: { games: number; out: string; check?: true },
): Promise<void> {
  if (paths.length === 0 && !options.check) throw new Error('Name the games to mine, or else give --check.');
  const gnugo = findGnugo();
  if (!gnugo) throw new Error('GNU Go has to confirm each problem. Install it, and try again.');
  const referee = new Referee(gnugo);
  try {
    if (options.check) return await checkPack(paths, referee);
    const composed = await composeProblems(referee);
    const mined: SearchProblem[] = [];
    for await (const problem of harvest(gamesIn(paths, options.games), composed, referee))
      mined.push(problem);
    writeFileSync(
      options.out,
      await format(JSON.stringify(assemble(composed, mined)), { parser: 'json', printWidth: 110 }),
    );
  } finally {
    referee.close();
  }
}

const program = new Command('make-pack')
  .argument('[games...]', 'record files, folders or zips')
  .option('--games <n>', 'stop after this many games', wholeNumber(), DEFAULT_GAMES)
  .option('--out <file>', 'where to write the pack', PACK)
  .option('--check', 'prove the bundled pack again, and write nothing')
  .action(makePack);
await program.parseAsync().catch((error: Error) => program.error(error.message));
