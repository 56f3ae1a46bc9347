import { isOnBoard, pointAt, type Point, type Size } from '../board/point.ts';
import { gridOf } from './grid.ts';
import { HOLDINGS, kindOf, TERRAIN_KINDS, type TerrainKind } from './kind.ts';
import type { Terrain } from './terrain.ts';

type Vertex = readonly [x: number, y: number];

/** Clockwise from east. A border with heading h runs along the side of its point that faces h - 1. */
// prettier-ignore
const HEADINGS: readonly Vertex[] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/** The middles of the borders between members and other points, a loop at a time, members on the right. */
function traceLoops(size: Size, isMember: (point: Point) => boolean): Vertex[][] {
  const has = (x: number, y: number): boolean => isOnBoard(size, x, y) && isMember(pointAt(size, x, y));
  const traced = new Uint8Array(size.width * size.height);
  const loops: Vertex[][] = [];
  for (let start = 0; start < traced.length; start++) {
    if (!isMember(start)) continue;
    for (let first = 0; first < 4; first++) {
      let [x, y, heading] = [start % size.width, Math.floor(start / size.width), first];
      const loop: Vertex[] = [];
      for (;;) {
        const [dx, dy] = HEADINGS[heading];
        if (has(x + dy, y - dx) || traced[pointAt(size, x, y)] & (1 << heading)) break;
        traced[pointAt(size, x, y)] |= 1 << heading;
        loop.push([x + dy / 2, y - dx / 2]);
        if (!has(x + dx, y + dy)) heading = (heading + 1) % 4;
        else if (!has(x + dx + dy, y + dy - dx)) [x, y] = [x + dx, y + dy];
        else [x, y, heading] = [x + dx + dy, y + dy - dx, (heading + 3) % 4];
      }
      if (loop.length > 0) loops.push(loop);
    }
  }
  return loops;
}

/** A quadratic spline that has the loop's vertices for its control points. */
function smooth(loop: readonly Vertex[]): string {
  const halfway = (i: number): string => {
    const [[ax, ay], [bx, by]] = [loop[i], loop[(i + 1) % loop.length]];
    return `${(ax + bx) / 2} ${(ay + by) / 2}`;
  };
  return `M${halfway(loop.length - 1)}${loop.map(([x, y], i) => `Q${x} ${y} ${halfway(i)}`).join('')}Z`;
}

/** SVG path data for the soft outline of a set of points, in units in which point (x, y) lies at (x, y). */
export const outline = (size: Size, isMember: (point: Point) => boolean): string =>
  traceLoops(size, isMember).map(smooth).join('');

export interface Layer {
  readonly kind: TerrainKind;
  readonly path: string;
}

export interface LayerOptions {
  readonly hidden?: readonly TerrainKind[];
  /** Draws only what the group with this index holds. */
  readonly group?: number;
}

/** Regions run on under the stones: a living stone shows the firmest of its side's kinds beside it. */
function kindsUnderStones(terrain: Terrain): (TerrainKind | null)[] {
  const { kinds, groups, holderOf } = terrain;
  const { neighbours } = gridOf(terrain);
  return kinds.map((kind, point) => {
    if (kind) return kind;
    const own = HOLDINGS.map((holding) => kindOf(groups[holderOf[point]].colour, holding));
    return own.find((each) => neighbours[point].some((next) => kinds[next] === each)) ?? null;
  });
}

/** The kinds that a kind's layer runs on beneath, so that no seam opens between a side's regions. */
const BENEATH: Readonly<Partial<Record<TerrainKind, readonly TerrainKind[]>>> = {
  blackAirspace: ['blackSea', 'blackTerritory'],
  whiteAirspace: ['whiteSea', 'whiteTerritory'],
};

/** An outline for each kind that is present, in the order in which to paint them. */
export function terrainLayers(terrain: Terrain, { hidden = [], group }: LayerOptions = {}): Layer[] {
  const kinds = kindsUnderStones(terrain).map((kind, point) => {
    const isShown = group === undefined || terrain.holderOf[point] === group;
    return kind && isShown && !hidden.includes(kind) ? kind : null;
  });
  return TERRAIN_KINDS.toReversed()
    .filter((kind) => kinds.includes(kind))
    .map((kind) => {
      const covered: readonly (TerrainKind | null)[] = [kind, ...(BENEATH[kind] ?? [])];
      return { kind, path: outline(terrain, (point) => covered.includes(kinds[point])) };
    });
}
