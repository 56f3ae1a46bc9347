import { lineOf } from '../board/point.ts';
import type { Chance, Spell } from './chances.ts';
import { isForcing } from './excuses.ts';
import type { Game } from './game.ts';
import { isPunished, mannerOf, URGENT_MOVES, type Manner } from './manner.ts';
import { isOpeningMove, isPlain, PLAIN_STONES, stonesTakenUp } from './plain.ts';
import { isSparse } from './prospects.ts';
import { leadIfRight, leadIfWrong, leadInGame } from './regret.ts';
import type { Stake } from './stake.ts';
import { forWeight, isInAtari, MANY_STONES, weightOf } from './status.ts';

/**
 * The points, by area, that a miss must have cost, for one stone, for two, and so on. The fewer the stones, the
 * more of their stake is the terrain's guess, and the more often a strong player gives them up.
 */
const LEAST_REGRET: Readonly<Record<Manner, readonly number[]>> = {
  misread: [20, 12, 0, -3, -3],
  punished: [28, 16, 9, 4, 0],
  lingering: [Infinity, Infinity, 12, 8, 4],
};
/** A forcing move is meant to be answered, and the answer is a miss only if it cost this much of the stake. */
const LEAST_SHARE_FOR_ANSWER = 0.5;
/** Many stones are never given up for a move that is worth less than the rest of their stake. */
const MOST_SHARE_REGRETTED = 0.75;
/** Even a plain miss is excused by a move that is larger than any empty corner. */
const LEAST_PLAIN_REGRET = -25;
/** A miss costs its stake at most, and the stone that was played in vain. */
const WASTED_STONE = 2;

function leastRegret(game: Game, spell: Spell, chance: Chance, { points, stonesBeyond }: Stake): number {
  const manner = mannerOf(game, spell, chance);
  const weight = weightOf(chance.group);
  const least = forWeight(LEAST_REGRET[manner], weight);
  if (weight < MANY_STONES) return least;
  // Where the players saw no groups hanging on a few stones, they are believed before the terrain.
  const isDoubtful = manner === 'lingering' && weight < PLAIN_STONES && !isInAtari(chance.group);
  return isDoubtful && stonesBeyond.length > 1 ? Infinity : Math.min(least, points * MOST_SHARE_REGRETTED);
}

/** What can be told without the terrain: a stone or two that both sides leave alone seldom matter. */
export function mayMatter(game: Game, spell: Spell, chance: Chance): boolean {
  const { turn, group } = chance;
  const { colour, before } = game.turns[turn];
  const weight = weightOf(group);
  if (weight >= MANY_STONES) return true;
  if (weight === 1 && lineOf(before, group.targets[0]) === 1 && isSparse(before)) return false;
  if (mannerOf(game, spell, chance) !== 'lingering') return true;
  const isLastWord = spell.loser === null && spell.end - turn <= URGENT_MOVES;
  const gotAway = colour !== group.colour && spell.loser === colour;
  return (isLastWord || (gotAway && weight > 1)) && isOpeningMove(game, chance);
}

/** Out of atari, stones that both players leave alone are mostly as good as taken already. */
export function isAbandoned(game: Game, spell: Spell, chance: Chance): boolean {
  const { turn, group } = chance;
  const { colour, before } = game.turns[turn];
  if (mannerOf(game, spell, chance) !== 'lingering' || isInAtari(group)) return false;
  const gotAway = colour !== group.colour && spell.loser === colour;
  const weight = weightOf(group);
  if (isSparse(before) && (gotAway || weight > MANY_STONES || isSparse(game.positions[spell.end])))
    return false;
  if (gotAway && weight >= PLAIN_STONES) return false;
  const outlastsGame = spell.loser === null && spell.end - turn > 2;
  return outlastsGame || game.beliefAt(turn).life[group.targets[0]] <= 0;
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
  const isLargeMove = regret < LEAST_PLAIN_REGRET && !isOpeningMove(game, chance);
  return plain && !isLargeMove && 2 * stonesTakenUp(game, chance) < weightOf(chance.group);
}
