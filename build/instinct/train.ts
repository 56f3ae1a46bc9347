// Trains the instinct from nothing on professional games, and measures it on those that it holds back:
//   npx tsx build/instinct/train.ts GAMES [PASSES] && npm run format
// It saves where it stands after every few thousand games, and resumes from there.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { Board } from '../../core/board/board.ts';
import { EMPTY } from '../../core/board/colour.ts';
import { distance, PASS, type Point } from '../../core/board/point.ts';
import type { Move } from '../../core/board/position.ts';
import { HISTORY, MOST_ROWS, Sight, turnsFor } from '../../core/instinct/sight.ts';
import { pick, seededRandom, shuffled, type Random } from '../../core/random.ts';
import { applySetup, mainMoves, sizeOf } from '../../core/record/replay.ts';
import { gamesIn } from '../pack/harvest.ts';
import { Learner, type Option } from './learner.ts';

const SIZE = { width: 19, height: 19 };
const AREA = SIZE.width * SIZE.height;
const SAVED = 'node_modules/.cache/instinct.bin';
const RATE = 0.025;
const HELD_BACK = 40;
/** So many games are played through together, so that no two lessons in a row are alike. */
const GAMES_A_ROUND = 1000;
/** Fights are what the instinct is for, so few of a game's first moves are used. */
const OPENING = { moves: 30, share: 0.2 };
/** The share of the moves not played that a lesson weighs: near the last move, beside a stone, and elsewhere. */
const SAMPLED = { near: 0.7, beside: 0.09, elsewhere: 0.035 };
const NEAR_STEPS = 2;

interface Kifu {
  readonly setup: Int8Array;
  readonly moves: readonly Move[];
}

interface Progress {
  readonly round: number;
  readonly first: Float32Array;
  readonly later: Float32Array;
}

const TURNS = Array.from({ length: AREA }, (_, point) => turnsFor(SIZE, point));
const sight = new Sight();
const spare = Array.from({ length: AREA }, (): Option => ({
  rows: new Int16Array(MOST_ROWS),
  count: 0,
  weight: 1,
}));

function shareOf({ cells, width }: Board, point: Point, last: Point): number {
  if (last !== PASS && distance(SIZE, point, last) <= NEAR_STEPS) return SAMPLED.near;
  const isBeside = cells[point - 1] || cells[point + 1] || cells[point - width] || cells[point + width];
  return isBeside ? SAMPLED.beside : SAMPLED.elsewhere;
}

/** The move played, and then the other legal moves: a sample of them, unless `isWhole`. */
function optionsAt(
  board: Board,
  moves: readonly Move[],
  index: number,
  random: Random,
  isWhole = false,
): Option[] {
  const { colour, point: played } = moves[index];
  const history = moves.slice(Math.max(0, index - HISTORY), index).map(({ point }) => point);
  sight.look(board, colour, history.reverse());
  let count = 0;
  const add = (point: Point, share: number): void => {
    const option = spare[count++];
    option.count = sight.list(point, pick(TURNS[point], random), option.rows);
    option.weight = 1 / share;
  };
  add(played, 1);
  for (let point = 0; point < AREA; point++) {
    if (board.cells[point] !== EMPTY || point === played) continue;
    const share = isWhole ? 1 : shareOf(board, point, history.at(0) ?? PASS);
    if (random() < share && sight.isLegal(point)) add(point, share);
  }
  return spare.slice(0, count);
}

/** Visits every position of some games once, skipping from game to game. */
function playThrough(
  games: readonly Kifu[],
  random: Random,
  visit: (board: Board, game: Kifu, index: number) => void,
): void {
  const tables = games.map((game) => ({ game, board: new Board(SIZE), index: 0 }));
  for (const { game, board } of tables) board.cells.set(game.setup);
  // Games join one by one, or all the lessons at any time would be from the same stage of the game.
  const seated: typeof tables = [];
  while (tables.length + seated.length > 0) {
    if (seated.length < games.length / 8 && (seated.length === 0 || random() < 0.02))
      seated.push(...tables.splice(-1));
    const table = pick(seated, random);
    const { game, board, index } = table;
    const { colour, point } = game.moves[index];
    if (point !== PASS && (index >= OPENING.moves || random() < OPENING.share)) visit(board, game, index);
    board.play(colour, point);
    if (++table.index === game.moves.length) seated.splice(seated.indexOf(table), 1);
  }
}

function measure({ network }: Learner, games: readonly Kifu[]): string {
  const random = seededRandom(1);
  let [positions, hits, surprise] = [0, 0, 0];
  playThrough(games, random, (board, { moves }, index) => {
    const odds = optionsAt(board, moves, index, random, true).map(({ rows, count }) =>
      Math.exp(network.score(rows, count)),
    );
    positions++;
    hits += Number(odds[0] === Math.max(...odds));
    surprise += Math.log(odds.reduce((sum, each) => sum + each) / odds[0]);
  });
  return `${((100 * hits) / positions).toFixed(1)}% of ${positions} moves foreseen, at ${(surprise / positions).toFixed(3)} nats each`;
}

const [path, passes = '1'] = process.argv.slice(2);
const all: Kifu[] = [];
for (const root of gamesIn(path ? [path] : [], Infinity)) {
  const [board, moves] = [new Board(sizeOf(root)), mainMoves(root)];
  applySetup(board, root);
  if (board.width === SIZE.width && board.height === SIZE.height && moves.length > 0)
    all.push({ setup: board.cells, moves });
}
if (all.length <= HELD_BACK) throw new Error('Name a file, folder or zip that holds many games.');
const games = shuffled(all, seededRandom(1));
const heldBack = games.splice(0, HELD_BACK);
const course = Array.from({ length: Number(passes) }, (_, pass) =>
  shuffled(games, seededRandom(pass)),
).flat();
const rounds = Math.ceil(course.length / GAMES_A_ROUND);

const learner = new Learner(seededRandom(1));
const { first, later } = learner.network;
const saved = existsSync(SAVED) ? (deserialize(readFileSync(SAVED)) as Progress) : { round: 0, first, later };
first.set(saved.first);
later.set(saved.later);
mkdirSync('node_modules/.cache', { recursive: true });
for (let { round } = saved; round < rounds; round++) {
  const random = seededRandom(round);
  const rate = RATE * (1 - (round + 0.5) / rounds);
  let [lessons, surprise] = [0, 0];
  playThrough(
    course.slice(round * GAMES_A_ROUND, (round + 1) * GAMES_A_ROUND),
    random,
    (board, { moves }, index) => {
      surprise -= Math.log(learner.learn(optionsAt(board, moves, index, random), rate));
      lessons++;
    },
  );
  writeFileSync(SAVED, serialize({ round: round + 1, first, later } satisfies Progress));
  console.log(`Round ${round + 1} of ${rounds}: ${(surprise / lessons).toFixed(3)} nats a move`);
}
learner.network.load(learner.weights());
writeFileSync('core/instinct/weights.json', JSON.stringify(learner.weights()));
rmSync(SAVED);
console.log(measure(learner, heldBack));
