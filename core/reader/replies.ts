import { adjacentChains, chainsAt } from '../board/chain.ts';
import { PASS, type Point } from '../board/point.ts';
import { Chase } from './chase.ts';
import { goalOf, type Question } from './question.ts';
import { answering, libertiesAfter, ownLiberties, stepOf, weakestTarget, type ChaseStep } from './steps.ts';

export interface RankedReply {
  readonly move: Point;
  /** Higher is more testing. Replies with the same score are equally good. */
  readonly score: number;
}

/** No beginner goes on chasing a chain that has, or can get, this many liberties. */
const OUT_OF_REACH = 4;
/** Leaves room in a score for the preferences that part equally long resistances. */
const SCORE_SCALE = 4;

const legalSteps = (question: Question, moves: Iterable<Point>): ChaseStep[] =>
  [...new Set(moves)].flatMap((move) => stepOf(question, move) ?? []);

const bestFirst = (replies: RankedReply[]): RankedReply[] => replies.sort((a, b) => b.score - a.score);

/** The defences that anyone sees: extend, or take a stone that is in atari. The most liberties come first. */
export function directDefences(question: Question): ChaseStep[] {
  const { position, targets } = question;
  const moves = chainsAt(position, targets).flatMap((chain) => [
    ...adjacentChains(position, chain).flatMap(({ liberties }) => (liberties.length === 1 ? liberties : [])),
    ...chain.liberties,
  ]);
  return legalSteps(question, moves).sort((a, b) => libertiesAfter(b) - libertiesAfter(a));
}

/** The defender's moves on the liberties of the weak chains beside the target, which cost it none of its own. */
function racingMoves(question: Question): Point[] {
  const target = weakestTarget(question);
  const count = target.liberties.length;
  const rivals = adjacentChains(question.position, target).filter(
    ({ liberties }) => liberties.length <= count + 1,
  );
  return legalSteps(
    question,
    rivals.flatMap(({ liberties }) => liberties),
  )
    .filter((step) => ownLiberties(step) > 1 && libertiesAfter(step) >= count)
    .map((step) => step.point);
}

function resistances(question: Question): RankedReply[] {
  const count = weakestTarget(question).liberties.length;
  const direct = directDefences(question);
  const isStuck = !direct.some((step) => libertiesAfter(step) >= count);
  const waiting = isStuck ? [PASS, ...racingMoves(question)] : [];
  const costs = new Chase(question).defences([...direct.map((step) => step.point), ...waiting]);
  const patience = costs.find(({ move }) => move === PASS)?.cost ?? 0;
  return bestFirst(
    costs.flatMap(({ move, cost }) => {
      const step = direct.find(({ point }) => point === move);
      // A racing move that holds out longer than a pass only forces an answer, and changes nothing.
      if (!step && cost > patience) return [];
      const keenness = move === PASS ? 0 : !step ? 1 : step.captured.length === 0 ? 2 : 3;
      // Of two targets in atari, the larger is the one to save.
      const left = question.targets.length > 1 ? (step?.outcome?.stones.length ?? 0) : 0;
      return [{ move, score: cost * SCORE_SCALE + keenness - left / question.position.cells.length }];
    }),
  );
}

function attempts(question: Question): RankedReply[] {
  const { liberties } = weakestTarget(question);
  if (liberties.length >= OUT_OF_REACH) return [];
  const tries = legalSteps(question, liberties).flatMap((step): RankedReply[] => {
    if (!step.outcome || step.after.ko) return [];
    const answer = directDefences(answering(question, step)).at(0);
    const regained = answer ? libertiesAfter(answer) : 0;
    const isSelfAtari = ownLiberties(step) === 1;
    const isAtari = libertiesAfter(step) === 1;
    const isNatural = isSelfAtari ? isAtari && regained <= 2 : isAtari || regained < OUT_OF_REACH;
    const score = -regained * SCORE_SCALE - (isSelfAtari ? 1 : 0);
    return isNatural ? [{ move: step.point, score }] : [];
  });
  return bestFirst(tries);
}

/**
 * The natural moves of a side that has lost the fight, the most testing first. A defender's are ranked by
 * how long they hold out, and he always has one, if only the pass. An attacker's are ranked by how few
 * liberties they leave, and he has none once the target is plainly away.
 */
export const rankedReplies = (question: Question): RankedReply[] =>
  goalOf(question) === 'escape' ? resistances(question) : attempts(question);
