import { allChains, chainAt } from '../../../core/board/chain.ts';
import { COLOURS, EMPTY } from '../../../core/board/colour.ts';
import { neighbours, type Point } from '../../../core/board/point.ts';
import { withCells, type Position } from '../../../core/board/position.ts';
import { around } from '../../../core/miner/clear.ts';
import type { Question } from '../../../core/reader/question.ts';
import { weakestTarget } from '../../../core/reader/steps.ts';

/** The attack on a reworked board, unless the change has left some chain without a liberty. */
export function reworked({ toPlay }: Question, position: Position, stone: Point): Question[] {
  const target = chainAt(position, stone);
  if (!target || allChains(position).some(({ liberties }) => liberties.length === 0)) return [];
  return [{ position, toPlay, targets: [target.stones[0]] }];
}

/** A position, and the atari and the extension that lead from it to a later one. */
export interface Earlier {
  readonly attack: Question;
  readonly exchange: readonly [atari: Point, extension: Point];
}

/** Takes back an atari and the target's answer, so that the technique has to be foreseen. */
export function oneExchangeEarlier(later: Question): Earlier[] {
  const { position, toPlay } = later;
  const { stones } = weakestTarget(later);
  return stones.flatMap((extension) =>
    stones
      .filter((stone) => stone !== extension)
      .flatMap((stone) =>
        neighbours(position, stone)
          .filter((atari) => position.cells[atari] === toPlay)
          .flatMap((atari) =>
            reworked(later, withCells(position, [extension, atari], EMPTY), stone)
              .filter((attack) => {
                const { liberties } = weakestTarget(attack);
                return liberties.length === 2 && liberties.includes(extension);
              })
              .map((attack): Earlier => ({ attack, exchange: [atari, extension] })),
          ),
      ),
  );
}

/** The attack with a stone added beside a friend near the target's liberties, or one taken from a wall's end there. */
export function oneStoneAway(attack: Question): Question[] {
  const { position } = attack;
  const { cells } = position;
  const { stones, liberties } = weakestTarget(attack);
  const near = [...new Set(liberties.flatMap((liberty) => around(position, liberty)))].filter(
    (point) => !stones.includes(point),
  );
  const friendsOf = (points: readonly Point[], cell: number): number =>
    points.filter((point) => cells[point] === cell && !stones.includes(point)).length;
  const weakChains = (each: Position): number =>
    allChains(each).filter((chain) => chain.liberties.length === 1).length;
  return near
    .flatMap((point) => {
      if (cells[point] !== EMPTY)
        return friendsOf(neighbours(position, point), cells[point]) <= 1
          ? [withCells(position, [point], EMPTY)]
          : [];
      const colours = COLOURS.filter((colour) => friendsOf(around(position, point), colour) > 0);
      return colours.map((colour) => withCells(position, [point], colour));
    })
    .filter((each) => weakChains(each) <= weakChains(position))
    .flatMap((each) => reworked(attack, each, stones[0]))
    .filter((each) => weakestTarget(each).liberties.length <= liberties.length);
}
