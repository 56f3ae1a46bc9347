import { EMPTY, type Cell } from '../board/colour.ts';
import { allPoints, MAX_SIDE, type Point } from '../board/point.ts';
import type { TerrainGrid } from './grid.ts';

const EVERY_POINT = allPoints({ width: MAX_SIDE, height: MAX_SIDE });

/** Points that can be joined into classes. */
export class Classes {
  readonly #parent: number[];

  constructor(area: number) {
    this.#parent = EVERY_POINT.slice(0, area);
  }

  rootOf(point: Point): Point {
    const parent = this.#parent;
    let root = point;
    while (parent[root] !== root) root = parent[root] = parent[parent[root]];
    return root;
  }

  join(a: Point, b: Point): void {
    this.#parent[this.rootOf(a)] = this.rootOf(b);
  }

  /** The stones of each class, all in reading order. */
  list(cells: readonly Cell[]): Point[][] {
    const byRoot = new Array<Point[] | null>(cells.length).fill(null);
    const classes: Point[][] = [];
    for (let point = 0; point < cells.length; point++) {
      if (cells[point] === EMPTY) continue;
      const root = this.rootOf(point);
      const members = byRoot[root];
      if (members) members.push(point);
      else classes.push((byRoot[root] = [point]));
    }
    return classes;
  }
}

/** Joins the stones of each chain. */
export function chainClasses({ width, area }: TerrainGrid, cells: readonly Cell[]): Classes {
  const classes = new Classes(area);
  for (let point = 0; point < area; point++) {
    if (cells[point] === EMPTY) continue;
    if (point % width > 0 && cells[point - 1] === cells[point]) classes.join(point, point - 1);
    if (point >= width && cells[point - width] === cells[point]) classes.join(point, point - width);
  }
  return classes;
}

const NONE = -1;

/**
 * The stones of each group: chains that a path of at most four steps joins over empty points. A path may not
 * squeeze past the enemy: one of two steps may touch a single enemy stone, and a longer one none.
 */
export function findGroups(grid: TerrainGrid, cells: readonly Cell[]): Point[][] {
  const { area, neighbours } = grid;
  const classes = chainClasses(grid, cells);
  // For an empty point that only one side touches, one of the stones that touch it.
  const anchors = new Array<Point>(area).fill(NONE);
  const touching = [0, 0, 0];
  const lastSeen = [NONE, NONE, NONE];
  for (let point = 0; point < area; point++) {
    if (cells[point] !== EMPTY) continue;
    touching[0] = touching[2] = 0;
    for (const next of neighbours[point]) {
      touching[1 + cells[next]]++;
      lastSeen[1 + cells[next]] = next;
    }
    for (const next of neighbours[point]) {
      const colour = cells[next];
      if (colour === EMPTY || touching[1 - colour] > 1) continue;
      classes.join(next, lastSeen[1 + colour]);
      if (touching[1 - colour] === 0) anchors[point] = next;
    }
  }
  for (let point = 0; point < area; point++) {
    if (cells[point] !== EMPTY) continue;
    const own = anchors[point];
    if (own === NONE && neighbours[point].some((next) => cells[next] !== EMPTY)) continue;
    lastSeen[0] = lastSeen[2] = NONE;
    if (own !== NONE) lastSeen[1 + cells[own]] = own;
    for (const next of neighbours[point]) {
      const anchor = anchors[next];
      if (anchor === NONE || (own !== NONE && cells[anchor] !== cells[own])) continue;
      if (lastSeen[1 + cells[anchor]] !== NONE) classes.join(anchor, lastSeen[1 + cells[anchor]]);
      lastSeen[1 + cells[anchor]] = anchor;
    }
  }
  return classes.list(cells);
}
