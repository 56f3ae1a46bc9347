import { EMPTY } from '../board/colour.ts';
import { PASS, type Point } from '../board/point.ts';
import { findSpells, type Chance, type Spell } from './chances.ts';
import { isPlainlyExcused } from './excuses.ts';
import type { Suspect } from './fights.ts';
import type { Game } from './game.ts';
import { isTry } from './manner.ts';
import { beliefIn } from './outlook.ts';
import { isAbandoned, isOversight, mayMatter } from './oversight.ts';
import { prove } from './proof.ts';
import { hasProspects, isSparse } from './prospects.ts';
import { findSelfAtaris } from './self-ataris.ts';
import { stakeOf, type Stake } from './stake.ts';
import { weightOf } from './status.ts';

/** In points by area: three stones, or fewer and something beside. */
const LEAST_STAKE = 6;
/** The game itself must bear the stones' fate out, this many moves after the fight. */
const AFTERMATH = 16;
/** Of a fight that stands open for long, only so many chances are weighed, and the last. */
const FIRST_CHANCES_WEIGHED = 2;
/** Weighing is costly, so a game that is all fights leaves its smallest ones unweighed. */
const WEIGHINGS = { least: 20, aMove: 0.12 };
/** In that order of size, a fight at which the player tried counts for this many stones more. */
const TRY_BONUS = 2;

const matters = ({ group }: Chance, { points, saved }: Stake): boolean =>
  points >= LEAST_STAKE &&
  group.targets.every((target) => hasProspects(saved.position, beliefIn(saved), target));

/** Whether stones that were caught stayed so, and stones that got away were not dead all the same. */
function isBorneOut(game: Game, { colour, end, loser }: Spell, { turn, group }: Chance): boolean {
  if (loser === null) return true;
  const later = Math.min(end + AFTERMATH, game.turns.length);
  const isTaken = (target: Point): boolean =>
    game.positions.slice(turn, later + 1).some(({ cells }) => cells[target] === EMPTY) ||
    game.stateAt(later, { colour, targets: [target] }) === 'caught';
  const isAiling = (target: Point): boolean => game.beliefAt(later).life[target] < 0;
  if (loser === colour)
    return (
      game.stateAt(later, group) === 'caught' || group.targets.some((each) => isTaken(each) || isAiling(each))
    );
  const isDead = (target: Point): boolean =>
    !isSparse(game.positions[turn]) &&
    isAiling(target) &&
    !hasProspects(game.positions[later], game.beliefAt(later), target);
  return !group.targets.some((each) => isTaken(each) || isDead(each));
}

/** The chances of the side that came off worse. If that side only passed, the other still left it able to win. */
function chancesToBlame({ turns }: Game, { chances, loser }: Spell): readonly Chance[] {
  const losers = chances.filter(({ turn }) => turns[turn].colour === loser && turns[turn].point !== PASS);
  const hasPassed = chances.some(({ turn }) => turns[turn].colour === loser);
  return losers.length === 0 && (hasPassed || loser === null) ? chances : losers;
}

/** The chances that might show a fight, the best first: a try that failed, then the first, and then the last. */
function chancesToWeigh(game: Game, spell: Spell): Chance[] {
  const chances = chancesToBlame(game, spell).filter(
    (chance) => mayMatter(game, spell, chance) && !isPlainlyExcused(game, chance),
  );
  const triesFirst = chances.toSorted((a, b) => Number(isTry(game, b)) - Number(isTry(game, a)));
  return [...new Set([...triesFirst.slice(0, FIRST_CHANCES_WEIGHED), ...chances.slice(-1)])];
}

/** The captures and escapes that seem to have been missed, and the stones that seem to have been thrown away. */
export function suspectMisses(game: Game): Suspect[] {
  const promiseOf = ([chance]: readonly Chance[]): number =>
    weightOf(chance.group) + (isTry(game, chance) ? TRY_BONUS : 0);
  const queue = [...findSpells(game), ...findSelfAtaris(game)]
    .map((spell) => ({ spell, chances: chancesToWeigh(game, spell) }))
    .filter(({ chances }) => chances.length > 0)
    .sort((a, b) => promiseOf(b.chances) - promiseOf(a.chances));
  const suspects: Suspect[] = [];
  let weighings = Math.max(WEIGHINGS.least, game.turns.length * WEIGHINGS.aMove);
  for (const { spell, chances } of queue) {
    for (const chance of chances) {
      if (weighings <= 0) return suspects;
      if (isAbandoned(game, spell, chance)) continue;
      weighings--;
      const stake = stakeOf(game.positions[chance.turn], chance);
      if (!matters(chance, stake)) break;
      if (!isOversight(game, spell, chance, stake)) continue;
      if (!isBorneOut(game, spell, chance)) break;
      suspects.push({
        stake: stake.points,
        first: spell.chances[0].turn,
        last: spell.end,
        stones: chance.group.stones,
        stonesBeyond: stake.stonesBeyond,
        prove: () => prove(game, chance, stake),
      });
      break;
    }
  }
  return suspects;
}
