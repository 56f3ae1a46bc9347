import { EMPTY, opposite, type Colour } from '../../board/colour.ts';
import type { Point } from '../../board/point.ts';
import type { Verdict } from '../../reader/question.ts';
import { readWithin } from '../../reader/reader.ts';
import type { Limits } from '../../reader/search/horizon.ts';
import { CAUGHT, SAFE, THREATENED, type Scene } from './scene.ts';

/** Enough for a ladder across the board and for the plainest nets. Reading further gains no accuracy. */
const CHASE: Limits = { allowance: 2, nodes: 250 };
/** A chain with three liberties is read only briefly, and only if it has at most so many empty points beyond them. */
const SQUEEZE: Limits = { allowance: 2, nodes: 60 };
const MOST_ROOM = 2;

function limitsFor({ grid, cells }: Scene, liberties: readonly Point[]): Limits | null {
  if (liberties.length !== 3) return liberties.length < 3 ? CHASE : null;
  const beyond = liberties
    .flatMap((liberty) => grid.neighbours[liberty])
    .filter((point) => cells[point] === EMPTY && !liberties.includes(point));
  return new Set(beyond).size <= MOST_ROOM ? SQUEEZE : null;
}

/** What the reader says of each chain. */
export function readTactics(scene: Scene): number[] {
  const { grid, cells, chains, chainOf, liberties } = scene;
  // A record can set up a chain with no liberty, which the reader refuses.
  const breathing = cells.map((cell, point) =>
    cell !== EMPTY && liberties[chainOf[point]].length > 0 ? cell : EMPTY,
  );
  const position = { width: grid.width, height: grid.height, cells: breathing, ko: null };

  return chains.map(([stone], chain) => {
    if (liberties[chain].length === 0) return CAUGHT;
    const limits = limitsFor(scene, liberties[chain]);
    if (!limits) return SAFE;
    const colour = cells[stone] as Colour;
    const verdict = (toPlay: Colour): Verdict =>
      readWithin({ position, toPlay, targets: [stone] }, limits).verdict;
    const attack = liberties[chain].length === 1 ? 'captures' : verdict(opposite(colour));
    if (attack !== 'captures') return attack === 'ko' ? THREATENED : SAFE;
    return verdict(colour) === 'captures' ? CAUGHT : THREATENED;
  });
}
