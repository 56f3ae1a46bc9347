import { BLACK, EMPTY, WHITE } from '../../board/colour.ts';
import type { Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { orientPosition, SYMMETRIES, turnPoint, type Symmetry } from '../../board/symmetry.ts';
import { readWithin } from '../../capture/reader.ts';
import type { Limits } from '../../capture/search/horizon.ts';
import { CAUGHT, SAFE, THREATENED, type Scene } from './scene.ts';

/** By a chain's liberties: enough for a ladder across the board, and for the plainest nets. More gains no accuracy. */
const LIMITS: Readonly<Partial<Record<number, Limits>>> = {
  1: { allowance: 2, nodes: 400 },
  2: { allowance: 2, nodes: 400 },
  3: { allowance: 2, nodes: 100 },
};

function compareStones(a: Position, b: Position): number {
  const point = a.cells.findIndex((cell, each) => cell !== b.cells[each]);
  return a.width - b.width || (point < 0 ? 0 : a.cells[point] - b.cells[point]);
}

/**
 * What the reader says of each chain. A search on a budget depends on the order of its moves, so each chain is
 * read as White's, on the board turned so as to bring it nearest the top left.
 */
export function readTactics({ grid, cells, chains, chainOf, liberties }: Scene): number[] {
  const { width, height } = grid;
  // A record can set up a chain with no liberty, which the reader refuses.
  const breathing = cells.map((cell, point) =>
    cell !== EMPTY && liberties[chainOf[point]].length > 0 ? cell : EMPTY,
  );
  const turned: Position[] = [];
  const turn = (symmetry: Symmetry, swapColours: boolean): Position =>
    (turned[symmetry + (swapColours ? SYMMETRIES.length : 0)] ??= orientPosition(
      { width, height, cells: breathing, ko: null },
      { symmetry, swapColours },
    ));

  const readChain = (stones: readonly Point[], limits: Limits): number => {
    const firsts = SYMMETRIES.map((each) => Math.min(...stones.map((stone) => turnPoint(grid, stone, each))));
    const target = Math.min(...firsts);
    const [position] = SYMMETRIES.filter((each) => firsts[each] === target)
      .map((each) => turn(each, cells[stones[0]] === BLACK))
      .sort(compareStones);
    const attack = readWithin({ position, toPlay: BLACK, targets: [target] }, limits).verdict;
    if (attack !== 'captures') return attack === 'ko' ? THREATENED : SAFE;
    const defence = readWithin({ position, toPlay: WHITE, targets: [target] }, limits).verdict;
    return defence === 'captures' ? CAUGHT : THREATENED;
  };
  return chains.map((stones, chain) => {
    const { length } = liberties[chain];
    const limits = LIMITS[length];
    return limits ? readChain(stones, limits) : length === 0 ? CAUGHT : SAFE;
  });
}
