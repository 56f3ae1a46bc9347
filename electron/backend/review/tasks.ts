import type { Colour } from '../../../core/board/colour.ts';
import type { Point } from '../../../core/board/point.ts';
import type { Position } from '../../../core/board/position.ts';
import { fateOf, type ChainFate } from '../../../core/reader/fate.ts';
import { bigPoints, reinforcement, type BigPoint, type Reinforcement } from '../../../core/terrain/advice.ts';
import { mapTerrain, type Terrain, type TerrainOptions } from '../../../core/terrain/terrain.ts';

interface Site {
  readonly position: Position;
  readonly options: TerrainOptions;
}

interface Advice extends Site {
  readonly colour: Colour;
  readonly stone?: Point;
}

export const reviewTasks = {
  mapSites: (sites: readonly Site[]): Terrain[] =>
    sites.map(({ position, options }) => mapTerrain(position, options)),
  findBigPoints: ({ position, colour, options }: Advice): BigPoint[] => bigPoints(position, colour, options),
  findReinforcement: ({ position, colour, options, stone }: Advice): Reinforcement | null =>
    reinforcement(position, colour, { ...options, stone }),
  readFate: ({ position, stone }: { position: Position; stone: Point }): ChainFate => fateOf(position, stone),
};
