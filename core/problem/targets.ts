import { chainsAt } from '../board/chain.ts';
import type { Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import type { Question } from '../reader/question.ts';

/** One stone for each chain that has a stone on any of the points. */
export const targetsAt = (position: Position, points: readonly Point[]): Point[] =>
  chainsAt(position, points).map(({ stones }) => stones[0]);

/** Every stone of the target chains. */
export const targetStones = ({ position, targets }: Pick<Question, 'position' | 'targets'>): Point[] =>
  chainsAt(position, targets).flatMap(({ stones }) => stones);
