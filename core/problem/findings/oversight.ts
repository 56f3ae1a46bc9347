import { chainsAt, type Chain } from '../../board/chain.ts';
import { opposite } from '../../board/colour.ts';
import { distance, lineOf } from '../../board/point.ts';
import type { Chance, Spell } from './chances.ts';
import { isForcing } from './excuses.ts';
import type { Game } from './game.ts';
import { beliefIn, outlookOf, withMove } from './outlook.ts';
import { isSparse } from './prospects.ts';
import { fightsStarted, fightsWon, leadIfRight, leadIfWrong, leadInGame } from './regret.ts';
import { stonesSwung, type Stake } from './stake.ts';
import { MANY_STONES, weightOf, type Quarry } from './status.ts';

/** A move this near some stones is a try at their fight. */
const TRY_STEPS = 2;
/** A fight that is over within this many moves was urgent to both players. */
const URGENT_MOVES = 4;

/**
 * The points, by area, that a miss must have cost, for one stone, for two, and so on. The fewer the stones, the
 * more of their stake is the terrain's guess, and the more often a strong player gives them up.
 */
const LEAST_REGRET = {
  /** The player tried at the fight, and misread it. */
  misread: [20, 12, 0, -3, -3],
  /** The player went elsewhere, and the opponent took the chance at once. */
  punished: [28, 16, 9, 4, 0],
  /** Both left it alone for a while, and may have known better. */
  lingering: [Infinity, Infinity, 12, 8, 4],
};
/** A forcing move is meant to be answered, and the answer is a miss only if it cost this much of the stake. */
const LEAST_SHARE_FOR_ANSWER = 0.5;
/** Many stones are never given up for a move that is worth less than the rest of their stake. */
const MOST_SHARE_REGRETTED = 0.75;
/** The stake for which one stone, two, or more are not left for an empty part of a sparse board. */
const LEAST_STAKE_ON_SPARSE_BOARD = {
  /** A ladder, a net or a snapback that was there to be played. */
  tesuji: [26, 6, 0],
  otherwise: [26, 15, 0],
};
/** So many stones are a real loss whatever the terrain says, unless the move was larger than any empty corner. */
const PLAIN = { stones: 5, leastRegret: -25 };
/** A miss costs its stake at most, and the stone that was played in vain. */
const WASTED_STONE = 2;

const forStones = (table: readonly number[], stones: number): number =>
  table[Math.min(stones, table.length) - 1];

const isInAtari = ({ chains }: Quarry): boolean => chains[0].liberties.length === 1;

/** Stones in atari need no reading, and are as hard to excuse as one more that does. */
const plainnessOf = (quarry: Quarry): number => weightOf(quarry) + Number(isInAtari(quarry));

export function isTry({ turns }: Game, { turn, quarry }: Chance): boolean {
  const { before, point } = turns[turn];
  return quarry.stones.some((stone) => distance(before, stone, point) <= TRY_STEPS);
}

/** Whether the opponent settled the fight with the very next move. */
export const isPunished = ({ end, loser }: Spell, { turn }: Chance): boolean =>
  loser !== null && end - turn <= 2;

function kindOf(game: Game, spell: Spell, chance: Chance): keyof typeof LEAST_REGRET {
  const { turn, quarry } = chance;
  const { colour, point } = game.turns[turn];
  const isUrgent = spell.end - spell.chances[0].turn <= URGENT_MOVES;
  if (!isPunished(spell, chance)) return 'lingering';
  if (quarry.chains.some(({ liberties }) => liberties.includes(point))) return 'misread';
  // A move beside one's own lone stone is as often a way to give it up.
  const isSacrifice = colour === quarry.colour && weightOf(quarry) === 1;
  if (isTry(game, chance) && !isSacrifice && (isUrgent || weightOf(quarry) >= MANY_STONES)) return 'misread';
  return isUrgent ? 'punished' : 'lingering';
}

function leastRegret(game: Game, spell: Spell, chance: Chance, { points, stonesBeyond }: Stake): number {
  const kind = kindOf(game, spell, chance);
  const weight = weightOf(chance.quarry);
  const least = forStones(LEAST_REGRET[kind], weight);
  if (weight < MANY_STONES) return least;
  // Where the players saw no groups hanging on a few stones, they are believed before the terrain.
  const isDoubtful = kind === 'lingering' && weight < PLAIN.stones && !isInAtari(chance.quarry);
  return isDoubtful && stonesBeyond.length > 1 ? Infinity : Math.min(least, points * MOST_SHARE_REGRETTED);
}

