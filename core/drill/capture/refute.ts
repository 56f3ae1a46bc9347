import { adjacentChains, chainAt, chainsAt } from '../../board/chain.ts';
import { diagonals, neighbours, PASS, type Point } from '../../board/point.ts';
import { readLadder } from '../../reader/ladder.ts';
import { captureLine } from '../../reader/line.ts';
import { goalOf, type Question, type Verdict } from '../../reader/question.ts';
import { read, readMove, type MoveReading } from '../../reader/reader.ts';
import { directDefences } from '../../reader/replies.ts';
import {
  answering,
  libertiesAfter,
  stepOf,
  stepsOf,
  weakestTarget,
  type ChaseStep,
} from '../../reader/steps.ts';
import { isRun, nameLine } from '../../reader/technique.ts';
import type { Refutation } from '../judgement.ts';
import { LADDER_RUNS } from './remark.ts';

export interface Refuted {
  readonly reply: Point;
  readonly refutation: Refutation;
}

/** The points that the target runs along. */
const trail = (steps: readonly ChaseStep[]): Point[] =>
  steps
    .filter((step) => !step.isAttack && step.outcome?.stones.includes(step.point))
    .map(({ point }) => point);

/** Why the ladder fails that the reply runs into, or null if there is no such ladder. */
export function failedLadder(question: Question, reply: Point): Refutation | null {
  if (weakestTarget(question).liberties.length > 1) return null;
  const { path: chase, breaker } = readLadder(question);
  const steps = stepsOf(question, chase);
  if (chase[0] !== reply || steps.filter(isRun).length < LADDER_RUNS) return null;
  const path = trail(steps);
  const loss = steps.find((step) => !step.isAttack && step.captured.length > 0);
  const onBoard = loss?.captured.find((stone) => question.position.cells[stone] === -question.toPlay);
  if (onBoard !== undefined) return { kind: 'ladder-flaw', path, stone: onBoard };
  // Where several stones would each break it, no one is the cause, and the one that the chase ends at is named.
  const { position, toPlay } = question;
  const end = path[path.length - 1];
  const own = weakestTarget(question).stones;
  const isMet = (point: Point): boolean => position.cells[point] === toPlay && !own.includes(point);
  const stone = breaker ?? [...neighbours(position, end), ...diagonals(position, end)].find(isMet);
  return stone === undefined ? null : { kind: 'ladder-breaker', path, stone };
}

function hasTwoEyes({ after, outcome }: ChaseStep): boolean {
  const isEye = (point: Point): boolean =>
    neighbours(after, point).every((next) => outcome?.stones.includes(next));
  return (outcome?.liberties.filter(isEye).length ?? 0) >= 2;
}

function describeEscape({ targets }: Question, step: ChaseStep): Refutation {
  const { point: at, captured, before, after, colour } = step;
  const grown = at === PASS ? null : chainAt(after, at);
  if (!grown) return { kind: 'safe' };
  if (captured.length > 0) return { kind: 'captures', at, stones: captured };
  if (hasTwoEyes(step)) return { kind: 'eyes', at };
  const parts = targets.some((stone) => grown.stones.includes(stone)) ? chainsAt(before, grown.stones) : [];
  const liberties = grown.liberties.length;
  if (parts.length > 1) return { kind: 'connects', at, liberties };
  const inAtari = chainsAt(after, neighbours(after, at)).find(
    (chain) => chain.colour !== colour && chain.liberties.length === 1,
  );
  if (inAtari) return { kind: 'counter-atari', at, stone: inAtari.stones[0] };
  const isFreer = parts.some((part) => liberties > part.liberties.length);
  return isFreer ? { kind: 'extends', at, liberties } : { kind: 'slips-away', at };
}

/** Each of these readings may take a third of a second, and a later defence seldom holds where they do not. */
const DEFENCES_TO_CONFIRM = 3;
/** With this many runs a chase is named a ladder, whatever else happens in it. */
const LONG_LADDER_RUNS = 4;

/**
 * That the reader finds no capture within its horizon does not make a move wrong: a chase brings the horizon
 * along, and may end in a capture after all. So a defence refutes only if it holds over the whole chase.
 */
