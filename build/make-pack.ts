// Mines games and writes the bundled problems: npx tsx build/make-pack.ts GAMES...
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { format } from 'prettier';
import { CATEGORIES } from '../core/reader/question.ts';
import { solve } from '../core/reader/solve.ts';
import { poseProblem } from '../core/problem/pose.ts';
import { flawOf, othersFailPlainly } from '../core/miner/worth.ts';
import type { SearchProblem } from '../core/problem/problem.ts';
import { wholeNumber } from '../electron/cli/context.ts';
import { findGnugo } from './launcher/programs.mjs';
import { assemble } from './pack/assemble.ts';
import { composedQuestions } from './pack/composed.ts';
import { Referee } from './pack/gnugo.ts';
import { gamesIn, harvest } from './pack/harvest.ts';
import { failedProof } from './pack/prove.ts';

const PACK = fileURLToPath(new URL('../db/pack/problems.json', import.meta.url));
/** The last few places take more games to fill than all the others together. */
const DEFAULT_GAMES = 5000;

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

async function makePack(paths: string[], options: { games: number; out: string }): Promise<void> {
  const gnugo = findGnugo();
  if (!gnugo) throw new Error('GNU Go has to confirm each problem. Install it, and try again.');
  const referee = new Referee(gnugo);
  try {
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
  .argument('<games...>', 'record files, folders or zips')
  .option('--games <n>', 'stop after this many games', wholeNumber(), DEFAULT_GAMES)
  .option('--out <file>', 'where to write the pack', PACK)
  .action(makePack);
await program.parseAsync().catch((error: Error) => program.error(error.message));
