import { BLACK, EMPTY, type Colour } from '../board/colour.ts';
import type { Point, Size } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { countPosition, type Count, type GameEnding } from './count/count.ts';
import { partitionByCount, partitionByModel } from './fitted.ts';
import { gridOf, type TerrainGrid } from './grid.ts';
import { findGroups } from './groups.ts';
import { KIND_FACTS, TERRAIN_KINDS, ownerOf, type TerrainKind } from './kind.ts';
import { overruledStones, type Override } from './rulings.ts';
import { partitionByPaper, type PaperOptions } from './paper.ts';
import type { Partition } from './partition.ts';

export const PRESETS = ['default', 'paper'] as const;
export type Preset = (typeof PRESETS)[number];

/** Only the paper preset takes a structuring element and corrections. */
export interface TerrainOptions extends PaperOptions {
  readonly preset?: Preset;
  readonly overrides?: readonly Override[];
  /** Given for a game's last position, which the default preset then counts, unless its borders are open. */
  readonly ending?: GameEnding | null;
}

export interface Group {
  readonly colour: Colour;
  readonly stones: readonly Point[];
  readonly isDead: boolean;
}

export const NO_GROUP = -1;

/** A position's map, as plain data. */
export interface Terrain extends Size {
  /** Null under a living stone. A dead stone has the kind of the terrain that it lies in. */
  readonly kinds: readonly (TerrainKind | null)[];
  /** The living groups and then the dead ones, each in reading order. */
  readonly groups: readonly Group[];
  /** For each point, the index of the group that has a stone on it or else holds it, or `NO_GROUP`. */
  readonly groupOf: readonly number[];
  /** As `groupOf`, but a dead stone's point goes to the living group that holds it. */
  readonly holderOf: readonly number[];
  readonly dead: readonly Point[];
  /** The balance: the number of points of each kind. */
  readonly counts: Readonly<Record<TerrainKind, number>>;
  /** Null where the map is an estimate. */
  readonly count: Count | null;
}

/** Gives each held point to the nearest group of its owner, by way of that owner's terrain where possible. */
function assignGroups(grid: TerrainGrid, { living, groups, kinds }: Partition): number[] {
  const groupOf = new Array<number>(grid.area).fill(NO_GROUP);
  const queue: Point[] = [];
  // The larger group starts first, and so wins a point that is as near to both.
  for (const index of [...groups.keys()].sort((a, b) => groups[b].length - groups[a].length)) {
    for (const stone of groups[index]) groupOf[stone] = index;
    queue.push(...groups[index]);
  }
  const owners = kinds.map((kind, point) => living[point] || ownerOf(kind));
  for (const point of queue) {
    for (const next of grid.neighbours[point]) {
      if (groupOf[next] !== NO_GROUP || owners[next] !== owners[point]) continue;
      groupOf[next] = groupOf[point];
      queue.push(next);
    }
  }
  owners.forEach((owner, point) => {
    if (owner === EMPTY || groupOf[point] !== NO_GROUP) return;
    const outward = new Set([point]);
    for (const near of outward) {
      if (living[near] === owner) return void (groupOf[point] = groupOf[near]);
      for (const next of grid.neighbours[near]) outward.add(next);
    }
  });
  return groupOf;
}

function partition(grid: TerrainGrid, position: Position, options: TerrainOptions): Partition {
  const fates = overruledStones(position, options.overrides ?? []);
  if (options.preset !== 'paper') {
    const counted = options.ending ? countPosition(position, fates, options.ending) : null;
    return counted ? partitionByCount(grid, counted) : partitionByModel(grid, position.cells, fates);
  }
  const living = position.cells.map((cell, point) => (fates.get(point) ? EMPTY : cell));
  return partitionByPaper(grid, living, options);
}

export function mapTerrain(position: Position, options: TerrainOptions = {}): Terrain {
  const { width, height, cells } = position;
  const grid = gridOf(position);
  const parts = partition(grid, position, options);
  const { living, kinds, count = null } = parts;
  const holderOf = assignGroups(grid, parts);
  const groupOf = [...holderOf];
  const group = (stones: readonly Point[]): Group => ({
    colour: cells[stones[0]] as Colour,
    stones,
    isDead: living[stones[0]] === EMPTY,
  });
  const groups = parts.groups.map(group);

  const dead: Point[] = [];
  cells.forEach((cell, point) => {
    if (cell !== living[point]) dead.push(point);
  });
  for (const stones of dead.length > 0 ? findGroups(grid, cells) : []) {
    const lost = stones.filter((stone) => living[stone] === EMPTY);
    for (const stone of lost) groupOf[stone] = groups.length;
    if (lost.length > 0) groups.push(group(lost));
  }

  const counts = Object.fromEntries(TERRAIN_KINDS.map((kind) => [kind, 0])) as Record<TerrainKind, number>;
  for (const kind of kinds) if (kind) counts[kind]++;
  return { width, height, kinds, groups, groupOf, holderOf, dead, counts, count };
}

/** The rows from the top, a letter a point. */
export function makeMap({ width, height, kinds, groups, groupOf }: Terrain): string[] {
  const letters = kinds.map((kind, point) => {
    if (kind) return KIND_FACTS[kind].letter;
    return groups[groupOf[point]].colour === BLACK ? 'X' : 'O';
  });
  return Array.from({ length: height }, (_, y) => letters.slice(y * width, (y + 1) * width).join(''));
}
