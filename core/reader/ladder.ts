import { adjacentChains, chainAt, chainsAt } from '../board/chain.ts';
import { EMPTY } from '../board/colour.ts';
import { distance, neighbours, type Point } from '../board/point.ts';
import { withCells } from '../board/position.ts';
import { isLegal } from '../board/rules.ts';
import { Chase } from './chase.ts';
import { goalOf, type Question } from './question.ts';
import { questionAfter } from './reader.ts';
import { weakestTarget } from './steps.ts';

export interface Ladder {
  /** Whether ataris alone capture the target, without a ko. */
  readonly works: boolean;
  /** The moves of both sides in turn, from the side to play, until the target is taken or gets out. */
  readonly path: readonly Point[];
  /** The defender's stone without which a failed ladder would work. Null if no one stone is the cause. */
  readonly breaker: Point | null;
}

/** Ataris that branch at every step are no ladder, and the longest of the first lines will do for them. */
const MAX_CHASE_STEPS = 2000;

export const ladderWorks = (question: Question): boolean => new Chase(question).ladder().works;

/** The ataris, or the ways out of atari. */
function chaseMoves(question: Question): Point[] {
  const { position, toPlay } = question;
  const target = weakestTarget(question);
  const isAttacking = goalOf(question) === 'capture';
  if (target.liberties.length > (isAttacking ? 2 : 1)) return [];
  const prey = isAttacking
    ? []
    : adjacentChains(position, target).filter((chain) => chain.liberties.length === 1);
  const moves = new Set([target, ...prey].flatMap((chain) => chain.liberties));
  return [...moves].filter((move) => isLegal(position, toPlay, move));
}

/** Follows the chase: the winner takes the shortest way that wins, and the loser the longest. */
function pathOf(start: Question, works: boolean): Point[] {
  let steps = 0;
  const follow = (question: Question): Point[] => {
    const isWinning = (goalOf(question) === 'capture') === works;
    let best: Point[] = [];
    for (const move of chaseMoves(question)) {
      const next = questionAfter(question, move);
      if (!next) return [move];
      if (++steps > MAX_CHASE_STEPS || (isWinning && ladderWorks(next) !== works)) continue;
      const line = [move, ...(next.position.ko && !works ? [] : follow(next))];
      if (best.length === 0 || (isWinning ? line.length < best.length : line.length > best.length))
        best = line;
    }
    return best;
  };
  return follow(start);
}

function findBreaker(question: Question, path: readonly Point[]): Point | null {
  const { position, targets } = question;
  const defender = position.cells[targets[0]];
  const own = new Set(chainsAt(position, targets).flatMap((chain) => chain.stones));
  const end = path[path.length - 1];
  const near = path.flatMap((point) => neighbours(position, point));
  const suspects = [...new Set([...near, ...near.flatMap((point) => neighbours(position, point))])]
    .filter((point) => position.cells[point] === defender && !own.has(point))
    .sort((a, b) => distance(position, a, end) - distance(position, b, end));
  const worksWithout = (stones: readonly Point[]): boolean =>
    ladderWorks({ ...question, position: withCells(position, stones, EMPTY) });
  return (
    suspects.find((stone) => worksWithout([stone])) ??
    suspects.find((stone) => worksWithout(chainAt(position, stone)?.stones ?? [])) ??
    null
  );
}

/** Reads the chase by ataris to its end, with either side to play. The path is empty if there is no chase. */
export function readLadder(question: Question): Ladder {
  const works = ladderWorks(question);
  const path = pathOf(question, works);
  return { works, path, breaker: works ? null : findBreaker(question, path) };
}
