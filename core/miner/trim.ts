import { adjacentChains, allChains, chainsAt } from '../board/chain.ts';
import { EMPTY } from '../board/colour.ts';
import { diagonals, neighbours, type Point } from '../board/point.ts';
import { withCells } from '../board/position.ts';
import type { Question } from '../reader/question.ts';
import { spacing } from './clear.ts';
import type { Draft } from './drafts.ts';

/**
 * The chains that look idle, the furthest from the answer first: clear of the play, no part of a wall, and not
 * what the target cuts off or would join.
 */
function bystanders({ position, targets, line, threat }: Draft): (readonly Point[])[] {
  const fight = chainsAt(position, targets);
  const play = [...fight.flatMap(({ stones }) => stones), ...line, ...threat];
  const besiegers = fight.flatMap((chain) => adjacentChains(position, chain)).flatMap(({ stones }) => stones);
  const isInPlay = (stone: Point): boolean => play.some((point) => spacing(position, point, stone) <= 1);
  const isInWall = (stone: Point): boolean =>
    [...neighbours(position, stone), ...diagonals(position, stone)].some((next) => besiegers.includes(next));
  return allChains(position)
    .map(({ stones }) => stones)
    .filter((stones) => !stones.some((stone) => isInPlay(stone) || isInWall(stone)))
    .sort((a, b) => spacing(position, b[0], line[0]) - spacing(position, a[0], line[0]));
}

/** Takes off each idle chain, if `redraft` finds that the problem stands without it. */
export function trimmed(draft: Draft, redraft: (question: Question) => Draft | null): Draft {
  return bystanders(draft).reduce((best, stones) => {
    const { position, toPlay, targets } = best;
    return redraft({ position: withCells(position, stones, EMPTY), toPlay, targets }) ?? best;
  }, draft);
}
