import { EMPTY } from '../board/colour.ts';
import { neighbours, type Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import type { Belief } from '../terrain/model/scene.ts';

/** The least life, from -100 to 100, of stones that are worth having. */
const LEAST_LIFE = { shutIn: 45, inTheOpen: 0, onSparseBoard: -80 };
/** The empty points that make a way out. On a crowded board, only those count that the enemy does not touch. */
const ROOM = { inTheOpen: 12, onSparseBoard: 25 };
const SPARSE = { stones: 40, share: 1 / 3 };

/** On such a board the terrain thinks little of any group that is outnumbered, and much of any empty corner. */
export function isSparse({ cells }: Position): boolean {
  const stones = cells.filter((cell) => cell !== EMPTY).length;
  return stones <= Math.min(SPARSE.stones, cells.length * SPARSE.share);
}

/** Whether a stone can reach so many empty points of a kind, through those and its friends. */
function reaches(
  position: Position,
  stone: Point,
  points: number,
  isOpen: (point: Point) => boolean,
): boolean {
  const { cells } = position;
  const reached = new Set([stone]);
  let open = 0;
  for (const point of reached) {
    const isStone = cells[point] !== EMPTY;
    if (!isStone && isOpen(point) && ++open >= points) return true;
    for (const next of neighbours(position, point)) {
      const isPassable = cells[next] === EMPTY ? isStone || isOpen(next) : cells[next] === cells[stone];
      if (isPassable) reached.add(next);
    }
  }
  return false;
}

/** Whether a stone that cannot be captured now is worth having, rather than dead anyway. */
export function hasProspects(position: Position, { life }: Belief, stone: Point): boolean {
  if (life[stone] >= LEAST_LIFE.shutIn) return true;
  if (isSparse(position))
    return (
      life[stone] >= LEAST_LIFE.onSparseBoard && reaches(position, stone, ROOM.onSparseBoard, () => true)
    );
  const isFree = (point: Point): boolean =>
    neighbours(position, point).every((next) => position.cells[next] !== -position.cells[stone]);
  return life[stone] >= LEAST_LIFE.inTheOpen && reaches(position, stone, ROOM.inTheOpen, isFree);
}
