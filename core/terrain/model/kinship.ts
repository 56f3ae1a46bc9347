import { COLOURS, EMPTY, type Cell, type Colour } from '../../board/colour.ts';
import type { Point } from '../../board/point.ts';
import type { TerrainGrid } from '../grid.ts';
import { Classes, findGroups } from '../groups.ts';
import { ONE_EYE, type EyeSpaces } from './eyes.ts';
import { CAUGHT, type Belief, type Scene } from './scene.ts';

export type StoneSets = readonly (readonly Point[])[];

/** Terrain joins stones into one domain from this much ownership. */
const DOMAIN_OWNERSHIP = 25;

const lastGroups = new Map<Colour, { grid: TerrainGrid; standing: readonly Cell[]; groups: StoneSets }>();

function joinedChains({ grid, chains }: Scene): Classes {
  const classes = new Classes(grid.area);
  for (const stones of chains) for (const stone of stones) classes.join(stone, stones[0]);
  return classes;
}

/** Chains that cannot be cut apart: they share two liberties, a tiger's mouth, an eye, or a caught enemy chain. */
export function findUnits(scene: Scene, tactics: readonly number[], walled: readonly EyeSpaces[]): StoneSets {
  const { grid, cells, chains, chainOf, empties } = scene;
  const classes = joinedChains(scene);
  const firstShared = new Map<number, Point>();
  for (const point of empties) {
    const around = grid.neighbours[point];
    for (const a of around) {
      for (const b of cells[a] === EMPTY ? [] : around) {
        if (cells[b] !== cells[a] || chainOf[a] >= chainOf[b]) continue;
        const pair = chainOf[a] * chains.length + chainOf[b];
        const others = around.filter((next) => cells[next] !== cells[a]);
        const isMouth = others.length <= 1 && others.every((next) => cells[next] === EMPTY);
        if (isMouth || (firstShared.get(pair) ?? point) !== point) classes.join(a, b);
        else firstShared.set(pair, point);
      }
    }
  }
  chains.forEach((stones, chain) => {
    if (tactics[chain] !== CAUGHT) return;
    const captors = stones.flatMap((stone) =>
      grid.neighbours[stone].filter((next) => cells[next] === -cells[stone]),
    );
    for (const captor of captors) classes.join(captor, captors[0]);
  });
  COLOURS.forEach((colour, side) => {
    for (const space of new Set(walled[side])) {
      if (!space || space.halfEyes < ONE_EYE) continue;
      const walls = space.points.flatMap((point) =>
        grid.neighbours[point].filter((next) => cells[next] === colour),
      );
      for (const stone of walls) classes.join(stone, walls[0]);
    }
  });
  return classes.list(cells);
}

/** The paper's groups, for which dead enemy stones are no obstacle. */
export function findOpenGroups({ grid, cells }: Scene, { life }: Belief): StoneSets {
  return COLOURS.flatMap((colour) => {
    const standing = cells.map((cell, point) => (cell === colour || life[point] > 0 ? cell : EMPTY));
    // The dead stones seldom change from one round to the next.
    let known = lastGroups.get(colour);
    if (known?.grid !== grid || known.standing.some((cell, point) => cell !== standing[point])) {
      const groups = findGroups(grid, standing).filter((stones) => cells[stones[0]] === colour);
      lastGroups.set(colour, (known = { grid, standing, groups }));
    }
    return known.groups;
  });
}

/** Stones that their side's terrain joins. */
export function findDomains(scene: Scene, { ownership }: Belief): StoneSets {
  const { grid, cells } = scene;
  const { width, area } = grid;
  return COLOURS.flatMap((colour) => {
    const classes = new Classes(area);
    const isHeld = cells.map(
      (cell, point) => cell === colour || colour * ownership[point] >= DOMAIN_OWNERSHIP,
    );
    for (let point = 0; point < area; point++) {
      if (!isHeld[point]) continue;
      if (point % width > 0 && isHeld[point - 1]) classes.join(point, point - 1);
      if (point >= width && isHeld[point - width]) classes.join(point, point - width);
    }
    return classes.list(cells.map((cell) => (cell === colour ? cell : EMPTY)));
  });
}