function holds(question: Question, defence: Point, verdict: Verdict): boolean {
  const after = readMove(question, defence, 'whole-chase').verdict;
  if (after !== 'unknown') return after === 'escapes' || after === verdict;
  // Each rung of a long ladder offers nets of its own, too many to rule out, so it is played out and read from its
  // end. A short chase, or one that loses a stone, has no such excuse: there the doubt is about the fight itself.
  const ladder = failedLadder(question, defence);
  if (ladder?.kind !== 'ladder-breaker' || ladder.path.length < LONG_LADDER_RUNS) return false;
  const end = stepsOf(question, readLadder(question).path).findLast((step) => !step.isAttack);
  return end !== undefined && read(answering(question, end), 'whole-chase').verdict === 'escapes';
}

/** The reader's reply may be any that works, even a pass. A student learns more from the plain one. */
function soundEscape(question: Question, found: Point, preferred: readonly Point[]): Point | undefined {
  const count = weakestTarget(question).liberties.length;
  const direct = directDefences(question);
  const plain = direct.filter((step) => libertiesAfter(step) > count);
  const points = (steps: readonly ChaseStep[]): Point[] => steps.map(({ point }) => point);
  let tried = 0;
  return [...new Set([...preferred, ...points(plain), found, ...points(direct)])].find((move) => {
    const isWorthTrying =
      move === found ||
      (tried < DEFENCES_TO_CONFIRM && readMove(question, move, 'quick').verdict === 'escapes');
    if (!isWorthTrying) return false;
    tried++;
    return holds(question, move, 'escapes');
  });
}

/** A chain beside the target with no more liberties than this may be worth a counter-attack. */
const WEAK_LIBERTIES = 3;

/**
 * Where no defence can be shown to hold, the reader's own. With four liberties even a pass lasts to its horizon,
 * and in place of that comes the move that leaves the attacker least to try.
 */
export function firmestDefence(question: Question, found: Point | null): Point | null {
  if (found !== null && found !== PASS) return found;
  const target = weakestTarget(question);
  const counters = adjacentChains(question.position, target).flatMap(({ liberties }) =>
    liberties.length <= WEAK_LIBERTIES ? liberties : [],
  );
  const moves = new Set([...target.liberties, ...counters]);
  const escapes = [...moves]
    .filter((move) => stepOf(question, move) !== null)
    .map((move) => ({ move, ...readMove(question, move, 'quick') }))
    .filter(({ verdict }) => verdict === 'escapes');
  return escapes.sort((a, b) => a.nodes - b.nodes).at(0)?.move ?? found;
}

function refuteAttack(question: Question, found: Point, preferred: readonly Point[]): Refuted | null {
  const reply = soundEscape(question, found, preferred);
  if (reply === undefined) return null;
  const step = stepOf(question, reply);
  const refutation =
    failedLadder(question, reply) ?? (step ? describeEscape(question, step) : { kind: 'safe' });
  return { reply, refutation };
}

function refuteDefence(question: Question, found: Point): Refuted {
  const main = captureLine(question);
  const line = main.length > 0 ? main : [found];
  const [at] = line;
  const steps = stepsOf(question, line);
  if (!steps[0].outcome) return { reply: at, refutation: { kind: 'taken', at } };
  const { category } = nameLine(question, line);
  const path = category === 'shicho' ? trail(steps) : [];
  return { reply: at, refutation: { kind: 'caught', at, category, path } };
}

/**
 * The reply to a move that the reader has failed, and what it shows; or null if no reply can be shown to hold.
 * `question` has the opponent to play. One of the `preferred` replies is played if it refutes the move too.
 */
export function refute(
  question: Question,
  reading: MoveReading,
  preferred: readonly Point[],
): Refuted | null {
  const found = reading.reply ?? PASS;
  // The attacker's replies need no second look: a capture is a proof, and so is that he gets a ko at least.
  const isProved = goalOf(question) === 'capture';
  if (reading.verdict === 'ko')
    return isProved || holds(question, found, 'ko') ? { reply: found, refutation: { kind: 'ko' } } : null;
  return isProved ? refuteDefence(question, found) : refuteAttack(question, found, preferred);
}
