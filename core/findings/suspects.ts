import { chainAt } from '../board/chain.ts';
import { neighbours, PASS, type Point } from '../board/point.ts';
import { FightReader, isThrown, type Fight } from './fights.ts';
import { verdictOf, type Forest } from './forest.ts';
import {
  CHAIN_SIGNS,
  chiefOf,
  fightsOver,
  isInKo,
  MOVE_SIGNS,
  readSigns,
  regretOf,
  RISK_SIGNS,
  stakeSettled,
  stepsAt,
  stonesAtRisk,
  subjectsOf,
  type Moment,
  type Risk,
} from './signs.ts';
import { isSparse, TRY_STEPS, type Game, type Turn } from './turns.ts';
import WEIGHTS from './weights.json' with { type: 'json' };

/** A move that may have thrown stones away. */
export interface Suspect {
  readonly turn: Turn;
  /** What the reader saw at the move. Null where only the other signs point to it. */
  readonly fight: Fight | null;
  /** The stones, of either colour, that change hands. */
  readonly stones: readonly Point[];
  /** About how many points it cost, if it was a mistake. */
  readonly stake: number;
  /** How far KataGo would agree that this very move lost a fight, from 0 to 1. */
  readonly strength: number;
  /** Anyone can see it, so it needs no strength. */
  readonly isPlain: boolean;
}

/** They tell what share of each chain a move lost, whether it was a mistake, and what such a mistake costs. */
export const FORESTS = WEIGHTS as Readonly<Record<'chains' | 'moves' | 'losses', Forest>>;
/** The loss, in points, for which the forest of losses says a half. */
export const MIDDLING_LOSS = 15;
/** A move that puts fewer stones than this at risk is not weighed further. */
export const LEAST_RISK = 0.25;
/** A chain changes hands with the one most at risk if its share is this part of that one's. */
const KINDRED_SHARE = 0.5;

/** What anyone can see is lost: so many stones in atari, or so many on a sparse board. */
const PLAIN = { inAtari: 4, onSparseBoard: 3 };
/** By area, a stone that is taken is a point lost and a point won. */
export const POINTS_A_STONE = 2;

/** Whether the move was played away from some stones, beside the next move or the last. */
const isExchange = (moment: Moment, stones: readonly Point[]): boolean =>
  stepsAt(moment, 0, stones) > TRY_STEPS &&
  [-1, 1].some((other) => stepsAt(moment, other, [moment.turn.point]) <= TRY_STEPS);

/** The least that a plain miss is worth. Zero if the fight is not one, or the move had a reason. */
function plainStake(moment: Moment, fight: Fight): number {
  const { before, point } = moment.turn;
  if (!isThrown(fight) || isExchange(moment, fight.stones)) return 0;
  const isInAtari = chainAt(before, fight.targets[0])?.liberties.length === 1;
  // A double atari breaks through, which is worth a stone more than its two.
  const count = fight.stones.length + fight.targets.length - 1;
  if (count < (isSparse(before) ? PLAIN.onSparseBoard : isInAtari ? PLAIN.inAtari : Infinity)) return 0;
  const stake = POINTS_A_STONE * count;
  const { points, prospects } = moment.fights.stakeOf(fight);
  // The terrain of a sparse board makes too much of a move in the open. Any other must have cost half the stake.
  const isWorthIt = isSparse(before)
    ? regretOf(fight) >= stake / 2 || neighbours(before, point).every((next) => !before.cells[next])
    : prospects > 0 && regretOf(fight) > 0;
  return isWorthIt && stakeSettled(moment) < Math.max(stake, points) ? stake : 0;
}

/** Weighs the turns of a game. It is quickest if they are taken in order. */
export class SuspectFinder {
  readonly #game: Game;
  readonly #fights: FightReader;
  readonly #risks: (readonly Risk[])[] = [];

  constructor(game: Game) {
    this.#game = game;
    this.#fights = new FightReader(game);
  }

  at(index: number): Suspect[] {
    const moment = this.#momentAt(index);
    // A ko's threats are played to be ignored.
    if (!moment || isInKo(moment)) return [];
    const { turn, fights } = moment;
    const risks = this.#risksAt(index);
    const plain = fights
      .at(index)
      .map((fight) => ({ fight, least: plainStake(moment, fight) }))
      .filter(({ least }) => least > 0);
    if (plain.length === 0 && stonesAtRisk(risks) < LEAST_RISK) return [];
    const signs = [
      ...readSigns(MOVE_SIGNS, moment),
      ...readSigns(RISK_SIGNS, (moves) => this.#risksAt(index + moves)),
    ];
    const [strength, loss] = [FORESTS.moves, FORESTS.losses].map((forest) => verdictOf(forest, signs));
    const stake = Math.round((MIDDLING_LOSS * loss) / (1 - loss));
    if (plain.length > 0)
      return plain.map(({ fight, least }) => {
        const stones = [...new Set([...fight.stones, ...fights.stakeOf(fight).turned])];
        return { turn, fight, stones, stake: Math.max(stake, least), strength, isPlain: true };
      });
    const [worst] = risks.toSorted((a, b) => stonesAtRisk([b]) - stonesAtRisk([a]));
    const stones = risks
      .filter(({ share }) => share >= KINDRED_SHARE * worst.share)
      .flatMap((risk) => risk.stones);
    const fight = chiefOf(moment, fightsOver(moment, worst.stones)) ?? null;
    return [{ turn, fight, stones, stake, strength, isPlain: false }];
  }

  /** Null where nothing can be blamed. Passes close a game, and what is left on the board then is for the count. */
  #momentAt(index: number): Moment | null {
    const turn = index < 0 ? undefined : this.#game.turns.at(index);
    return turn?.isLegal && turn.point !== PASS ? { game: this.#game, fights: this.#fights, turn } : null;
  }

  #risksAt(index: number): readonly Risk[] {
    const moment = this.#momentAt(index);
    if (!moment) return [];
    return (this.#risks[index] ??= subjectsOf(moment).map((subject) => ({
      stones: subject.stones,
      isOwn: subject.colour === moment.turn.colour,
      share: verdictOf(FORESTS.chains, readSigns(CHAIN_SIGNS, subject)),
    })));
  }
}
