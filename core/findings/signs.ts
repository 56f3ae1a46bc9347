import { allChains, chainAt, type Chain } from '../board/chain.ts';
import { opposite } from '../board/colour.ts';
import { PASS, type Point } from '../board/point.ts';
import type { ChainMeasure } from '../terrain/model/life.ts';
import { FULL } from '../terrain/model/terms.ts';
import { isThrown, prizeOf, type Fight, type FightReader } from './fights.ts';
import { appraise, stepsFrom, TRY_STEPS, withMove, type Game, type Turn } from './turns.ts';

// What speaks for a mistake or against it. `build/findings/fit.ts` weighs these signs by KataGo's labels.

/** A turn in its game. */
export interface Moment {
  readonly game: Game;
  readonly fights: FightReader;
  readonly turn: Turn;
}

/** A chain as it stood before a turn. */
export interface Subject extends Moment, Chain {}

type Signs<Item> = Readonly<Record<string, (item: Item) => number>>;

/** Each sign is rounded to hundredths, so that none depends on the order of a sum, or on the board's orientation. */
export const readSigns = <Item>(signs: Signs<Item>, item: Item): number[] =>
  Object.values(signs).map((sign) => Math.round(FULL * sign(item)));

const each = <Item, Key extends string | number>(
  name: string,
  keys: readonly Key[],
  sign: (item: Item, key: Key) => number,
): Signs<Item> => Object.fromEntries(keys.map((key) => [`${name} ${key}`, (item: Item) => sign(item, key)]));

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, i) => from + i);
export const overlaps = (a: readonly Point[], b: readonly Point[]): boolean =>
  a.some((point) => b.includes(point));

/** Further from a turn than this, the terrain is asked only at every so many moves, which keeps a glance short. */
export const STRIDE = 8;
/** More moves than any game has: what is asked so far ahead is the end. */
const END = 9000;
/** No distance counts for more steps than this. */
const FAR = 12;

function indexAt({ turn }: Moment, moves: number): number {
  const index = turn.number - 1 + moves;
  return Math.abs(moves) > STRIDE ? STRIDE * Math.round(index / STRIDE) : index;
}

const turnAt = ({ game, turn }: Moment, moves: number): Turn | undefined =>
  turn.number + moves > 0 ? game.turns.at(turn.number - 1 + moves) : undefined;

/** How far the turn so many moves on was played from some points. */
export function stepsAt(moment: Moment, moves: number, points: readonly Point[]): number {
  const other = turnAt(moment, moves);
  return other ? Math.min(FAR, stepsFrom(other, points)) : FAR;
}

/** How far some stones' points are the player's, so many moves on. */
const holdAt = (item: Subject, moves: number): number =>
  item.game.holdAt(indexAt(item, moves), item.turn.colour, item.stones);

const leadAt = (moment: Moment, moves: number): number =>
  moment.turn.colour * moment.game.appraisalAt(indexAt(moment, moves)).lead;

const fightsAt = ({ fights, turn }: Moment, moves: number): readonly Fight[] =>
  fights.at(turn.number - 1 + moves);

const byStake = ({ fights }: Moment, some: readonly Fight[]): Fight[] =>
  some.toSorted((a, b) => fights.stakeOf(b).points - fights.stakeOf(a).points);

const largestStake = ({ fights }: Moment, some: readonly Fight[]): number =>
  Math.max(0, ...some.map((fight) => fights.stakeOf(fight).points));

/** The largest of some fights that was thrown, or else the largest that is open. */
export const chiefOf = (moment: Moment, some: readonly Fight[]): Fight | undefined =>
  byStake(moment, some).find(isThrown) ?? byStake(moment, some).at(0);

/** The fights with which some stones change hands. */
export const fightsOver = (moment: Moment, stones: readonly Point[], moves = 0): Fight[] =>
  fightsAt(moment, moves).filter(
    (fight) => overlaps(stones, fight.stones) || overlaps(stones, moment.fights.stakeOf(fight).turned),
  );

/** For how many turns on end, up to a stride, some stones are fought over before a turn or after it. */
function turnsOpen(moment: Moment, stones: readonly Point[], direction: 1 | -1): number {
  let moves = 0;
  while (moves < STRIDE && fightsOver(moment, stones, (moves + 1) * direction).length > 0) moves++;
  return moves;
}

/** The stake of the largest fight that was open before the move, and that the move closed. */
export function stakeSettled(moment: Moment): number {
  const [then, now] = [-1, 0].map((moves) => fightsAt(moment, moves).filter(isThrown));
  return largestStake(
    moment,
    then.filter(({ stones }) => !now.some((fight) => overlaps(fight.stones, stones))),
  );
}

export const isInKo = (moment: Moment): boolean =>
  range(-2, 2).some((moves) => turnAt(moment, moves)?.after.ko);

