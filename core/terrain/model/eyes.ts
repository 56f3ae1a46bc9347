import { survivors } from '../../board/benson.ts';
import { EMPTY, type Colour } from '../../board/colour.ts';
import type { Point } from '../../board/point.ts';
import type { Belief, Scene } from './scene.ts';

/** A side's chains that cannot be captured even if it always passes, by Benson's algorithm. */
export function immortalChainIds(scene: Scene, colour: Colour): Set<number> {
  const { grid, cells, chainOf, liberties } = scene;
  const regions = scenePieces(
    scene,
    cells.map((cell) => cell !== colour),
  ).map((points) => {
    const walls = new Set<number>();
    for (const point of points) {
      for (const next of grid.neighbours[point]) if (cells[next] === colour) walls.add(chainOf[next]);
    }
    const empties = points.filter((point) => cells[point] === EMPTY);
    const isVital = (chain: number): boolean =>
      empties.length > 0 && empties.every((point) => liberties[chain].includes(point));
    return { walls: [...walls], vitalTo: [...walls].filter(isVital) };
  });
  return survivors(regions);
}

/** A piece of a side's terrain, dead enemy stones included, and the eyes that it is good for. */
export interface EyeSpace {
  readonly points: readonly Point[];
  /** Two for an eye. An odd number depends on who moves first. */
  readonly halfEyes: number;
}

/** For each point, the eye space that it is part of, if any. */
export type EyeSpaces = readonly (EyeSpace | null)[];

export const ONE_EYE = 2;
export const TWO_EYES = 4;

/** A point counts toward eye space from this much ownership. */
const EYE_OWNERSHIP = 35;
/** No shape of more points can be reduced to one eye. */
const LARGEST_NAKADE = 6;
/** In a walled space larger than this, the enemy has room to live. */
const LARGEST_WALLED = 16;

/** The nakade shapes are told by their inner lines and their vital point, which has the most neighbours. */
function halfEyesOf({ grid, cells }: Scene, inner: readonly Point[]): number {
  const { length } = inner;
  if (length <= 2 || length > LARGEST_NAKADE) return length === 0 ? 0 : length <= 2 ? ONE_EYE : TWO_EYES;
  const degrees = inner.map((point) => grid.neighbours[point].filter((next) => inner.includes(next)).length);
  const most = Math.max(...degrees);
  const hasSquare = degrees.reduce((sum, degree) => sum + degree) >= 2 * length;
  if (length === 4 && hasSquare) return ONE_EYE;
  const hasVitalPoint = most >= length - (hasSquare ? 2 : 1);
  const isInvaded = inner.some((point, i) => cells[point] !== EMPTY && degrees[i] === most);
  return (hasVitalPoint ? ONE_EYE + 1 : TWO_EYES) - (isInvaded ? 1 : 0);
}

/** The connected pieces of the points that pass a test. */
export function scenePieces({ grid }: Scene, isMember: readonly boolean[]): Point[][] {
  const isLeft = [...isMember];
  const pieces: Point[][] = [];
  for (let start = 0; start < grid.area; start++) {
    if (!isLeft[start]) continue;
    isLeft[start] = false;
    const points = [start];
    for (const point of points) {
      for (const next of grid.neighbours[point]) {
        if (!isLeft[next]) continue;
        isLeft[next] = false;
        points.push(next);
      }
    }
    pieces.push(points);
  }
  return pieces;
}

/** `spoils` says whether a point, as the diagonal of an eye, helps to make it false. */
function eyeSpaces(
  scene: Scene,
  colour: Colour,
  isSpace: boolean[],
  spoils: (point: Point) => boolean,
): EyeSpaces {
  const { cells, grid } = scene;
  const isInner = (point: Point): boolean => {
    let open = 0;
    for (const next of grid.neighbours[point]) {
      if (cells[next] === colour) continue;
      if (!isSpace[next]) return false;
      open++;
    }
    if (open > 1) return true;
    let spoilt = grid.lines[point] === 1 ? 1 : 0;
    for (const next of grid.diagonals[point]) if (cells[next] !== colour && spoils(next)) spoilt++;
    return spoilt < 2;
  };
  const spaces = new Array<EyeSpace | null>(grid.area).fill(null);
  for (const points of scenePieces(scene, isSpace)) {
    const space = {
      points,
      halfEyes: halfEyesOf(scene, points.filter(isInner)) || (points.length > 1 ? 1 : 0),
    };
    for (const point of points) spaces[point] = space;
  }
  return spaces;
}

/** The eye spaces that a side is believed to own. */
export function believedEyes(scene: Scene, { ownership }: Belief, colour: Colour): EyeSpaces {
  const isSpace = scene.cells.map(
    (cell, point) => cell !== colour && colour * ownership[point] >= EYE_OWNERSHIP,
  );
  return eyeSpaces(scene, colour, isSpace, (point) => colour * ownership[point] < 0);
}

/** The small spaces that a side's stones wall in, whatever is believed of them. */
export function walledEyes(scene: Scene, colour: Colour): EyeSpaces {
  const { cells } = scene;
  const isWalled = cells.map(() => false);
  for (const points of scenePieces(
    scene,
    cells.map((cell) => cell !== colour),
  )) {
    if (points.length <= LARGEST_WALLED) for (const point of points) isWalled[point] = true;
  }
  return eyeSpaces(scene, colour, isWalled, (point) => cells[point] !== EMPTY && !isWalled[point]);
}
