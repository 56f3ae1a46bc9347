import type { SearchProblem } from '../../core/problem/problem.ts';
import type { GameNode } from '../../core/record/tree.ts';
import { walkReadings } from '../../electron/backend/files/read.ts';
import { walkPath } from '../../electron/backend/files/walk.ts';
import { Composer } from './compose/composer.ts';
import type { Referee } from './gnugo.ts';
import { failedProof } from './prove.ts';
import { Quota } from './quota.ts';

const GAMES_A_REPORT = 100;

export function* gamesIn(paths: readonly string[], limit: number): Generator<GameNode> {
  let count = 0;
  for (const path of paths) {
    for (const { root, messages } of walkReadings(path, walkPath(path))) {
      if (!root) console.error(`${path}: ${messages.map(({ message }) => message).join(' ')}`);
      else if (count++ >= limit) return;
      else yield root;
    }
  }
}

/** The problems of the games that pass every proof, until the quotas are full. It reports as it goes. */
export async function* harvest(
  games: Iterable<GameNode>,
  composed: readonly SearchProblem[],
  referee: Referee,
): AsyncGenerator<SearchProblem> {
  const quota = new Quota();
  const miner = new Composer(quota);
  for (const problem of composed) {
    miner.exclude(problem);
    quota.add(problem);
  }
  const dropped: Record<string, number> = {};
  let count = 0;
  for (const game of games) {
    for (const { problem } of miner.mine(game)) {
      if (!quota.accepts(problem)) continue;
      const failure = await failedProof(problem, referee);
      if (failure) dropped[failure] = (dropped[failure] ?? 0) + 1;
      else {
        quota.add(problem);
        yield problem;
      }
    }
    if (++count % GAMES_A_REPORT === 0)
      console.error(`${count} games, ${Math.round(process.cpuUsage().user / 1e6)} s: ${quota}`);
    if (quota.isFull) break;
  }
  if (count === 0) throw new Error('There are no games to mine, so the pack is left as it was.');
  console.log(`From ${count} games: ${quota}. Dropped:`, dropped);
}
