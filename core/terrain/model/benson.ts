import { EMPTY, type Colour } from '../../board/colour.ts';
import { piecesOf } from './eyes.ts';
import type { Scene } from './scene.ts';

/** A side's chains that cannot be captured even if it always passes, by Benson's algorithm. */
export function immortalChains(scene: Scene, colour: Colour): Set<number> {
  const { grid, cells, chainOf, liberties } = scene;
  let regions = piecesOf(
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
  for (;;) {
    const served = regions.flatMap(({ vitalTo }) => vitalTo);
    const alive = new Set(served.filter((chain, i) => served.indexOf(chain) < i));
    const sound = regions.filter(({ walls }) => walls.every((chain) => alive.has(chain)));
    if (sound.length === regions.length) return alive;
    regions = sound;
  }
}
