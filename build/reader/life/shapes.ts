import { allChains, chainsAt } from '../../../core/board/chain.ts';
import { BLACK, EMPTY, opposite, WHITE, type Cell, type Colour } from '../../../core/board/colour.ts';
import {
  allPoints,
  diagonals,
  distance,
  neighbours,
  xOf,
  yOf,
  type Point,
} from '../../../core/board/point.ts';
import { emptyPosition, withCells, type Position } from '../../../core/board/position.ts';
import { pick, type Random } from '../../../core/random.ts';

const SIZE = { width: 15, height: 15 };
const LARGEST_GROUP = 24;

/**
 * Two groups grown side by side, each walled in by the other's colour, with liberties and eyes cut out at random.
 */
function twoGroups(random: Random): { position: Position; groups: Point[][] } {
  const owners = new Map<Point, Colour>();
  const seed = pick([0, 1, 2, 3, 5, 7, 20, 35, 112], random);
  const groups = { [BLACK]: [seed], [WHITE]: [seed + pick([2, 3, 16, 17], random)] };
  const most = 7 + random() * LARGEST_GROUP;
  for (const colour of [BLACK, WHITE] as const) owners.set(groups[colour][0], colour);
  for (let step = 0; step < 2 * most; step++) {
    const colour = pick([BLACK, WHITE] as const, random);
    // A point is listed once for each neighbour that it has in the group, which keeps the shape round.
    const free = groups[colour]
      .flatMap((point) => neighbours(SIZE, point))
      .filter((point) => !owners.has(point));
    const snug = free.filter((point, i) => free.indexOf(point) < i);
    if (free.length === 0) continue;
    const point = pick(snug.length > 0 && random() < 0.7 ? snug : free, random);
    groups[colour].push(point);
    owners.set(point, colour);
  }

  const [outside, shared, hollow, filled] = [random() * 0.5, random() * 0.2, random() * 2.5, random() * 0.6];
  const wall = new Map([...owners].map(([point, owner]) => [point, { colour: opposite(owner), steps: 0 }]));
  for (const [point, { colour, steps }] of wall) {
    for (const next of steps < 2 ? neighbours(SIZE, point) : [])
      if (!wall.has(next)) wall.set(next, { colour, steps: steps + 1 });
  }
  const cellOf = (point: Point): Cell => {
    const owner = owners.get(point);
    if (owner === undefined) {
      const place =
        wall.get(point) ??
        neighbours(SIZE, point)
          .map((next) => wall.get(next))
          .find(Boolean);
      return !place || (place.steps === 1 && random() < outside) ? EMPTY : place.colour;
    }
    const around = neighbours(SIZE, point).map((next) => owners.get(next));
    if (around.includes(opposite(owner))) return random() < shared ? EMPTY : owner;
    const corners = diagonals(SIZE, point).filter((next) => owners.get(next) !== owner);
    if (around.includes(undefined) || corners.length > 1 || random() > hollow) return owner;
    return random() < filled ? opposite(owner) : EMPTY;
  };
  return { position: drawn(cellOf), groups: Object.values(groups) };
}

/** A race between two large chains that have about as many liberties, and a stone of one. Games have too few to learn from. */
export function randomRace(random: Random): [Position, Point] {
  for (;;) {
    const { position, groups } = twoGroups(random);
    const [one, other] = groups.map((points) =>
      chainsAt(position, points).find(({ stones }) => stones.length >= 0.55 * points.length),
    );
    if (!one || !other || Math.min(one.liberties.length, other.liberties.length) < 4) continue;
    if (Math.abs(one.liberties.length - other.liberties.length) <= 4)
      return [position, pick([one, other], random).stones[0]];
  }
}

/** A white group along the rim of a corner or a stretch of the side, with a roomy inside and a black wall around it. */
export function randomSiege(random: Random): Position {
  const isCorner = random() < 0.65;
  const left = isCorner ? 0 : 3;
  const width = (isCorner ? 4 : 5) + Math.floor(random() * 4);
  const depths: number[] = [];
  for (let x = 0, depth = 2 + Math.floor(random() * (isCorner ? 4 : 2)); x < width; x++) {
    depths[left + x] = depth;
    depth = Math.max(2, depth + pick(isCorner || x > width / 2 ? [0, 0, -1, -1, 1] : [0, 1, 1], random));
  }
  const isInside = (point: Point): boolean => yOf(SIZE, point) < (depths[xOf(SIZE, point)] ?? 0);
  const inside = allPoints(SIZE).filter(isInside);
  const [gaps, liberties, strewn] = [random() * 0.3, random() * 0.25, random() * 0.35];
  return drawn((point) => {
    const isLow = yOf(SIZE, point) === 0;
    if (!isInside(point)) {
      const steps = Math.min(...inside.map((each) => distance(SIZE, each, point)));
      if (isLow) return steps === 1 && random() < 0.2 ? BLACK : EMPTY;
      return steps > 2 || random() < (steps === 1 ? liberties : 0.15) ? EMPTY : BLACK;
    }
    if (neighbours(SIZE, point).every(isInside))
      return random() < strewn ? pick([BLACK, WHITE] as const, random) : EMPTY;
    return random() < (isLow ? 0.65 : gaps) ? pick([EMPTY, EMPTY, EMPTY, BLACK] as const, random) : WHITE;
  });
}

function drawn(cellOf: (point: Point) => Cell): Position {
  const position = { ...emptyPosition(SIZE), cells: allPoints(SIZE).map(cellOf) };
  const breathless = allChains(position).filter(({ liberties }) => liberties.length === 0);
  return withCells(
    position,
    breathless.flatMap(({ stones }) => stones),
    EMPTY,
  );
}
