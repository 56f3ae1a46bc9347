import { piecesOf } from '../../board/benson.ts';
import type { Chain } from '../../board/chain.ts';
import { EMPTY, opposite, type Colour } from '../../board/colour.ts';
import { diagonals, distance, lineOf, neighbours, type Point } from '../../board/point.ts';
import { stonesOf, withCells } from '../../board/position.ts';
import type { Question } from '../question.ts';
import { Boundary, LARGEST_HOLE } from './boundary.ts';
import { Layout, type Pocket } from './layout.ts';
import { MAX_POINTS, type Enclosure, type LifeQuestion } from './question.ts';

/** A group that is shut in well enough to be read. */
export interface EnclosedGroup {
  readonly colour: Colour;
  /** One stone of each of its chains that matter. */
  readonly targets: readonly Point[];
  readonly enclosure: Enclosure;
  /** Those chains. */
  readonly members: readonly Chain[];
  /** The enemy chains that it is in a race with: they are shut in themselves, and taking one wins. */
  readonly rivals: readonly Chain[];
  /** Whether it has a way out to the open board. */
  readonly isOpen: boolean;
  /** Whether it lies within the eye space of an enemy group whose own life is the question. */
  readonly isInEye: boolean;
  /** The points inside that no outer enemy stone touches, and so the most that it could make eyes of. */
  readonly room: number;
}

/** A group lives if this share of its stones does. Under the stones may give up more than half. */
const LIVING_SHARE = 1 / 3;
/** Capturing so many stones gives room for two eyes, whatever their shape. */
const LIVING_PRIZE = 8;
/** With more empty points than this, no search of ours comes to an end. */
const MAX_EMPTIES = 52;
/** A group that is not shut in has escaped once it is this many steps from where it stood. */
const RUNNING_STEPS = 2;
/** An enemy stone this near stops a crawl along the edge. */
const OVERHEAD = 3;
/** It is too open to read if more points than this lie at that distance. */
const WIDEST_WAY_OUT = 7;

/** The part of an open pocket that lies about one chain: its close friends, and the points within a short run. */
function nearPart(layout: Layout, chain: Chain, isAlone: boolean): { pocket: Pocket; exits: Point[] } {
  const { position } = layout;
  const { colour } = chain;
  const isPassable = (point: Point): boolean => !layout.isLink(opposite(colour), point);
  const chains = new Set([chain]);
  for (const { liberties } of isAlone ? [] : chains) {
    const touching = [...layout.chainsNear(liberties.filter(isPassable))];
    for (const friend of touching) if (friend.colour === colour) chains.add(friend);
  }
  const empties = new Set<Point>();
  let front = [...chains].flatMap(({ stones }) => stones);
  for (let steps = 0; steps <= RUNNING_STEPS; steps++) {
    if (steps > 0) for (const point of front) empties.add(point);
    const next = front.filter(isPassable).flatMap((point) => neighbours(position, point));
    front = [...new Set(next)].filter((point) => position.cells[point] === EMPTY && !empties.has(point));
  }
  // What lies further in than the run goes, and leads nowhere, is eye space.
  const beyond = piecesOf(
    position,
    (point) => position.cells[point] !== -colour && !empties.has(point) && isPassable(point),
  ).filter((piece) => piece.some((point) => front.includes(point)));
  const isPocket = (piece: readonly Point[]): boolean =>
    piece.length <= LARGEST_HOLE && piece.every((point) => position.cells[point] === EMPTY);
  for (const point of beyond.filter(isPocket).flat()) empties.add(point);
  for (const point of front) if (!isPassable(point)) empties.add(point);
  // A stone that an enemy can block at once, or that crawls under one, is not out yet.
  const enemies = stonesOf(position, opposite(colour));
  const isBarred = (point: Point): boolean =>
    [...neighbours(position, point), ...diagonals(position, point)].some((next) => enemies.includes(next)) ||
    (lineOf(position, point) <= 2 && enemies.some((enemy) => distance(position, enemy, point) <= OVERHEAD));
  const exits = front.filter((point) => !empties.has(point) && !isBarred(point));
  return { pocket: { colour, chains: [...chains], empties: [...empties], isOpen: false }, exits };
}

/** The mortal chains of a pocket's colour that it can reach inside the area without crossing an enemy stone. */
function membersOf(layout: Layout, { colour, chains }: Pocket, boundary: Boundary): Chain[] {
  const { position } = layout;
  const reached = new Set(chains.flatMap(({ stones }) => stones));
  for (const point of reached) {
    for (const next of neighbours(position, point))
      if (boundary.area.has(next) && position.cells[next] !== -colour) reached.add(next);
  }
  return [...boundary.mortal].filter((chain) => chain.colour === colour && reached.has(chain.stones[0]));
}

/** Whether the group would face the open board if this chain of the wall were gone. */
function isCutter(layout: Layout, cutter: Chain, member: Chain): boolean {
  const without = new Layout(withCells(layout.position, cutter.stones, EMPTY));
  const chain = without.chainAt(member.stones[0]);
  return chain !== undefined && without.pocketOf(chain).isOpen;
}

