import { chainsAt } from '../../board/chain.ts';
import { EMPTY, opposite, type Colour } from '../../board/colour.ts';
import { allPoints, distance, neighbours, PASS, type Point } from '../../board/point.ts';
import { withCells, type Position } from '../../board/position.ts';
import { ORIENTATIONS } from '../../board/symmetry.ts';
import { orientQuestion } from '../../problem/id.ts';
import { pick, seededRandom, type Random } from '../../random.ts';
import { readLadder } from '../../reader/ladder.ts';
import { lifeQuestion } from '../../reader/life/enclose.ts';
import { groupFate, type GroupFate } from '../../reader/life/fate.ts';
import { LifeReader } from '../../reader/life/reader.ts';
import { goalOf, type Question } from '../../reader/question.ts';
import { LADDER_ANSWERS, LIFE_ANSWERS, type LadderQuiz, type LifeAnswer, type LifeQuiz } from './quiz.ts';

/** Problems to make a quiz from, in the order to try them. */
export interface Material {
  readonly problems: readonly (Question & { readonly id: string })[];
  readonly seed: number;
}

/** A shorter chase is seen at a glance, and leaves no room for a stone in its way. */
const SHORTEST_LADDER = 21;
/** A stone is set down within this many steps of the path: about half of those break it. */
const BESIDE_PATH = 3;
/** A stone this near the start would change the fight, and not only the ladder. */
const CLEAR_OF_START = 5;
const LADDER_TRIES = 12;

/** Sets a defender's stone near the far part of a ladder, and sometimes an attacker's too. */
function withBystanders(question: Question, path: readonly Point[], random: Random): Question | null {
  const { toPlay, targets } = question;
  let { position } = question;
  for (const colour of random() < 1 / 3 ? [opposite(toPlay), toPlay] : [opposite(toPlay)]) {
    const board = position;
    const spots = allPoints(board).filter(
      (point) =>
        distance(board, point, targets[0]) >= CLEAR_OF_START &&
        path.some((step) => distance(board, point, step) <= BESIDE_PATH) &&
        [point, ...neighbours(board, point)].every((each) => board.cells[each] === EMPTY),
    );
    if (spots.length === 0) return null;
    position = withCells(board, [pick(spots, random)], colour);
  }
  return { position, toPlay, targets };
}

/** The answer is drawn first, so that each is as common as the other. Both kinds have stones near the path. */
export function makeLadderQuiz({ problems, seed }: Material): LadderQuiz | null {
  const random = seededRandom(seed);
  const answer = pick(LADDER_ANSWERS, random);
  for (const problem of problems) {
    const start = orientQuestion(problem, pick(ORIENTATIONS, random));
    const bare = goalOf(start) === 'capture' ? readLadder(start) : null;
    if (!bare?.works || bare.path.length < SHORTEST_LADDER) continue;
    for (let tries = 0; tries < LADDER_TRIES; tries++) {
      const question = withBystanders(start, bare.path, random);
      if (!question) break;
      const { works, path, breaker } = readLadder(question);
      if (works !== (answer === 'works') || (!works && breaker === null)) continue;
      const { position, targets, toPlay } = question;
      const proofs = [{ toPlay, line: path }];
      return { quiz: 'ladder', position, targets, answer, breaker, proofs, source: problem.id };
    }
  }
  return null;
}

/** A few natural moves leave a shape that could have come up in play, and that the student has not seen. */
const MOST_MOVES_ON = 3;
const NATURAL_MOVES = 3;

function playedOn(start: Question, count: number, toPlay: Colour, random: Random): Position | null {
  const question = lifeQuestion({ ...start, toPlay });
  if (!question) return null;
  const reader = new LifeReader(question, 'quick');
  while (reader.line.length < count && reader.isDead() === null) {
    const moves = reader.likelyMoves().filter((move) => move !== PASS);
    if (moves.length === 0) return null;
    reader.play(pick(moves.slice(0, NATURAL_MOVES), random));
  }
  const { position } = reader;
  const isWhole = start.targets.every((stone) => position.cells[stone] === start.position.cells[stone]);
  return isWhole && position.ko === null && reader.isDead() === null ? position : null;
}

/** Null for a ko, a seki, a race, or what was not read out: none of the three answers is true of those. */
function answerOf(fate: GroupFate): LifeAnswer | null {
  if (fate.state === 'open' || fate.race) return null;
  if (fate.state === 'alive' || fate.state === 'dead') return fate.state;
  return fate.attack.status === 'dead' && fate.defence?.status === 'alive' ? 'unsettled' : null;
}

/** The answer is drawn first, so that the three are equally common. */
export function makeLifeQuiz({ problems, seed }: Material): LifeQuiz | null {
  const random = seededRandom(seed);
  const answer = pick(LIFE_ANSWERS, random);
  for (const problem of problems) {
    const start = orientQuestion(problem, pick(ORIENTATIONS, random));
    const owner = start.position.cells[start.targets[0]];
    if (!owner) continue;
    const count = answer === 'unsettled' ? pick([0, 2], random) : 1 + Math.floor(random() * MOST_MOVES_ON);
    const position = playedOn(start, count, pick([owner, opposite(owner)], random), random);
    const fate = position && groupFate(position, start.targets[0], 'quick');
    if (!fate || fate.state === 'open' || answerOf(fate) !== answer) continue;
    const sequels = { alive: [fate.attack], dead: [fate.defence], unsettled: [fate.attack, fate.defence] };
    const proofs = sequels[answer].flatMap((each) => (each ? { toPlay: each.toPlay, line: each.line } : []));
    if (proofs.some(({ line }) => line.length === 0)) continue;
    const targets = chainsAt(position, fate.stones).map(({ stones }) => stones[0]);
    return { quiz: 'life', position, targets, answer, proofs, source: problem.id };
  }
  return null;
}
