import { piecesOf } from '../../board/benson.ts';
import { chainAt, chainsAt, type Chain } from '../../board/chain.ts';
import { EMPTY, opposite, type Colour } from '../../board/colour.ts';
import { diagonals, lineOf, neighbours, type Point } from '../../board/point.ts';
import { withCells, type Position } from '../../board/position.ts';
import { play } from '../../board/rules.ts';
import { ladderWorks } from '../../reader/ladder.ts';
import { enclose, type EnclosedGroup } from '../../reader/life/enclose.ts';
import { Layout, type Pocket } from '../../reader/life/layout.ts';
import { around, keepOnly } from '../clear.ts';

/** A group alone on the board with its wall, or two that race, each with a wall of its own. */
export interface LoneGroup {
  readonly layout: Layout;
  readonly group: EnclosedGroup;
}

/** With more stones added than this, a wall would no longer be the game's. */
const MOST_MENDS = 5;
/** More stones in the fight than this leave none for its walls. */
const MOST_FIGHTERS = 16;
/** A piece of empty board that is larger than this is the outside. */
const LARGEST_HOLE = 12;
/** A wall with fewer liberties on its outer side looks as if it could be caught. */
const WALL_LIBERTIES = 2;

const pocketsOf = (layout: Layout, stones: readonly Point[]): Pocket[] => [
  ...new Set(stones.flatMap((stone) => layout.chainAt(stone) ?? []).map((chain) => layout.pocketOf(chain))),
];
const stonesIn = (chains: Iterable<Chain>): Point[] => [...chains].flatMap(({ stones }) => stones);
const pointsOf = ({ chains, empties }: Pocket): Point[] => [...stonesIn(chains), ...empties];

/** The pockets, and the stones of the other colour that lie within so many king's moves of each, or on the edge touch it. */
function withWalls(position: Position, pockets: readonly Pocket[], reach: number): Position {
  const kept = pockets.flatMap((pocket) => {
    let near = pointsOf(pocket);
    for (let step = 0; step < reach; step++)
      near = [...new Set([...near, ...near.flatMap((point) => around(position, point))])];
    const touching = new Set(pointsOf(pocket).flatMap((point) => neighbours(position, point)));
    const isWall = (point: Point): boolean =>
      position.cells[point] === -pocket.colour && (lineOf(position, point) > 1 || touching.has(point));
    return [...stonesIn(pocket.chains), ...near.filter(isWall)];
  });
  return keepOnly(position, new Set(kept));
}

function outsideOf(position: Position, pockets: readonly Pocket[]): Set<Point> {
  const inside = new Set(pockets.flatMap(({ empties }) => empties));
  const pieces = piecesOf(position, (point) => position.cells[point] === EMPTY && !inside.has(point));
  return new Set(pieces.filter(({ length }) => length > LARGEST_HOLE).flat());
}

/**
 * Where a stone would close a way out above the first line. It goes behind a liberty, which the group so keeps.
 * A one-point jump that the group does not touch is no way out.
 */
function gapIn(position: Position, pocket: Pocket, outside: ReadonlySet<Point>): Point | undefined {
  const { cells } = position;
  for (const point of pocket.empties.filter((each) => lineOf(position, each) > 1)) {
    const beside = neighbours(position, point);
    const ways = beside.filter((next) => outside.has(next) && lineOf(position, next) > 1);
    if (ways.length === 0) continue;
    const isLiberty = beside.some((next) => cells[next] === pocket.colour);
    const walls = beside.filter((next) => cells[next] === -pocket.colour);
    const isJump = walls.length === 2 && walls[0] + walls[1] === 2 * point;
    if (isLiberty || !isJump) return isLiberty && ways.length === 1 ? ways[0] : point;
  }
  return undefined;
}

/** Whether the wall takes a stone that cuts here in a ladder, and has no chain in atari meanwhile. */
function isGuarded(position: Position, cut: Point, colour: Colour, inner: readonly Point[]): boolean {
  let cutting = position;
  for (const point of [...inner, cut]) {
    const played = play(cutting, colour, point);
    if (!played.legal) return true;
    cutting = played.position;
  }
  if (chainAt(cutting, cut)?.liberties.length === 1) return true;
  const beside = chainsAt(cutting, neighbours(position, cut));
  if (beside.some((chain) => chain.colour !== colour && chain.liberties.length < 2)) return false;
  return ladderWorks({ position: cutting, toPlay: opposite(colour), targets: [cut] });
}

