import { chainsAt, type Chain } from '../board/chain.ts';
import { opposite } from '../board/colour.ts';
import { diagonals, neighbours, PASS, type Point } from '../board/point.ts';
import { successOf, type Question } from '../reader/question.ts';
import { read, readMove } from '../reader/reader.ts';
import { directDefences } from '../reader/replies.ts';
import type { ChaseStep } from '../reader/steps.ts';

/** Chains with more liberties are in no danger from one move. */
const SHORT_OF_LIBERTIES = 3;

const isAsBig = (chain: Chain, { target }: ChaseStep): boolean => chain.stones.length >= target.stones.length;
const isTarget = (chain: Chain, { targets }: Question): boolean =>
  targets.some((stone) => chain.stones.includes(stone));

/**
 * The ways to save what a move puts in atari, if that is worth as much as the target. The reader weighs
 * nothing but the target, so it would ignore a threat that no opponent could.
 */
export function answersToThreat(question: Question, step: ChaseStep): Point[] {
  if (step.point === PASS) return [];
  const { after: position } = step;
  const toPlay = opposite(step.colour);
  const [prey] = chainsAt(position, neighbours(position, step.point))
    .filter((chain) => chain.colour === toPlay && chain.liberties.length === 1)
    .filter((chain) => isAsBig(chain, step) && !isTarget(chain, question))
    .sort((a, b) => b.stones.length - a.stones.length);
  if (!prey) return [];
  const rescue = { position, toPlay, targets: [prey.stones[0]] };
  return directDefences(rescue)
    .map(({ point }) => point)
    .filter((move) => readMove(rescue, move, 'quick').verdict === 'escapes');
}

/** Whether a move takes, catches or rescues some other chain that is worth as much as the target. */
export function winsAnotherFight(question: Question, step: ChaseStep): boolean {
  const { before, point, colour } = step;
  if (point === PASS) return false;
  const beside = [...neighbours(before, point), ...diagonals(before, point)];
  return chainsAt(before, [...beside, ...beside.flatMap((next) => neighbours(before, next))])
    .filter((chain) => chain.liberties.length <= SHORT_OF_LIBERTIES)
    .filter((chain) => isAsBig(chain, step) && !isTarget(chain, question))
    .some((chain) => {
      const fight = { position: before, toPlay: colour, targets: [chain.stones[0]] };
      const success = successOf(chain.colour === colour ? 'escape' : 'capture');
      const wasAtStake = read({ ...fight, toPlay: opposite(colour) }, 'quick').verdict !== success;
      return wasAtStake && readMove(fight, point, 'quick').verdict === success;
    });
}
