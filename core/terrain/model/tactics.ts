import { EMPTY, opposite, type Colour } from '../../board/colour.ts';
import type { Point } from '../../board/point.ts';
import type { Verdict } from '../../reader/question.ts';
import { read, type Purpose } from '../../reader/reader.ts';
import { CAUGHT, SAFE, THREATENED, type Scene } from './scene.ts';

/** A chain with three liberties is read only briefly, and only if it has at most so many empty points beyond them. */
const MOST_ROOM = 2;

function purposeOf({ grid, cells }: Scene, liberties: readonly Point[]): Purpose | null {
  if (liberties.length !== 3) return liberties.length < 3 ? 'terrain' : null;
  const beyond = liberties
    .flatMap((liberty) => grid.neighbours[liberty])
    .filter((point) => cells[point] === EMPTY && !liberties.includes(point));
  return new Set(beyond).size <= MOST_ROOM ? 'terrain-glance' : null;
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
    const purpose = purposeOf(scene, liberties[chain]);
    if (!purpose) return SAFE;
    const colour = cells[stone] as Colour;
    const verdict = (toPlay: Colour): Verdict =>
      read({ position, toPlay, targets: [stone] }, purpose).verdict;
    const attack = liberties[chain].length === 1 ? 'captures' : verdict(opposite(colour));
    if (attack !== 'captures') return attack === 'ko' ? THREATENED : SAFE;
    return verdict(colour) === 'captures' ? CAUGHT : THREATENED;
  });
}
