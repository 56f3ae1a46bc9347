// One of the two processes of `train.ts`. Both make lessons for both sides, and each learns one side's.
import { pick, seededRandom } from '../../../core/random.ts';
import type { Weights } from '../../../core/reader/life/network/model.ts';
import { readPath } from '../../../electron/backend/files/read.ts';
import { Learner } from './learner.ts';
import type { Lesson } from './lesson.ts';
import { Lessons } from './lessons.ts';
import { sourcesOf } from './sources.ts';

export interface Reading {
  readonly weights: Record<'attacker' | 'defender', Weights>;
  readonly lessons: number;
  readonly mostNodes: number;
}
export type Read = Pick<Lessons, 'lessons' | 'nodes' | 'solved' | 'unsolved'>;

export interface Learning {
  /** What the other process made for this side. */
  readonly lessons: readonly Lesson[];
  readonly rate: number;
}
export interface Learnt {
  readonly weights: Weights;
  readonly tally: Learner['tally'];
}

/** Lessons cost more to make than to learn, so each is kept for some rounds, and learnt so many times in all. */
const ROUNDS_KEPT = 8;
const TIMES_LEARNT = 4;
const BATCH = 256;

const [path, seed, side] = process.argv.slice(2);
const games = readPath(path).records;
if (games.length === 0) throw new Error('Name a file, folder or zip that holds games.');
const random = seededRandom(Math.imul(2 * Number(seed) + Number(side), 0x2545f491));
const sources = sourcesOf(games, random);
let learner: Learner;
let kept: Lesson[][] = [];

function read({ weights, lessons: wanted, mostNodes }: Reading): Read {
  learner ??= new Learner(Object.values(weights)[Number(side) - 1], random);
  const made = new Lessons(weights, mostNodes, random);
  for (const [share, source] of sources) {
    const enough = made.lessons.length + share * wanted;
    while (made.lessons.length < enough) made.learnFrom(...source());
  }
  const { lessons, nodes, solved, unsolved } = made;
  kept = [lessons.filter((lesson) => lesson.side === Number(side)), ...kept].slice(0, ROUNDS_KEPT);
  return { lessons: lessons.filter((lesson) => lesson.side !== Number(side)), nodes, solved, unsolved };
}

function learn({ lessons, rate }: Learning): Learnt {
  kept[0] = kept[0].concat(lessons);
  const all = kept.flat();
  const { tally } = learner;
  Object.assign(tally, { lessons: 0, wins: 0, movesRight: 0, resultsRight: 0, sizeError: 0 });
  while (tally.lessons < TIMES_LEARNT * kept[0].length)
    learner.learn(
      Array.from({ length: BATCH }, () => pick(all, random)),
      rate,
    );
  return { weights: learner.weights(), tally };
}

process.on('message', (order: Reading | Learning) =>
  process.send?.('rate' in order ? learn(order) : read(order)),
);
