import { CATEGORIES } from '../../core/reader/question.ts';
import { solve } from '../../core/reader/solve.ts';
import { likeliestTargets } from '../../core/reader/target.ts';
import { Miner } from '../../core/miner/miner.ts';
import { bundledProblems } from '../../db/pack/index.ts';
import { readPath } from '../../electron/backend/files/read.ts';
import { hasShared, shared } from '../support/shared.ts';

const SPREAD = 5;
const GAMES = 20;

function timed<T>(work: () => T): [result: T, ms: number] {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1000];
}

const captures = bundledProblems().filter(({ goal }, i) => goal === 'capture' && i % SPREAD === 0);
const rows = CATEGORIES.map((category) => {
  const problems = captures.filter((problem) => problem.category === category);
  const times = problems.map((problem) => timed(() => solve(problem))[1]).sort((a, b) => a - b);
  const guessed = problems.filter(({ position, targets, answers }) => {
    const guess = likeliestTargets(position, position.cells[targets[0]] || 1);
    return (
      guess[0] === targets[0] || solve({ position, toPlay: 1, targets: guess }).moves.includes(answers[0])
    );
  });
  return {
    category,
    problems: problems.length,
    'solve, median ms': Number(times[times.length >> 1].toFixed(1)),
    'answer found with no mark': guessed.length,
  };
});
console.table(rows);

if (hasShared) {
  const games = readPath(shared('games', 'pro-500.sgf')).records.slice(0, GAMES);
  const miner = new Miner();
  const [finds, ms] = timed(() => games.flatMap((game) => [...miner.mine(game)]));
  console.log(`Mining ${GAMES} games: ${finds.length} problems, ${Math.round(ms / GAMES)} ms a game`);
} else console.log('Mining is skipped: ../shared is absent.');
