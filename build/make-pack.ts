// Mines games and writes the bundled problems: npx tsx build/make-pack.ts GAMES...
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { format } from 'prettier';
import { CATEGORIES } from '../core/capture/question.ts';
import { solve } from '../core/capture/solve.ts';
import { Miner } from '../core/problem/miner/miner.ts';
import { poseProblem } from '../core/problem/miner/pose.ts';
import type { Problem } from '../core/problem/problem.ts';
import type { GameNode } from '../core/record/tree.ts';
import { wholeNumber } from '../electron/cli/context.ts';
import { walkReadings } from '../electron/backend/files/read.ts';
import { walkPath } from '../electron/backend/files/walk.ts';
import { findGnugo } from './launcher/programs.mjs';
import { assemble } from './pack/assemble.ts';
import { composedQuestions } from './pack/composed.ts';
import { Referee } from './pack/gnugo.ts';
import { holdsAgainstEveryReply, holdsAtDepth } from './pack/prove.ts';
import { Quota } from './pack/quota.ts';

const PACK = fileURLToPath(new URL('../db/pack/problems.json', import.meta.url));
/** The last few places take more games to fill than all the others together. */
const DEFAULT_GAMES = 5000;
const GAMES_A_REPORT = 250;

function* gamesIn(paths: readonly string[], limit: number): Generator<GameNode> {
  let count = 0;
  for (const path of paths) {
    for (const { root, messages } of walkReadings(path, walkPath(path))) {
      if (!root) console.error(`${path}: ${messages.map(({ message }) => message).join(' ')}`);
      else if (count++ >= limit) return;
      else yield root;
    }
  }
}

/** The proof that a problem fails, or null if it passes them all. The cheapest comes first. */
async function failedProof(problem: Problem, referee: Referee): Promise<string | null> {
  if (!(await referee.confirms(problem))) return 'disputed by GNU Go';
  if (!holdsAtDepth(problem)) return 'different at deep effort';
  return holdsAgainstEveryReply(problem) ? null : 'broken by a reply';
}

async function composeProblems(referee: Referee): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const category of CATEGORIES) {
    for (const [i, question] of composedQuestions(category).entries()) {
      const problem = poseProblem(question, solve(question));
      const failure = problem.category === category ? await failedProof(problem, referee) : 'named otherwise';
      if (failure) throw new Error(`Composed ${category} problem ${i + 1} is ${failure}.`);
      problems.push(problem);
    }
  }
  return problems;
}

async function mineProblems(
  games: Iterable<GameNode>,
  composed: Problem[],
  referee: Referee,
): Promise<Problem[]> {
  const quota = new Quota();
  const miner = new Miner(quota);
  for (const problem of composed) {
    miner.exclude(problem);
    quota.add(problem);
  }
  const mined: Problem[] = [];
  const dropped: Record<string, number> = {};
  let count = 0;
  for (const game of games) {
    for (const { problem } of miner.mine(game)) {
      if (!quota.accepts(problem)) continue;
      const failure = await failedProof(problem, referee);
      if (failure) dropped[failure] = (dropped[failure] ?? 0) + 1;
      else {
        quota.add(problem);
        mined.push(problem);
      }
    }
    if (++count % GAMES_A_REPORT === 0)
      console.error(`${count} games, ${Math.round(process.cpuUsage().user / 1e6)} s: ${quota}`);
    if (quota.isFull) break;
  }
  if (count === 0) throw new Error('There are no games to mine, so the pack is left as it was.');
  console.log(`${mined.length} problems from ${count} games: ${quota}. Dropped:`, dropped);
  return mined;
}

async function makePack(paths: string[], options: { games: number; out: string }): Promise<void> {
  const gnugo = findGnugo();
  if (!gnugo) throw new Error('GNU Go has to confirm each problem. Install it, and try again.');
  const referee = new Referee(gnugo);
  try {
    const composed = await composeProblems(referee);
    const mined = await mineProblems(gamesIn(paths, options.games), composed, referee);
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
