import { BLACK, COLOURS, EMPTY, opposite, WHITE, type Cell } from '../../board/colour.ts';
import type { Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { orientColour, ORIENTATIONS, orientPosition, turnPoint } from '../../board/symmetry.ts';
import { gridOf } from '../grid.ts';
import { believe } from '../model/estimate.ts';
import { scenePieces } from '../model/eyes.ts';
import { makeScene, type Scene } from '../model/scene.ts';
import { FULL } from '../model/terms.ts';
import { playOut } from './playouts.ts';
import { repairsOf, type Holdings } from './repairs.ts';

/**
 * Players who have `passed` count the board as it stands. A record that has only `stopped`, as professional ones do,
 * leaves out the neutral points and the connections that they force.
 */
export const ENDINGS = ['passed', 'stopped'] as const;
export type GameEnding = (typeof ENDINGS)[number];

/** What a count knows beyond who holds each point. */
export interface Count {
  /** The stones that live in seki, and the points that they enclose. */
  readonly seki: readonly Point[];
  readonly sekiEyes: readonly Point[];
  /** What the players went on to fill after the record stopped: neutral points, and points of their own territory. */
  readonly neutral: readonly Point[];
  readonly repairs: readonly Point[];
}

export interface Counted extends Pick<Holdings, 'living' | 'owners'> {
  readonly count: Count;
}

type Fates = ReadonlyMap<Point, boolean>;

/** With a third as many, a close race goes one way or the other by luck. */
const PLAYOUTS = 300;
/** The fitted model's say in a chain's life, beside the playouts'. It knows little of finished games. */
const MODEL_SHARE = 0.25;
/** Careless play kills more than it saves, so a chain has the benefit of the doubt. */
const BENEFIT = 0.1;
/** A chain's fate is beyond doubt from these odds, which run from -1 to 1. */
const SURE = 0.75;
/** The odds that are given up to close one point of open ground. */
const OPEN_POINT_COST = 0.15;
/** No real game has been seen to need more groups turned round. */
const MOST_TURNS = 4;
/** Behind a gap that is still to be closed, a point is still a side's from this much ownership. */
const HELD = 0.6;
/** The share of the largest board that two straight walls cover. No finished game has fewer stones. */
const FEWEST_STONES = 0.08;
/** A game is not finished if more than this share of the board is nobody's and touches no stone. */
const MOST_OPEN = 0.02;
/** Nor if, before any group is turned round, this share is open and goes either way in the playouts. */
const MOST_CONTESTED = 0.1;

const mean = (points: readonly Point[], values: readonly number[]): number =>
  points.reduce((sum, point) => sum + values[point], 0) / points.length;

interface Space {
  readonly points: readonly Point[];
  /** The colour that walls it in, if just one does. */
  readonly wall: Cell;
}

const coloursBeside = ({ grid }: Scene, living: readonly Cell[], points: readonly Point[]): Cell[] =>
  COLOURS.filter((colour) =>
    points.some((point) => grid.neighbours[point].some((next) => living[next] === colour)),
  );

const spacesBetween = (scene: Scene, living: readonly Cell[]): Space[] =>
  scenePieces(
    scene,
    living.map((cell) => cell === EMPTY),
  ).map((points) => {
    const walls = coloursBeside(scene, living, points);
    return { points, wall: walls.length === 1 ? walls[0] : EMPTY };
  });

/** The points that a choice of dead stones leaves neither walled in nor plainly neutral. */
const openPoints = (scene: Scene, living: readonly Cell[]): Point[] =>
  spacesBetween(scene, living)
    .flatMap(({ points, wall }) => (wall ? [] : points))
    .filter((point) => scene.cells[point] !== EMPTY || coloursBeside(scene, living, [point]).length < 2);

/**
 * The position without its dead stones. Each chain goes by its odds, but the players thought their borders closed:
 * so doubtful chains, alone or with their neighbours, are turned round where that closes enough open ground.
 */
function findLiving(scene: Scene, likely: readonly Cell[], odds: readonly number[]): readonly Cell[] {
  const { cells, chains, chainOf } = scene;
  const isDoubtful = (point: Point): boolean =>
    cells[point] !== EMPTY && Math.abs(odds[chainOf[point]]) < SURE;
  const enclosures = COLOURS.flatMap((colour) =>
    scenePieces(
      scene,
      cells.map((cell) => cell !== -colour),
    ),
  );
  const doubtful = [...enclosures, ...chains]
    .map((points) => points.filter(isDoubtful))
    .filter(({ length }) => length > 0);
  const costOf = (choice: readonly Cell[]): number =>
    chains
      .filter(([stone]) => likely[stone] !== choice[stone])
      .reduce(
        (sum, [stone]) => sum + Math.abs(odds[chainOf[stone]] + BENEFIT),
        OPEN_POINT_COST * openPoints(scene, choice).length,
      );

  let living = likely;
  let least = costOf(living);
  for (let turn = 0, before = Infinity; turn < MOST_TURNS && least < before; turn++) {
    before = least;
    const start = living;
    for (const stones of doubtful) {
      for (const isDead of [true, false]) {
        const choice = [...start];
        for (const stone of stones) choice[stone] = isDead ? EMPTY : cells[stone];
        const cost = costOf(choice);
        if (cost < least) [living, least] = [choice, cost];
      }
    }
  }
  return living;
}

function countAsTurned(position: Position, fates: Fates, ending: GameEnding): Counted | null {
  const scene = makeScene(gridOf(position), position.cells);
  const { grid, cells, chains, chainOf, liberties } = scene;
  const { life, ownership } = believe(position, fates);
  const isOff = (point: Point): boolean =>
    fates.get(point) === true || liberties[chainOf[point]].length === 0;
  const standing = cells.map((cell, point): Cell => (cell && isOff(point) ? EMPTY : cell));
  const outcomes = playOut({ ...position, cells: standing }, PLAYOUTS);

  const odds = chains.map((stones) => {
    const [stone] = stones;
    if (fates.has(stone)) return fates.get(stone) ? -1 : 1;
    return (
      (1 - MODEL_SHARE) * cells[stone] * mean(stones, outcomes.owner) + (MODEL_SHARE * life[stone]) / FULL
    );
  });
  const likely = cells.map((cell, point): Cell => (odds[chainOf[point]] < -BENEFIT ? EMPTY : cell));
  const contested = openPoints(scene, likely).filter(
    (point) => Math.abs(outcomes.owner[point]) < HELD && coloursBeside(scene, cells, [point]).length === 0,
  );
  if (contested.length > MOST_CONTESTED * grid.area) return null;
  const living = findLiving(scene, likely, odds);
  const seki = chains.filter((stones) => living[stones[0]] && mean(stones, outcomes.seki) > 0.5).flat();
  const touchesSeki = (point: Point): boolean => grid.neighbours[point].some((next) => seki.includes(next));
  const likelyOwner = (point: Point): Cell => {
    const held = (outcomes.owner[point] + ownership[point] / FULL) / 2;
    const colour = held > 0 ? BLACK : WHITE;
    return Math.abs(held) > HELD && !coloursBeside(scene, living, [point]).includes(opposite(colour))
      ? colour
      : EMPTY;
  };

  const goesOn = ending === 'stopped';
  const spaces = spacesBetween(scene, living);
  const owners = living.map((): Cell => EMPTY);
  for (const { points, wall } of spaces) {
    for (const point of points) {
      const stone = cells[point];
      const owner = wall || (stone ? opposite(stone) : goesOn ? likelyOwner(point) : EMPTY);
      if (living.includes(owner)) owners[point] = owner;
    }
  }
  const unheld = spaces.flatMap(({ points }) => points.filter((point) => owners[point] === EMPTY));
  const open = unheld.filter((point) => coloursBeside(scene, living, [point]).length === 0);
  if (open.length > MOST_OPEN * grid.area) return null;

  const count = {
    seki,
    sekiEyes: spaces.flatMap(({ points, wall }) => (wall && points.some(touchesSeki) ? points : [])),
    neutral: goesOn ? unheld.filter((point) => !touchesSeki(point)) : [],
    repairs: goesOn ? COLOURS.flatMap((colour) => repairsOf(position, { living, owners, seki }, colour)) : [],
  };
  return { living, owners, count };
}

/**
 * Counts a game's last position, or returns null if it has open ground. `fates` says of each overruled stone whether
 * it is dead. The board is first turned one standard way, so that chance favours no orientation and no colour.
 */
export function countPosition(position: Position, fates: Fates, ending: GameEnding): Counted | null {
  if (position.cells.filter(Boolean).length < FEWEST_STONES * position.cells.length) return null;
  const { orientation, turned } = ORIENTATIONS.map((each) => {
    const board = orientPosition({ ...position, ko: null }, each);
    return { orientation: each, turned: board, key: `${board.width} ${board.cells.join()}` };
  }).reduce((first, other) => (other.key < first.key ? other : first));
  const turn = (point: Point): Point => turnPoint(position, point, orientation.symmetry);
  const turnedFates = new Map([...fates].map(([point, isDead]) => [turn(point), isDead]));
  const counted = countAsTurned(turned, turnedFates, ending);
  if (!counted) return null;

  const points = [...position.cells.keys()];
  const cellsBack = (cells: readonly Cell[]): Cell[] =>
    points.map((point) => cells[turn(point)]).map((cell) => cell && orientColour(cell, orientation));
  const back = (some: readonly Point[]): Point[] => points.filter((point) => some.includes(turn(point)));
  const { seki, sekiEyes, neutral, repairs } = counted.count;
  return {
    living: cellsBack(counted.living),
    owners: cellsBack(counted.owners),
    count: { seki: back(seki), sekiEyes: back(sekiEyes), neutral: back(neutral), repairs: back(repairs) },
  };
}
