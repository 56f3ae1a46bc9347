import { allChains, type Chain } from './chain.ts';
import { EMPTY, type Colour } from './colour.ts';
import { neighbours, type Point } from './point.ts';
import type { Position } from './position.ts';

/** The connected pieces into which the chosen points fall. */
export function piecesOf(position: Position, isChosen: (point: Point) => boolean): Point[][] {
  const seen = new Uint8Array(position.cells.length);
  const pieces: Point[][] = [];
  for (let first = 0; first < seen.length; first++) {
    if (seen[first] || !isChosen(first)) continue;
    const piece = [first];
    seen[first] = 1;
    for (const point of piece) {
      for (const next of neighbours(position, point)) {
        if (seen[next] || !isChosen(next)) continue;
        seen[next] = 1;
        piece.push(next);
      }
    }
    pieces.push(piece);
  }
  return pieces;
}

/** A piece of the board that one side does not hold: the chains around it, and those that have all its empty points as liberties. */
export interface WalledRegion<T> {
  readonly walls: readonly T[];
  readonly vitalTo: readonly T[];
}

/** The chains that have two vital regions whose walls all survive too. */
export function survivors<T>(regions: readonly WalledRegion<T>[]): Set<T> {
  const served = regions.flatMap(({ vitalTo }) => vitalTo);
  const alive = new Set(served.filter((chain, i) => served.indexOf(chain) < i));
  const sound = regions.filter(({ walls }) => walls.every((chain) => alive.has(chain)));
  return sound.length === regions.length ? alive : survivors(sound);
}

/** A side's chains that cannot be captured even if it always passes, by Benson's algorithm. */
export function immortalChains(
  position: Position,
  colour: Colour,
  chains: readonly Chain[] = allChains(position),
): Set<Chain> {
  const { cells } = position;
  const chainOf = new Array<Chain>(cells.length);
  for (const chain of chains) for (const stone of chain.stones) chainOf[stone] = chain;
  const regions = piecesOf(position, (point) => cells[point] !== colour).map((points) => {
    const walls = new Set<Chain>();
    for (const point of points) {
      for (const next of neighbours(position, point)) if (cells[next] === colour) walls.add(chainOf[next]);
    }
    const empties = points.filter((point) => cells[point] === EMPTY);
    const isVital = ({ liberties }: Chain): boolean =>
      empties.length > 0 && empties.every((point) => liberties.includes(point));
    return { walls: [...walls], vitalTo: [...walls].filter(isVital) };
  });
  return survivors(regions);
}
