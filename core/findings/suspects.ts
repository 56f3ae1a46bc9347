import { chainAt } from '../board/chain.ts';
import { opposite } from '../board/colour.ts';
import { neighbours, PASS, type Point } from '../board/point.ts';
import { FULL } from '../terrain/model/terms.ts';
import { isThrown, prizeOf, type Fight, type FightReader } from './fights.ts';
import { appraise, isSparse, stepsFrom, TRY_STEPS, withMove, type Game, type Turn } from './turns.ts';
import WEIGHTS from './weights.json' with { type: 'json' };

/** A move that may have thrown stones away. */
export interface Suspect {
  readonly turn: Turn;
  /** What the reader saw at the move. Null where only the terrain's later course points to it. */
  readonly fight: Fight | null;
  /** The stones fought over, all of one colour. */
  readonly stones: readonly Point[];
  /** Those, and the others that change hands with them. */
  readonly turned: readonly Point[];
  /** The points that change hands. */
  readonly swing: number;
}

/** A fight for fewer points is given up for a move elsewhere all the time. */
export const LEAST_SWING = 14;
/** A slide of the terrain is from the better of these moves before a turn, to the mean of these after it. */
const SLIDE = { from: [-4, 0], to: [8, 12], leastDrop: 60, fewestPoints: 9, fewestStones: 3 };

/** The stones of the colour that has more of them, the player's if there is no telling. */
export function mainStones({ before, colour }: Turn, stones: readonly Point[]): Point[] {
  const own = stones.filter((stone) => before.cells[stone] === colour);
  return 2 * own.length >= stones.length ? own : stones.filter((stone) => !own.includes(stone));
}

/** The pieces of the board, with stones on them, that the player is about to lose. */
function slidesAt(game: Game, turn: Turn): Suspect[] {
  const { before, colour, number } = turn;
  const [from, to] = [SLIDE.from, SLIDE.to].map((moves) =>
    moves.map((each) => game.appraisalAt(number - 1 + each)),
  );
  const drops = before.cells.map((_, point) => {
    const [best, mean] = [
      Math.max(...from.map(({ ownership }) => colour * ownership[point])),
      to.reduce((sum, { ownership }) => sum + colour * ownership[point], 0) / to.length,
    ];
    return best - mean;
  });
  const left = new Set([...drops.keys()].filter((point) => drops[point] >= SLIDE.leastDrop));
  const slides: Suspect[] = [];
  for (const first of left) {
    const piece = new Set([first]);
    for (const point of piece)
      for (const next of neighbours(before, point)) if (left.delete(next)) piece.add(next);
    const turned = [...piece].filter((point) => before.cells[point]);
    if (piece.size < SLIDE.fewestPoints || turned.length < SLIDE.fewestStones) continue;
    const swing = [...piece].reduce((sum, point) => sum + drops[point], 0) / FULL;
    slides.push({ turn, fight: null, stones: mainStones(turn, turned), turned, swing });
  }
  return slides;
}

export function suspectsAt(game: Game, fights: FightReader, index: number): Suspect[] {
  const turn = game.turns[index];
  // Passes close a game, and what is left on the board then is for the count.
  if (!turn.isLegal || turn.point === PASS) return [];
  const read = fights.at(index).map((fight) => {
    const { points, turned } = fights.stakeOf(fight);
    const { stones } = fight;
    return { turn, fight, stones, turned: [...new Set([...stones, ...turned])], swing: points };
  });
  return [...read, ...slidesAt(game, turn)];
}

/**
 * What the move cost, by the terrain: the player's lead after the right move, once the opponent has taken the point
 * played, less that after the move and its refutation. Where the reader has no moves, the opponent's next is the key.
 */
export function regretOf({ turns }: Game, { turn, fight }: Suspect): number {
  const { colour, point, before, after, number } = turn;
  const next = turns.at(number)?.point ?? PASS;
  const isOwn = fight?.owner === colour;
  const [answer, refutation] = fight
    ? (isOwn ? [fight.defence, fight.attack] : [fight.attack, fight.defence]).map(({ move }) => move)
    : [next, next];
  const prize = fight ? prizeOf(fight) : [];
  const right = withMove(withMove(before, colour, answer), opposite(colour), point);
  const wrong = withMove(after, opposite(colour), refutation);
  return colour * (appraise(right, isOwn ? [] : prize).lead - appraise(wrong, isOwn ? prize : []).lead);
}

/** A suspect in its game. */
export interface Case extends Suspect {
  readonly game: Game;
  readonly fights: FightReader;
  readonly regret: number;
}

/** Points count in tens, and each further ten for less. */
const tens = (points: number): number => Math.asinh(points / 10);

const overlaps = (a: readonly Point[], b: readonly Point[]): boolean => a.some((point) => b.includes(point));

/** How far the turn so many moves on was played from some points. */
function stepsAt({ game, turn }: Case, moves: number, points: readonly Point[]): number {
  const other = turn.number + moves > 0 ? game.turns.at(turn.number - 1 + moves) : undefined;
  return other ? stepsFrom(other, points) : Infinity;
}

/** For how many turns on end, forwards or backwards, the fight is still open. */
function turnsOpen({ fights, fight, turn }: Case, direction: 1 | -1): number {
  const isOpenAt = (moves: number): boolean =>
    fights
      .at(turn.number - 1 + moves * direction)
      .some(({ stones }) => stones.includes(fight?.targets[0] ?? PASS));
  let moves = 0;
  while (isOpenAt(moves + 1)) moves++;
  return moves;
}

