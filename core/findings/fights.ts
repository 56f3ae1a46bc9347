import { chainsAt, type Chain } from '../board/chain.ts';
import { opposite, type Colour } from '../board/colour.ts';
import { neighbours, PASS, type Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { enclose, questionOf } from '../reader/life/enclose.ts';
import { Layout } from '../reader/life/layout.ts';
import { LifeReader, type Outcome } from '../reader/life/reader.ts';
import { goalOf, successOf, type Question } from '../reader/question.ts';
import { questionAfter, read, SAFE_LIBERTIES, type Purpose } from '../reader/reader.ts';
import { directDefences } from '../reader/replies.ts';
import { appraise, holdOf, stonesTurned, withMove, type Game, type Turn } from './turns.ts';

/** How one side comes out of a fight if it moves first. */
interface Chance {
  readonly outcome: Outcome;
  readonly move: Point | null;
}

/** Stones that were not shown to be safe at a turn, read for each side: the player before it, the opponent after. */
export interface Fight {
  readonly turn: Turn;
  readonly goal: 'capture' | 'life';
  readonly owner: Colour;
  /** One stone of each chain that was asked about. */
  readonly targets: readonly Point[];
  readonly stones: readonly Point[];
  readonly attack: Chance;
  readonly defence: Chance;
}

const UNKNOWN: Chance = { outcome: 'unknown', move: null };

/** A group of fewer stones is given up without a thought, unless it can be caught outright. */
const FEWEST_IN_GROUP = 3;
/** A group with more room than this is seldom read out in the time that a whole game's groups can have. */
const MOST_EMPTIES = { inPocket: 13, inArea: 18 };
/** A group is not read if the terrain has it this dead at each of these moves before and after. */
const LONG_DEAD = -0.9;
const AROUND = [-12, -8, -4, 0, 4, 8, 12];
/** A reading is kept until something changes within this many steps of its stones. */
const NEAR_STEPS = 2;
/** Of the plain defences, those with the most liberties are tried before the search is. */
const DIRECT_DEFENCES = 3;

function pointsNear(position: Position, points: readonly Point[]): Point[] {
  const reached = new Set(points);
  for (let step = 0; step < NEAR_STEPS; step++) {
    for (const point of [...reached]) for (const next of neighbours(position, point)) reached.add(next);
  }
  return [...reached];
}

/** The stones on some points, and how short of liberties each is. */
const lookOf = (layout: Layout, points: readonly Point[]): string =>
  points
    .map((point) => {
      const chain = layout.chainAt(point);
      return chain ? chain.colour * Math.min(SAFE_LIBERTIES, chain.liberties.length) : 0;
    })
    .join('');

/** Keeps each answer for as long as the points that it depends on look the same. A mark is proved afresh. */
class Memory<Answer> {
  readonly #known = new Map<string, { points: readonly Point[]; look: string; answer: Answer }>();

  recall(layout: Layout, key: string, ask: () => [Answer, stones: readonly Point[]]): Answer {
    const known = this.#known.get(key);
    if (known && known.look === lookOf(layout, known.points)) return known.answer;
    const [answer, stones] = ask();
    const points = pointsNear(layout.position, stones);
    this.#known.set(key, { points, look: lookOf(layout, points), answer });
    return answer;
  }
}

const purposeFor = ({ length }: readonly Point[]): Purpose =>
  length > 2 ? 'scan-group' : length > 1 ? 'scan-pair' : 'scan-stone';

function readCapture(question: Question, purpose: Purpose): Chance {
  const goal = goalOf(question);
  // An extension or a capture that works is the defence that a player would choose, and is soon read.
  const direct = (goal === 'escape' ? directDefences(question).slice(0, DIRECT_DEFENCES) : []).find(
    ({ point }) => {
      const next = questionAfter(question, point);
      return next !== null && read(next, purpose).verdict === 'escapes';
    },
  );
  if (direct) return { outcome: 'win', move: direct.point };
  const { verdict, move } = read(question, purpose);
  if (verdict === 'ko' || verdict === 'unknown') return { outcome: verdict, move };
  return { outcome: verdict === successOf(goal) ? 'win' : 'loss', move };
}

/** The pairs of chains that one move would put in atari together. */
function doubleAtaris(chains: readonly Chain[]): Chain[][] {
  const short = chains.filter(({ liberties }) => liberties.length === 2);
  const isPair = (a: Chain, b: Chain): boolean =>
    a.colour === b.colour && a.liberties.filter((liberty) => b.liberties.includes(liberty)).length === 1;
  return short.flatMap((one, i) =>
    short.slice(i + 1).flatMap((other) => (isPair(one, other) ? [[one, other]] : [])),
  );
}

interface Stake {
  /** The difference in the count between the stones' living and their dying, with the groups that they cut. */
  readonly points: number;
  /** The stones, of either colour, that change hands with the fight. */
  readonly turned: readonly Point[];
  /** How far the stones are their owner's once they have been defended, from 1 to -1. */
  readonly prospects: number;
}

/** The stones that a successful attack takes. In a double atari the defender gives up the smaller chain. */
export function prizeOf({ turn, goal, targets, stones }: Fight): readonly Point[] {
  if (goal !== 'capture') return stones;
  return chainsAt(turn.before, targets).toSorted((a, b) => a.stones.length - b.stones.length)[0].stones;
}

function weighStake(fight: Fight): Stake {
  const { turn, goal, owner, attack, defence } = fight;
  const { before } = turn;
  const prize = prizeOf(fight);
  // Stones that escape capture may still die, so only a proof of life vouches for them.
  const saved = appraise(withMove(before, owner, defence.move), goal === 'capture' ? [] : prize, false);
  const taken = appraise(withMove(before, opposite(owner), attack.move), prize);
  return {
    points: owner * (saved.lead - taken.lead),
    turned: stonesTurned(before, owner, saved, taken),
    prospects: holdOf(saved, owner, prize),
  };
}

/** Whether the fight went to whoever moved next, both before the turn and after it. */
export const isThrown = ({ attack, defence }: Fight): boolean =>
  attack.outcome === 'win' && defence.outcome === 'win';

/** One side wins by moving first, and the other is not known to lose. What is `unknown` counts for larger chains. */
function isOpen({ attack, defence, stones }: Fight): boolean {
  const isLarge = stones.length > FEWEST_IN_GROUP;
  if (attack.outcome === 'win') return defence.outcome === 'win' || (isLarge && defence.outcome !== 'loss');
  return defence.outcome === 'win' && (isLarge || attack.outcome === 'ko');
}

type GroupReading = Chance & Pick<Fight, 'stones'>;

/** Null for a group that is too small to matter, or too roomy to read. */
function readGroup(layout: Layout, seed: Point, toPlay: Colour): GroupReading | null {
  const { cells } = layout.position;
  const group = enclose(layout, seed);
  const stones = group?.members.flatMap((chain) => chain.stones) ?? [];
  if (!group || stones.length < FEWEST_IN_GROUP) return null;
  if (group.enclosure.area.filter((point) => !cells[point]).length > MOST_EMPTIES.inArea) return null;
  const reader = new LifeReader(questionOf(layout, group, toPlay), 'quick');
  const outcome = reader.outcome('scan-group');
  const move = outcome === 'win' ? (reader.settle(reader.threats(false))?.move ?? null) : null;
  return { outcome, move, stones };
}

/** Reads the fights of a game's turns. It is quickest if they are taken in order. */
export class FightReader {
  readonly #game: Game;
  readonly #fights: (readonly Fight[])[] = [];
  readonly #chances = new Memory<Chance>();
  readonly #groups = new Memory<GroupReading | null>();
  readonly #stakes = new Map<Chance, Map<Chance, Stake>>();
  readonly #layouts = new WeakMap<Position, Layout>();

  constructor(game: Game) {
    this.#game = game;
  }

  /** The fights that are open at a turn. There are none beyond either end of the game. */
  at(index: number): readonly Fight[] {
    const turn = index < 0 ? undefined : this.#game.turns.at(index);
    return turn ? (this.#fights[index] ??= this.#read(turn)) : [];
  }

  /** A fight that has stood undisturbed keeps the stake that it had at first. */
  stakeOf(fight: Fight): Stake {
    const known = this.#stakes.get(fight.attack) ?? new Map<Chance, Stake>();
    const stake = known.get(fight.defence) ?? weighStake(fight);
    this.#stakes.set(fight.attack, known.set(fight.defence, stake));
    return stake;
  }

  #read(turn: Turn): Fight[] {
    const layouts = [turn.before, turn.after].map((position) => {
      const layout = this.#layouts.get(position) ?? new Layout(position);
      this.#layouts.set(position, layout);
      return layout;
    });
    // A record can set up a chain with no liberty, and such a position cannot be read.
    const breathes = ({ chains }: Layout): boolean => chains.every(({ liberties }) => liberties.length > 0);
    if (!turn.isLegal || !layouts.every(breathes)) return [];
    const layoutFor = (toPlay: Colour): Layout => layouts[toPlay === turn.colour ? 0 : 1];
    const chains = layouts[0].chains.filter(({ colour, stones }) => turn.after.cells[stones[0]] === colour);
    const fightsFor = (subjects: readonly Chain[][]): Fight[] =>
      subjects.flatMap((subject) => this.#captureFight(turn, subject, layoutFor) ?? []);
    const { chainOf, measures } = this.#game.appraisalAt(turn.number - 1);
    const pressed = chains.filter(
      ({ stones, liberties }) =>
        liberties.length <= stones.length + 1 && (stones.length > 1 || measures.cuts[chainOf[stones[0]]] > 1),
    );
    const singles = fightsFor(pressed.map((chain) => [chain]));
    const safe = chains.filter(({ stones }) => !singles.some(({ targets }) => targets[0] === stones[0]));
    const fights = [
      ...singles,
      ...fightsFor(doubleAtaris(safe)),
      ...this.#lifeFights(turn, chains, layoutFor),
    ];
    return fights.filter(isOpen);
  }

  #captureFight(turn: Turn, chains: readonly Chain[], layoutFor: (toPlay: Colour) => Layout): Fight | null {
    const owner = chains[0].colour;
    const targets = chains.map(({ stones }) => stones[0]);
    const stones = chains.flatMap((chain) => chain.stones);
    const chanceOf = (toPlay: Colour): Chance => {
      const layout = layoutFor(toPlay);
      const { position } = layout;
      const now = targets.flatMap((target) => layout.chainAt(target) ?? []);
      if (now.every(({ liberties }) => liberties.length >= SAFE_LIBERTIES))
        return { outcome: toPlay === owner ? 'win' : 'loss', move: PASS };
      return this.#chances.recall(layout, `${toPlay} ${targets.join()}`, () => [
        readCapture({ position, toPlay, targets }, purposeFor(stones)),
        now.flatMap((chain) => chain.stones),
      ]);
    };
    const attack = chanceOf(opposite(owner));
    if (attack.outcome === 'loss') return null;
    return { turn, goal: 'capture', owner, targets, stones, attack, defence: chanceOf(owner) };
  }

  #lifeFights(turn: Turn, chains: readonly Chain[], layoutFor: (toPlay: Colour) => Layout): Fight[] {
    const fights: Fight[] = [];
    const taken = new Set<Point>();
    for (const { colour: owner, stones } of chains.toSorted((a, b) => b.stones.length - a.stones.length)) {
      const [seed] = stones;
      const layout = layoutFor(opposite(owner));
      const chain = layout.chainAt(seed);
      if (!chain || stones.length === 1 || taken.has(seed)) continue;
      if (layout.pocketOf(chain).empties.length > MOST_EMPTIES.inPocket || layout.isOuter(chain)) continue;
      if (AROUND.every((moves) => this.#game.holdAt(turn.number + moves, owner, stones) < LONG_DEAD))
        continue;
      const attack = this.#readLife(layout, seed, opposite(owner));
      for (const stone of attack?.stones ?? []) taken.add(stone);
      if (attack?.outcome !== 'win' && attack?.outcome !== 'ko') continue;
      const defence = this.#readLife(layoutFor(owner), seed, owner) ?? UNKNOWN;
      const present = attack.stones.filter((stone) => turn.before.cells[stone] === owner);
      fights.push({ turn, goal: 'life', owner, targets: [seed], stones: present, attack, defence });
    }
    return fights;
  }

  #readLife(layout: Layout, seed: Point, toPlay: Colour): GroupReading | null {
    return this.#groups.recall(layout, `${toPlay} ${seed}`, () => {
      const reading = readGroup(layout, seed, toPlay);
      return [reading, reading?.stones ?? layout.chainAt(seed)?.stones ?? []];
    });
  }
}
