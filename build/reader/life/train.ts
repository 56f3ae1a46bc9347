// Trains the life-and-death model on the reader's own searches of groups from games. It starts from the weights
// that are there and writes them after each round, so it can be stopped and run again with another seed:
//   npx tsx build/reader/life/train.ts GAMES [ROUNDS] [SEED] && npm run format
import { readFileSync, writeFileSync } from 'node:fs';
import type { Position } from '../../../core/board/position.ts';
import type { GameNode } from '../../../core/record/tree.ts';
import { pick, seededRandom, shuffled } from '../../../core/random.ts';
import type { Weights } from '../../../core/reader/life/model.ts';
import { ATTACKER } from '../../../core/reader/search/grid.ts';
import { readPath } from '../../../electron/backend/files/read.ts';
import { mainMoves, positionAt } from '../../../core/record/replay.ts';
import { randomRace, randomSiege } from './shapes.ts';
import { Learner } from './learner.ts';
import { Lessons, type Lesson } from './lessons.ts';

const FILE = 'core/reader/life/weights.json';
/** Each round is larger than the last, and reads harder questions, up to these. */
const MOST_LESSONS = 100_000;
const MOST_NODES = 6000;
/** A round's lessons are learnt again in the next, since they cost more to make than to learn. */
const ROUNDS_KEPT = 3;
const FIRST_RATE = 0.007;
const LAST_RATE = 0.0005;

const [path, rounds = '10', seed = '1'] = process.argv.slice(2);
const games = path ? readPath(path).records : [];
if (games.length === 0) throw new Error('Name a file, folder or zip that holds games.');
const random = seededRandom(Number(seed));
let weights = JSON.parse(readFileSync(FILE, 'utf8')) as Record<'attacker' | 'defender', Weights>;
const learners = [new Learner(weights.attacker, random), new Learner(weights.defender, random)];
const isNew = weights.attacker.later.length === 0;
const fromGame = (game: GameNode): Position =>
  positionAt(game, Math.floor(mainMoves(game).length * (0.3 + 0.7 * random()))).position;
/** Where a round's positions come from, until it has each share of its lessons. */
const SOURCES: readonly [number, () => Position][] = [
  [0.15, () => fromGame(pick(games, random))],
  [0.72, () => randomSiege(random)],
  [1, () => randomRace(random)],
];
let kept: Lesson[][] = [];

for (let round = 0; round < Number(rounds); round++) {
  const growth = isNew ? Math.min(1, 2 ** (round - 4)) : 1;
  const made = new Lessons(weights, MOST_NODES * growth ** 1.2, random);
  for (const [upTo, source] of SOURCES)
    while (made.lessons.length < MOST_LESSONS * growth * upTo) made.learnFrom(source());
  kept = [...kept, made.lessons].slice(-ROUNDS_KEPT);
  const lessons = shuffled(kept.flat(), random);
  lessons.forEach((lesson, i) => {
    const done = (round + i / lessons.length) / Number(rounds);
    learners[lesson.side === ATTACKER ? 0 : 1].learn(lesson, FIRST_RATE + (LAST_RATE - FIRST_RATE) * done);
  });
  weights = { attacker: learners[0].weights(), defender: learners[1].weights() };
  writeFileSync(FILE, JSON.stringify(weights));
  const shares = learners.map(({ tally }) => {
    const { lessons, wins, movesRight, resultsRight } = tally;
    Object.assign(tally, { lessons: 0, wins: 0, movesRight: 0, resultsRight: 0 });
    return `${(movesRight / wins).toFixed(3)} of moves and ${(resultsRight / lessons).toFixed(3)} of results`;
  });
  const read = `${made.solved} of ${made.solved + made.unsolved} questions read in ${made.nodes} nodes`;
  console.log(`Round ${round + 1}: ${read}. Right: ${shares.join('; ')}.`);
}
