import { EMPTY, type Colour } from '../../board/colour.ts';
import type { Point } from '../../board/point.ts';
import type { Belief, Scene } from './scene.ts';

/** A piece of a side's terrain, dead enemy stones included, and the eyes that it is good for. */
export interface EyeSpace {
  readonly size: number;
  readonly halfEyes: number;
}

/** A point counts toward eye space from this much ownership. */
const EYE_OWNERSHIP = 35;

/** Half eyes by the number of a space's inner points: three to five make one eye or two, by who moves first. */
const HALF_EYES = [0, 2, 2, 3, 3, 3, 4];

/** For each point, the eye space that it is part of, if any. */
export function findEyeSpaces({ grid, cells }: Scene, belief: Belief, colour: Colour): (EyeSpace | null)[] {
  const { area, neighbours, diagonals, lines } = grid;
  const { ownership, life } = belief;
  const isSpace = (point: Point): boolean =>
    cells[point] !== colour && colour * ownership[point] >= EYE_OWNERSHIP;
  const isInner = (point: Point): boolean => {
    let open = 0;
    for (const next of neighbours[point]) {
      if (cells[next] === colour) continue;
      if (!isSpace(next)) return false;
      open++;
    }
    let spoilt = lines[point] === 1 ? 1 : 0;
    for (const next of diagonals[point]) {
      if (cells[next] === -colour ? life[next] > 0 : cells[next] === EMPTY && colour * ownership[next] < 0)
        spoilt++;
    }
    return spoilt < 2 || open > 1;
  };

  const spaces = new Array<EyeSpace | null>(area).fill(null);
  for (let start = 0; start < area; start++) {
    if (spaces[start] || !isSpace(start)) continue;
    const space = { size: 0, halfEyes: 0 };
    const points = [start];
    spaces[start] = space;
    let inner = 0;
    for (const point of points) {
      if (isInner(point)) inner++;
      for (const next of neighbours[point]) {
        if (spaces[next] || !isSpace(next)) continue;
        spaces[next] = space;
        points.push(next);
      }
    }
    space.size = points.length;
    space.halfEyes = inner === 0 && points.length > 1 ? 1 : HALF_EYES[Math.min(inner, HALF_EYES.length - 1)];
  }
  return spaces;
}