/**
 * What a move cost in a fight, by the terrain: the player's lead after the right move, once the opponent has taken the
 * point played, less that after the move and its refutation.
 */
export function regretOf(fight: Fight): number {
  const { colour, point, before, after } = fight.turn;
  const isOwn = fight.owner === colour;
  const [answer, refutation] = isOwn ? [fight.defence, fight.attack] : [fight.attack, fight.defence];
  const prize = prizeOf(fight);
  const right = withMove(withMove(before, colour, answer.move), opposite(colour), point);
  const wrong = withMove(after, opposite(colour), refutation.move);
  return colour * (appraise(right, isOwn ? [] : prize).lead - appraise(wrong, isOwn ? prize : []).lead);
}

/** The instinct's chance of a move at some points, for the turn so many moves on. Nought where there is no turn. */
function urgeAt(moment: Moment, moves: number, points: readonly Point[]): number {
  const other = turnAt(moment, moves);
  const chances = other ? moment.game.instinctAt(other.number - 1) : [];
  return sum(points.map((point) => chances[point] ?? 0));
}

/** The instinct gives no move less than this chance of being right. */
const LEAST_URGE = 1e-4;

/** How natural the turn so many moves on looks, as the logarithm of its chance. */
const naturalAt = (moment: Moment, moves: number): number =>
  Math.log(LEAST_URGE + urgeAt(moment, moves, [turnAt(moment, moves)?.point ?? PASS]));

/** A chain whose owner is this sure, all through the moves round a turn, is not asked about. */
const SURE = { hold: 0.75, moves: [-4, 0, 1, 2, 4, 8, 16, 32] };

/** The chains whose fate a turn may have changed. */
export const subjectsOf = (moment: Moment): Subject[] =>
  allChains(moment.turn.before)
    .map((chain) => ({ ...moment, ...chain }))
    .filter((item) => {
      const holds = SURE.moves.map((moves) => holdAt(item, moves));
      const isSure = Math.min(...holds) >= SURE.hold || Math.max(...holds) <= -SURE.hold;
      return !isSure || fightsOver(item, item.stones).length > 0;
    });

const MEASURES = [
  ...['tactics', 'prey', 'cuts', 'line', 'race', 'sealed', 'confinement', 'weakestEnemy', 'rivalEyes'],
  ...['unitStones', 'unitLiberties', 'groupStones', 'groupRoom', 'groupEyes', 'groupLife', 'groupEnemyLife'],
  ...['domainRoom', 'domainEyes', 'climate'],
] as const satisfies readonly ChainMeasure[];

function measureAt(item: Subject, moves: number, name: ChainMeasure): number {
  const { measures, chainOf } = item.game.appraisalAt(indexAt(item, moves));
  return measures[name][chainOf[item.stones[0]]] ?? 0;
}

const filled = ({ turn: { before } }: Moment): number =>
  before.cells.filter(Boolean).length / before.cells.length;
const meanHold = (item: Subject, moves: readonly number[]): number =>
  sum(moves.map((one) => holdAt(item, one))) / moves.length;
const bestHold = (item: Subject): number => Math.max(...range(-2, 0).map((moves) => holdAt(item, moves)));
const movesBeside = (item: Subject, moves: readonly number[]): number =>
  moves.filter((one) => stepsAt(item, one, item.stones) <= TRY_STEPS).length;

/** The signs that a turn lost a chain, or let it off. */
export const CHAIN_SIGNS: Signs<Subject> = {
  isOwn: ({ colour, turn }) => Number(colour === turn.colour),
  stones: ({ stones }) => stones.length,
  liberties: ({ liberties }) => liberties.length,
  libertiesGained: ({ turn, stones, liberties }) =>
    (chainAt(turn.after, stones[0])?.liberties.length ?? 0) - liberties.length,
  filled,
  ...each('terrain', MEASURES, (item: Subject, name) => measureAt(item, 0, name)),
  ...each('next', ['tactics', 'race', 'groupRoom', 'groupEyes'] as const, (item: Subject, name) =>
    measureAt(item, 1, name),
  ),
  // The game itself shows what became of the stones.
  ...each('hold', [-8, -2, -1, 0, 1, 2, 4, 8, 16, 32, END], holdAt),
  ...each('slide', [1, 2, 4], (item: Subject, moves) => holdAt(item, 0) - holdAt(item, moves)),
  lastingSlide: (item) => bestHold(item) - meanHold(item, [4, 6, 8, 16]),
  laterSlide: (item) => meanHold(item, [1, 2]) - meanHold(item, [8, 16, 32]),
  earlierSlide: (item) => meanHold(item, [-8, -4]) - meanHold(item, [-1, 0]),
  ...each('steps', range(-2, 3), (item: Subject, moves) => stepsAt(item, moves, item.stones)),
  movesBefore: (item) => movesBeside(item, range(-10, -1)),
  movesAfter: (item) => movesBeside(item, range(1, 10)),
  // What the reader saw.
  isRead: (item) => Number(fightsAt(item, 0).some(({ stones }) => overlaps(stones, item.stones))),
  open: (item) => largestStake(item, fightsOver(item, item.stones)),
  ...each('thrown', range(-2, 2), (item: Subject, moves) =>
    largestStake(item, fightsOver(item, item.stones, moves).filter(isThrown)),
  ),
  ...each('stood', [-1, 1] as const, (item: Subject, direction) => turnsOpen(item, item.stones, direction)),
  // What a strong player would have looked at.
  ...each('urge', [0, 1], (item: Subject, moves) => urgeAt(item, moves, item.liberties)),
  ...each('natural', [0, 1], naturalAt),
};