/**
 * The group that a stone belongs to, with the bounds of its fight, or null if it is too open to read. A caller
 * that knows more of the position than its shape shows may vouch for other chains as safe.
 */
export function enclose(
  layout: Layout,
  stone: Point,
  isSafe: (chain: Chain) => boolean = () => false,
): EnclosedGroup | null {
  const seed = layout.chainAt(stone);
  return seed ? groupFrom(layout, seed, isSafe, false) : null;
}

/** One chain of a group in the open, as a group of its own: the question is whether it can be cut off and taken. */
export const encloseAlone = (layout: Layout, chain: Chain): EnclosedGroup | null =>
  layout.pocketOf(chain).isOpen ? groupFrom(layout, chain, () => false, true) : null;

function groupFrom(
  layout: Layout,
  seed: Chain,
  isSafe: (chain: Chain) => boolean,
  isAlone: boolean,
): EnclosedGroup | null {
  const { position } = layout;
  const { colour } = seed;
  const whole = layout.pocketOf(seed);
  const { pocket, exits } = whole.isOpen ? nearPart(layout, seed, isAlone) : { pocket: whole, exits: [] };
  if (exits.length > WIDEST_WAY_OUT || pocket.empties.length > MAX_EMPTIES) return null;

  const boundary = new Boundary(layout, isSafe);
  for (const exit of exits) boundary.exits.add(exit);
  boundary.takeIn(pocket);
  const members = membersOf(layout, pocket, boundary);
  const inside = new Set(boundary.area);
  boundary.addMargin();
  boundary.addThinChains(inside);
  boundary.addStranded();

  const area = [...boundary.area].sort((a, b) => a - b);
  const beside = area.flatMap((point) => neighbours(position, point));
  const points = new Set([...area, ...beside.filter((point) => position.cells[point] === EMPTY)]);
  const empties = area.filter((point) => position.cells[point] === EMPTY);
  if (points.size > MAX_POINTS || empties.length > MAX_EMPTIES) return null;

  const need = Math.ceil(members.reduce((sum, chain) => sum + chain.stones.length, 0) * LIVING_SHARE);
  const touches = (chain: Chain, isFriend: (other: Chain) => boolean): boolean =>
    [...layout.chainsNear(chain.stones)].some((other) => other.colour === colour && isFriend(other));
  const walls = [...layout.chainsNear([...pocket.empties, ...members.flatMap(({ stones }) => stones)])];
  const isInEye =
    !whole.isOpen && walls.every((chain) => chain.colour === colour || boundary.mortal.has(chain));
  const rivals = [...boundary.mortal].filter(
    (chain) =>
      !isInEye &&
      chain.colour !== colour &&
      chain.stones.length > 1 &&
      touches(chain, (other) => members.includes(other) && other.stones.length >= need) &&
      (chain.stones.length >= LIVING_PRIZE || touches(chain, (other) => !boundary.area.has(other.stones[0]))),
  );
  const cutters = [...boundary.thin].filter(
    (chain) => chain.colour !== colour && !whole.isOpen && isCutter(layout, chain, seed),
  );
  const isInner = (chain: Chain): boolean => boundary.mortal.has(chain) && !rivals.includes(chain);
  const firstStones = (chains: readonly Chain[]): Point[] =>
    chains.map((chain) => chain.stones[0]).sort((a, b) => a - b);
  return {
    colour,
    targets: firstStones(members),
    enclosure: {
      area,
      attackersGround: boundary.groundOf(opposite(colour)),
      defendersGround: boundary.groundOf(colour),
      cutters: firstStones([...cutters, ...rivals]),
      isRace: rivals.length > 0,
      need,
    },
    members,
    rivals,
    isOpen: whole.isOpen,
    isInEye,
    room: pocket.empties.filter((point) => [...layout.chainsNear([point])].every(isInner)).length,
  };
}

/** The question of a group's life, with this side to play. */
export const questionOf = (
  { position }: Layout,
  { targets, enclosure }: EnclosedGroup,
  toPlay: Colour,
): LifeQuestion => ({
  position,
  toPlay,
  targets,
  enclosure,
});

/** Every group of a position that is shut in well enough to read, and is not alive beyond all doubt. */
export function groupsOf(layout: Layout): EnclosedGroup[] {
  const groups: EnclosedGroup[] = [];
  const taken = new Set<Chain>();
  for (const chain of layout.chains) {
    if (taken.has(chain) || layout.isImmortal(chain)) continue;
    const pocket = layout.pocketOf(chain);
    const group = enclose(layout, chain.stones[0]);
    for (const member of pocket.isOpen ? [] : pocket.chains) taken.add(member);
    if (group && !groups.some(({ targets }) => String(targets) === String(group.targets))) groups.push(group);
  }
  return groups;
}

/** The question of life for the group of a question's first target. Null if that is too open to read. */
export function lifeQuestion({ position, toPlay, targets }: Question): LifeQuestion | null {
  const layout = new Layout(position);
  const group = enclose(layout, targets[0]);
  return group && questionOf(layout, group, toPlay);
}
