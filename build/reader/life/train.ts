// Trains the life-and-death network on the reader's own searches, on two cores. It starts from the weights that are
// there, or afresh if both lists are empty. It writes them after each round, so it can go on from a later one:
//   npx tsx build/reader/life/train.ts GAMES [ROUNDS] [FIRST_ROUND] && npm run format
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { ATTACKER, DEFENDER } from '../../../core/reader/search/grid.ts';
import type { Learning, Learnt, Read, Reading } from './trainee.ts';

const FILE = 'core/reader/life/network/weights.json';
/** The first rounds grow, and read harder questions, up to these for each process. */
const MOST_LESSONS = 60_000;
const MOST_NODES = 30_000;
const GROWING_ROUNDS = 12;
const FIRST_RATE = 0.0025;
const LAST_RATE = 0.0001;

const [path = '', rounds = '150', first = '0'] = process.argv.slice(2);
const trainees = [ATTACKER, DEFENDER].map((side) =>
  fork(new URL('trainee.ts', import.meta.url), [path, first, String(side)], { serialization: 'advanced' }),
);

async function ask<Answer>(trainee: ChildProcess, order: Reading | Learning): Promise<Answer> {
  trainee.send(order);
  return ((await once(trainee, 'message')) as [Answer])[0];
}

let weights = JSON.parse(readFileSync(FILE, 'utf8')) as Reading['weights'];
for (let round = Number(first); round < Number(rounds); round++) {
  const growth = Math.min(1, 2 ** ((round - GROWING_ROUNDS) / 2));
  const reading = { weights, lessons: MOST_LESSONS * growth ** 0.4, mostNodes: MOST_NODES * growth ** 0.8 };
  const read = await Promise.all(trainees.map((each) => ask<Read>(each, reading)));
  const rate = FIRST_RATE + ((LAST_RATE - FIRST_RATE) * (round + 1)) / Number(rounds);
  const learnt = await Promise.all(
    trainees.map((each, i) => ask<Learnt>(each, { lessons: read[1 - i].lessons, rate })),
  );
  weights = { attacker: learnt[0].weights, defender: learnt[1].weights };
  writeFileSync(FILE, JSON.stringify(weights));
  const [solved, unsolved, nodes] = (['solved', 'unsolved', 'nodes'] as const).map(
    (key) => read[0][key] + read[1][key],
  );
  const shares = learnt.map(({ tally: { lessons, wins, movesRight, resultsRight, sizeError } }) =>
    [movesRight / wins, resultsRight / lessons, sizeError / lessons]
      .map((share) => share.toFixed(3))
      .join(' '),
  );
  console.log(
    `Round ${round}, at ${Math.round(process.uptime())} s: ${solved} of ${solved + unsolved} read in ${nodes} nodes.`,
    `Moves right, results right, bits of size wrong: ${shares.join('; ')}.`,
  );
}
for (const trainee of trainees) trainee.disconnect();