/** A fight for fewer points is not worth the time that its regret takes to weigh. */
const LEAST_WEIGHED = 6;

function ofChief(moment: Moment, sign: (fight: Fight) => number): number {
  const chief = chiefOf(moment, fightsAt(moment, 0));
  return chief && moment.fights.stakeOf(chief).points >= LEAST_WEIGHED ? sign(chief) : 0;
}

/** The signs that a turn was a mistake, whichever chains it was about. */
export const MOVE_SIGNS: Signs<Moment> = {
  points: ({ turn }) => turn.before.cells.length,
  filled,
  movesLeft: ({ game, turn }) => Math.min(4 * STRIDE, game.turns.length - turn.number),
  ...each('captured', [0, 1], (moment: Moment, moves) => turnAt(moment, moves)?.captured ?? 0),
  isInKo: (moment) => Number(isInKo(moment)),
  ...each('steps', [-2, -1, 1, 2], (moment: Moment, moves) => stepsAt(moment, moves, [moment.turn.point])),
  lead: (moment) => leadAt(moment, 0),
  ...each(
    'gain',
    [-2, -1, 1, 2, 4, 8, 16, END],
    (moment: Moment, moves) => leadAt(moment, moves) - leadAt(moment, 0),
  ),
  doubt: (moment) =>
    sum(moment.game.appraisalAt(indexAt(moment, 0)).ownership.map((owner) => FULL - Math.abs(owner))) / FULL,
  open: (moment) => largestStake(moment, fightsAt(moment, 0)),
  ...each('thrown', range(-2, 2), (moment: Moment, moves) =>
    largestStake(moment, fightsAt(moment, moves).filter(isThrown)),
  ),
  secondThrown: (moment) =>
    largestStake(moment, byStake(moment, fightsAt(moment, 0).filter(isThrown)).slice(1)),
  settled: stakeSettled,
  regret: (moment) => ofChief(moment, regretOf),
  prospects: (moment) => ofChief(moment, (fight) => moment.fights.stakeOf(fight).prospects),
  isOwnFight: (moment) => ofChief(moment, ({ owner }) => owner * moment.turn.colour),
  ...each('stood', [-1, 1] as const, (moment: Moment, direction) =>
    ofChief(moment, ({ stones }) => turnsOpen(moment, stones, direction)),
  ),
  answerUrge: (moment) =>
    ofChief(moment, ({ owner, attack, defence }) =>
      urgeAt(moment, 0, [(owner === moment.turn.colour ? defence : attack).move ?? PASS]),
    ),
  ...each('natural', range(-1, 2), naturalAt),
  strongestUrge: ({ game, turn }) => Math.max(...game.instinctAt(turn.number - 1)),
  /** The opponent's next move was there for the player to take. */
  replyUrge: (moment) => urgeAt(moment, 0, [turnAt(moment, 1)?.point ?? PASS]),
};

/** How much of a chain a turn is thought to have lost, from 0 to 1. */
export interface Risk {
  readonly stones: readonly Point[];
  readonly isOwn: boolean;
  readonly share: number;
}

export const stonesAtRisk = (risks: readonly Risk[]): number =>
  sum(risks.map(({ stones, share }) => stones.length * share));

/** The signs that the chains' risks give of a turn. `risksAt` has those of the turn so many moves on. */
export const RISK_SIGNS: Signs<(moves: number) => readonly Risk[]> = {
  ...each('risk', range(-2, 2), (risksAt: (moves: number) => readonly Risk[], moves) =>
    stonesAtRisk(risksAt(moves)),
  ),
  ownRisk: (risksAt) => stonesAtRisk(risksAt(0).filter(({ isOwn }) => isOwn)),
  enemyRisk: (risksAt) => stonesAtRisk(risksAt(0).filter(({ isOwn }) => !isOwn)),
  largestRisk: (risksAt) => Math.max(0, ...risksAt(0).map((risk) => stonesAtRisk([risk]))),
  largestShare: (risksAt) => 10 * Math.max(0, ...risksAt(0).map(({ share }) => share)),
  shares: (risksAt) => sum(risksAt(0).map(({ share }) => share)),
};
