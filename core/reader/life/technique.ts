import { adjacentChains, chainAt, chainsAt, type Chain } from '../../board/chain.ts';
import { EMPTY, opposite, type Colour } from '../../board/colour.ts';
import { diagonals, lineOf, neighbours, PASS, type Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { play } from '../../board/rules.ts';
import { piecesOf } from '../../board/benson.ts';
import type { LifeQuestion, Status } from './question.ts';

export const LIFE_TAGS = [
  'vital-point',
  'hane',
  'throw-in',
  'false-eye',
  'shortage-of-liberties',
  'under-the-stones',
  'ko',
  'seki',
  'eye-against-no-eye',
  'approach-move',
] as const;
export type LifeTag = (typeof LIFE_TAGS)[number];

interface Turn {
  readonly colour: Colour;
  readonly point: Point;
  readonly before: Position;
  readonly after: Position;
  readonly captured: readonly Point[];
}

/** Playing back on fewer stones than this is an ordinary recapture. */
const FEWEST_UNDER = 3;
/** An eye in a race is no larger. */
const LARGEST_EYE = 6;

function turnsOf({ position, toPlay }: LifeQuestion, line: readonly Point[]): Turn[] {
  const turns: Turn[] = [];
  for (const [i, point] of line.entries()) {
    const before = turns.at(-1)?.after ?? position;
    const colour = i % 2 === 0 ? toPlay : opposite(toPlay);
    const played = play(before, colour, point);
    if (!played.legal) break;
    turns.push({ colour, point, before, after: played.position, captured: played.captured });
  }
  return turns;
}

const count = (position: Position, points: readonly Point[], cell: number): number =>
  points.filter((point) => position.cells[point] === cell).length;

/** A stone that bends round an enemy stone which its own friend touches, on the first or second line. */
function isHane({ before, colour, point }: Turn): boolean {
  const around = neighbours(before, point);
  if (lineOf(before, point) > 2 || count(before, around, colour) > 0 || count(before, around, -colour) !== 1)
    return false;
  const enemy = around.filter((next) => before.cells[next] === -colour);
  return diagonals(before, point).some(
    (corner) => before.cells[corner] === colour && neighbours(before, corner).includes(enemy[0]),
  );
}

function isThrowIn({ after, point, captured }: Turn): boolean {
  const chain = chainAt(after, point);
  return captured.length === 0 && chain?.stones.length === 1 && chain.liberties.length === 1;
}

/** A point in the midst of the eye space: no attacking stone of the wall is near it, and it has room on two sides. */
function isVitalPoint({ enclosure }: LifeQuestion, defender: Colour, { before, point }: Turn): boolean {
  const isWall = (next: Point): boolean => !enclosure.area.includes(next);
  const around = neighbours(before, point);
  const room = around.filter((next) => before.cells[next] !== defender);
  return (
    !around.some(isWall) && room.length >= 2 && !room.some((next) => neighbours(before, next).some(isWall))
  );
}

/** The points that look like the defender's eyes, all his stones around, but whose corners the attacker holds. */
export function falseEyes(position: Position, area: readonly Point[], defender: Colour): Point[] {
  return area.filter((point) => {
    const around = neighbours(position, point);
    if (position.cells[point] === defender || count(position, around, defender) < around.length) return false;
    const corners = diagonals(position, point);
    const held = corners.filter(
      (corner) =>
        position.cells[corner] === -defender &&
        chainAt(position, corner)?.stones.some((stone) => !area.includes(stone)),
    );
    return held.length >= (corners.length < 4 ? 1 : 2);
  });
}

/** Whether a chain with two liberties, put in atari at one, would have three by extending at the other. */
function runsFrom(position: Position, { colour, liberties }: Chain, point: Point): boolean {
  const [way] = liberties.filter((liberty) => liberty !== point);
  const played = play(position, colour, way);
  return played.legal && (chainAt(played.position, way)?.liberties.length ?? 0) > 3;
}

/**
 * Whether a side is kept from an atari on two stones or more that cannot run, or from a connection, because it
 * would put its own stones in atari.
 */
function isShortOfLiberties(position: Position, area: readonly Point[], colour: Colour): boolean {
  return area.some((point) => {
    const near = position.cells[point] === EMPTY ? chainsAt(position, neighbours(position, point)) : [];
    const isWanted = near.some((chain) =>
      chain.colour === colour
        ? chain.liberties.length === 1
        : chain.liberties.length === 2 && chain.stones.length > 1 && !runsFrom(position, chain, point),
    );
    const played = isWanted ? play(position, colour, point) : null;
    if (!played?.legal || played.captured.length > 0) return false;
    const chain = chainAt(played.position, point);
    return chain !== null && chain.liberties.length === 1 && chain.stones.length > 3;
  });
}

const isUnderTheStones = (turns: readonly Turn[], i: number): boolean =>
  i > 0 && turns[i - 1].captured.length >= FEWEST_UNDER && turns[i - 1].captured.includes(turns[i].point);

function hasEye(position: Position, chain: Chain): boolean {
  return piecesOf(position, (point) => position.cells[point] !== chain.colour).some(
    (piece) => piece.length <= LARGEST_EYE && piece.some((point) => chain.liberties.includes(point)),
  );
}

function raceTags({ targets, enclosure }: LifeQuestion, turns: readonly Turn[]): LifeTag[] {
  const { after, colour } = turns[0];
  const largest = (stones: readonly Point[]): Chain | undefined =>
    chainsAt(after, stones).sort((a, b) => b.stones.length - a.stones.length)[0];
  const racers = [largest(targets), largest(enclosure.cutters)];
  const own = racers.find((chain) => chain?.colour === colour);
  const other = racers.find((chain) => chain?.colour === -colour);
  if (!own || !other) return [];
  const approaches = turns.some(({ before, colour: mover, point, captured }, i) => {
    const next = turns.at(i + 2)?.point;
    const enemy = mover === colour ? other : own;
    const liberties = chainAt(before, enemy.stones[0])?.liberties ?? [];
    if (next === undefined || captured.length > 0 || liberties.includes(point) || !liberties.includes(next))
      return false;
    const direct = play(before, mover, next);
    const isRefused = !direct.legal || chainAt(direct.position, next)?.liberties.length === 1;
    return isRefused && !adjacentChains(before, enemy).every(({ liberties: { length } }) => length === 1);
  });
  return [
    ...(hasEye(after, own) && !hasEye(after, other) ? (['eye-against-no-eye'] as const) : []),
    ...(approaches ? (['approach-move'] as const) : []),
  ];
}

/** The techniques that a line shows from its winner's move at `from`, in the order of `LIFE_TAGS`. */
export function tagsOf(
  question: LifeQuestion,
  line: readonly Point[],
  status: Status | null,
  from = 0,
): LifeTag[] {
  const turns = turnsOf(question, line).filter(({ point }) => point !== PASS);
  const { area, isRace } = question.enclosure;
  const defender = question.position.cells[question.targets[0]] as Colour;
  const found = new Set<LifeTag>(status === 'ko' || status === 'seki' ? [status] : []);
  if (turns.length === 0) return [...found];
  const first = turns[Math.min(from, turns.length - 1)];
  const { colour } = first;
  const own = turns.flatMap((turn, i) => (turn.colour === colour && i >= from ? [i] : []));
  const end = turns[turns.length - 1].after;
  if (isHane(first) && !isThrowIn(first) && (isRace || !isVitalPoint(question, defender, first)))
    found.add('hane');
  else if (!isRace && isVitalPoint(question, defender, first)) found.add('vital-point');
  if (own.some((i) => isThrowIn(turns[i]) && !isUnderTheStones(turns, i))) found.add('throw-in');
  if (status === 'dead' && !isRace && falseEyes(end, area, defender).length > 0) found.add('false-eye');
  if (
    !isRace &&
    status !== 'seki' &&
    !found.has('false-eye') &&
    isShortOfLiberties(end, area, opposite(colour))
  )
    found.add('shortage-of-liberties');
  // The attacker plays back into every big eye that he fills, which has no name.
  const isUnder = (i: number): boolean =>
    isUnderTheStones(turns, i) &&
    chainsAt(turns[i].after, neighbours(end, turns[i].point)).some(
      (chain) => chain.colour !== colour && chain.liberties.length === 1,
    );
  if (own.some(isUnder)) found.add('under-the-stones');
  if (isRace) for (const tag of raceTags(question, turns.slice(turns.indexOf(first)))) found.add(tag);
  return LIFE_TAGS.filter((tag) => found.has(tag));
}