const largestStake = ({ fights }: Case, some: readonly Fight[]): number =>
  Math.max(0, ...some.map((fight) => fights.stakeOf(fight).points));

/** The stake of the largest fight that was open before the move, and that the move closed. */
function stakeSettled(item: Case): number {
  const [then, now] = [2, 1].map((back) => item.fights.at(item.turn.number - back).filter(isThrown));
  return largestStake(
    item,
    then.filter(({ stones }) => !now.some((fight) => overlaps(fight.stones, stones))),
  );
}

/** Whether the move was played away from the stones, beside the next move or the last. */
const isExchange = (item: Case, other: 1 | -1): boolean =>
  stepsAt(item, 0, item.stones) > TRY_STEPS && stepsAt(item, other, [item.turn.point]) <= TRY_STEPS;

const isInKo = ({ game, turn }: Case): boolean =>
  game.turns.slice(Math.max(0, turn.number - 3), turn.number + 2).some(({ after }) => after.ko);

/** The game has shown what became of some stones this many moves after their fight. */
const AFTERMATH = 8;

/** What speaks for a mistake or against it. `build/findings/fit.ts` weighs each rule by KataGo's labels. */
export const RULES = {
  base: () => 1,
  /** Only the terrain's course points to the move. */
  isSlide: ({ fight }) => Number(!fight),
  /** The reader saw the fight change hands, with no ko and nothing unknown. */
  isThrown: ({ fight }) => Number(fight !== null && isThrown(fight)),
  swing: ({ swing }) => tens(swing),
  regret: ({ regret }) => tens(regret),
  /** Stones of one's own are seldom lost on purpose. */
  isOwn: ({ turn, stones }) => Number(turn.before.cells[stones[0]] === turn.colour),
  /** What both players leave alone for long is often worth less than it looks. */
  stoodBefore: (item) => Math.log1p(turnsOpen(item, -1)),
  stoodAfter: (item) => Math.log1p(turnsOpen(item, 1)),
  /** Where other stones hang too, the position is sharp, and a slip is dear. */
  otherFights: (item) =>
    tens(
      largestStake(
        item,
        item.fights
          .at(item.turn.number - 1)
          .filter((fight) => isThrown(fight) && !overlaps(fight.stones, item.stones)),
      ),
    ),
  /** A move that wins another fight is a trade. */
  settled: (item) => tens(stakeSettled(item)),
  /** A ko's threats are played to be ignored. */
  isInKo: (item) => Number(isInKo(item)),
  /** The player had the stones after all, once the fight was over. */
  heldLater: (item) =>
    item.fight
      ? item.game.holdAt(item.turn.number - 1 + turnsOpen(item, 1) + AFTERMATH, item.turn.colour, item.turned)
      : 0,
  /** A slide starts at the move to which the opponent replied beside the stones, and shows in the lead. */
  slideIsPunished: (item) => (item.fight ? 0 : Math.max(0, TRY_STEPS + 1 - stepsAt(item, 1, item.stones))),
  slideInLead: ({ fight, game, turn: { colour, number } }) =>
    fight
      ? 0
      : tens(
          colour * (game.appraisalAt(number - 1).lead - game.appraisalAt(number - 1 + 2 * AFTERMATH).lead),
        ),
} satisfies Record<string, (item: Case) => number>;

const weights: Readonly<Record<string, number>> = WEIGHTS satisfies Record<keyof typeof RULES, number>;

/** The chance, by the rules, that KataGo would say that this very move threw away ten points and some stones. */
export function chanceOf(item: Case): number {
  const odds = Object.entries(RULES).reduce((sum, [name, rule]) => sum + weights[name] * rule(item), 0);
  return 1 / (1 + Math.exp(-odds));
}

/** What anyone can see is lost: so many stones in atari, or so many on a sparse board. */
const PLAIN = { inAtari: 4, onSparseBoard: 3 };
/** By area, a stone that is taken is a point lost and a point won. */
const POINTS_A_STONE = 2;

/** The least that a plain miss is worth. Zero if the suspect is not one, or the move had a reason. */
export function plainStake(item: Case): number {
  const { fight, fights, turn, stones, swing, regret } = item;
  if (!fight || !isThrown(fight) || isExchange(item, 1) || isExchange(item, -1) || isInKo(item)) return 0;
  const { before, point } = turn;
  const isInAtari = chainAt(before, fight.targets[0])?.liberties.length === 1;
  // A double atari breaks through, which is worth a stone more than its two.
  const count = stones.length + fight.targets.length - 1;
  if (count < (isSparse(before) ? PLAIN.onSparseBoard : isInAtari ? PLAIN.inAtari : Infinity)) return 0;
  const stake = POINTS_A_STONE * count;
  // The terrain of a sparse board makes too much of a move in the open. Any other must have cost half the stake.
  const isWorthIt = isSparse(before)
    ? regret >= stake / 2 || neighbours(before, point).every((next) => !before.cells[next])
    : regret > 0 && fights.stakeOf(fight).prospects > 0;
  return isWorthIt && stakeSettled(item) < Math.max(stake, swing) ? stake : 0;
}