/** Where a stone would mend a cut that works, or give a chain of the wall room to breathe. */
function weaknessIn(layout: Layout, pocket: Pocket, outside: ReadonlySet<Point>): Point | undefined {
  const { position } = layout;
  const { cells } = position;
  const wall = [...layout.chainsNear(pointsOf(pocket))].filter(
    (chain) =>
      chain.colour !== pocket.colour &&
      chain.liberties.some((point) => outside.has(point)) &&
      chain.stones.some((stone) => lineOf(position, stone) > 1),
  );
  for (const stone of stonesIn(wall)) {
    for (const corner of diagonals(position, stone)) {
      if (cells[corner] !== cells[stone] || layout.chainAt(corner) === layout.chainAt(stone)) continue;
      const between = neighbours(position, stone).filter((next) =>
        neighbours(position, corner).includes(next),
      );
      const [cut, ...others] = between.filter((point) => outside.has(point));
      if (cut === undefined || others.length > 0) continue;
      const inner = between.filter((point) => point !== cut && cells[point] === EMPTY);
      if (!isGuarded(position, cut, pocket.colour, inner)) return cut;
    }
  }
  return wall
    .map(({ liberties }) => liberties.filter((point) => outside.has(point)))
    .find(({ length }) => length < WALL_LIBERTIES)
    ?.find((point) => lineOf(position, point) > 1);
}

/** Adds the stones that `find` asks for, one at a time. Null if there is no end to them. */
function mended(
  start: Position,
  stones: readonly Point[],
  find: (layout: Layout, pocket: Pocket, outside: ReadonlySet<Point>) => Point | undefined,
): Layout | null {
  for (let position = start, mends = 0; mends <= MOST_MENDS; mends++) {
    const layout = new Layout(position);
    const pockets = pocketsOf(layout, stones);
    if (pockets.some(({ isOpen }) => isOpen)) return null;
    if (layout.chains.some(({ liberties }) => liberties.length === 0)) return null;
    const outside = outsideOf(position, pockets);
    const [mend] = pockets.flatMap((pocket) => {
      const point = find(layout, pocket, outside);
      return point === undefined ? [] : [withCells(position, [point], opposite(pocket.colour))];
    });
    if (!mend) return layout;
    position = mend;
  }
  return null;
}

/**
 * Draws the fight of these stones as a book would: alone, with no gap in its wall, no cut that works, and no more
 * wall than that takes. The stones are a group's, the first of them its own, and in a race its rival's too.
 */
export function drawFight(source: Layout, stones: readonly Point[]): LoneGroup | null {
  if (pocketsOf(source, stones).some(({ isOpen }) => isOpen)) return null;
  const closed = mended(
    withWalls(source.position, pocketsOf(source, stones), 2),
    stones,
    (layout, pocket, outside) => gapIn(layout.position, pocket, outside),
  );
  if (!closed) return null;
  const { position } = closed;
  const outside = outsideOf(position, pocketsOf(closed, stones));
  const isDoorway = (point: Point): boolean =>
    lineOf(position, point) === 1 && neighbours(position, point).some((next) => outside.has(next));
  const cores = pocketsOf(closed, stones).map((pocket) => ({
    ...pocket,
    empties: pocket.empties.filter((point) => !isDoorway(point)),
  }));
  const layout = mended(
    withWalls(position, cores, 1),
    stones,
    (each, pocket, open) => gapIn(each.position, pocket, open) ?? weaknessIn(each, pocket, open),
  );
  const group = layout && enclose(layout, stones[0]);
  if (!layout || !group || group.isOpen || group.isInEye) return null;
  const { cutters, defendersGround, isRace } = group.enclosure;
  const isWhole = isRace
    ? cutters.length === group.rivals.length
    : cutters.length + defendersGround.length === 0;
  return isWhole ? { layout, group } : null;
}

/** The stones that `drawFight` needs of a group: its own, and its rivals' if it is to be drawn as a race. */
export const fightersOf = ({ members, rivals }: EnclosedGroup, isRace: boolean): Point[] =>
  stonesIn(isRace ? [...members, ...rivals] : members);

/** A group of a game, drawn by itself or in its race. Null if it makes no diagram of that kind. */
export function diagramOf({ layout, group }: LoneGroup, isRace: boolean): LoneGroup | null {
  const stones = fightersOf(group, isRace);
  if (stones.length > MOST_FIGHTERS || (isRace && group.rivals.length === 0)) return null;
  const diagram = drawFight(layout, stones);
  return diagram?.group.enclosure.isRace === isRace ? diagram : null;
}
