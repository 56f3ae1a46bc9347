import type { Colour } from '../../../core/board/colour.ts';
import type { Point } from '../../../core/board/point.ts';
import type { Move, Position } from '../../../core/board/position.ts';
import { effectOf, stoneStatus, type Effect, type StoneStatus } from '../../../core/commentary/status.ts';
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
  readStatus: ({ position, stone }: { position: Position; stone: Point }): StoneStatus =>
    stoneStatus(position, stone),
  readEffect: ({ position, ...move }: Move & { position: Position }): Effect | null =>
    effectOf(position, move),
};