/** Whether the move went to an empty part of a sparse board. */
function isOpeningMove(game: Game, chance: Chance): boolean {
  const { colour, point, before } = game.turns[chance.turn];
  const enemies = before.cells.filter(
    (cell, near) => cell === -colour && distance(before, near, point) <= TRY_STEPS,
  );
  // Beside an enemy stone, a move may be worth a few stones, though never many.
  const mostEnemies = plainnessOf(chance.quarry) > MANY_STONES ? 1 : 0;
  return enemies.length <= mostEnemies && isSparse(before) && !isTry(game, chance);
}

/** The other stones whose fate the move took up: by a capture, an escape or a threat, or by the terrain. */
function stonesTakenUp(game: Game, chance: Chance): number {
  const { turn, quarry } = chance;
  const { colour, point, before } = game.turns[turn];
  const forestalled = beliefIn(withMove(outlookOf(before), opposite(colour), point));
  const swung = chainsAt(before, stonesSwung(before, colour, game.beliefAt(turn + 1), forestalled));
  // On a sparse board, any move changes the terrain's mind about stones that it has nothing to do with.
  const isConcerned = ({ stones }: Chain): boolean =>
    stones.length > 1 && stones.some((stone) => distance(before, stone, point) <= TRY_STEPS);
  const stones = [
    ...(isSparse(before) ? swung.filter(isConcerned) : swung).flatMap((chain) => chain.stones),
    ...[...fightsWon(game, chance), ...fightsStarted(game, chance)].flatMap((other) => other.quarry.stones),
  ];
  return new Set(stones.filter((stone) => !quarry.stones.includes(stone))).size;
}

/** What can be told without the terrain: a stone or two that both sides leave alone seldom matter. */
export function mayMatter(game: Game, spell: Spell, chance: Chance): boolean {
  const { turn, quarry } = chance;
  const { colour, before } = game.turns[turn];
  const weight = weightOf(quarry);
  if (weight >= MANY_STONES) return true;
  if (weight === 1 && lineOf(before, quarry.targets[0]) === 1 && isSparse(before)) return false;
  if (kindOf(game, spell, chance) !== 'lingering') return true;
  const isLastWord = spell.loser === null && spell.end - turn <= URGENT_MOVES;
  const gotAway = colour !== quarry.colour && spell.loser === colour;
  return (isLastWord || (gotAway && weight > 1)) && isOpeningMove(game, chance);
}

/** Out of atari, stones that both players leave alone are mostly as good as taken already. */
export function isAbandoned(game: Game, spell: Spell, chance: Chance): boolean {
  const { turn, quarry } = chance;
  const { colour, before } = game.turns[turn];
  if (kindOf(game, spell, chance) !== 'lingering' || isInAtari(quarry)) return false;
  const gotAway = colour !== quarry.colour && spell.loser === colour;
  const weight = weightOf(quarry);
  if (isSparse(before) && (gotAway || weight > MANY_STONES || isSparse(game.positions[spell.end])))
    return false;
  if (gotAway && weight >= PLAIN.stones) return false;
  const outlastsGame = spell.loser === null && spell.end - turn > 2;
  return outlastsGame || game.beliefAt(turn).life[quarry.targets[0]] <= 0;
}

/** Whether the miss may be marked for the number of its stones, whatever it seems to have cost. */
function isPlain(game: Game, chance: Chance, { points }: Stake): boolean {
  const weight = weightOf(chance.quarry);
  if (plainnessOf(chance.quarry) >= PLAIN.stones) return true;
  const isTesuji = game.turns[chance.turn].colour !== chance.quarry.colour && !isInAtari(chance.quarry);
  return (
    points >= forStones(LEAST_STAKE_ON_SPARSE_BOARD[isTesuji ? 'tesuji' : 'otherwise'], weight) &&
    isOpeningMove(game, chance)
  );
}

/** Whether the opponent put the same fight off for a forcing move, and this was the answer to it. */
function isAnswer(game: Game, { chances }: Spell, chance: Chance): boolean {
  const forcing = chances.find(({ turn }) => turn === chance.turn - 1);
  return forcing !== undefined && isForcing(game, forcing) && stonesTakenUp(game, chance) > 0;
}

/** Whether the player overlooked or misread the stones, rather than gave them up for something as good. */
export function isOversight(game: Game, spell: Spell, chance: Chance, stake: Stake): boolean {
  const least = leastRegret(game, spell, chance, stake);
  const plain = isPlain(game, chance, stake);
  if (!plain && stake.points + WASTED_STONE < least) return false;
  const right = leadIfRight(game, chance, stake);
  const regret = right - leadIfWrong(game, chance, stake);
  if (regret < stake.points * LEAST_SHARE_FOR_ANSWER && isAnswer(game, spell, chance)) return false;
  if (regret >= least && (!isPunished(spell, chance) || right - leadInGame(game, chance) >= least))
    return true;
  const isLargeMove = regret < PLAIN.leastRegret && !isOpeningMove(game, chance);
  return plain && !isLargeMove && 2 * stonesTakenUp(game, chance) < weightOf(chance.quarry);
}
