import { chainAt } from '../board/chain.ts';
import { opposite, type Colour } from '../board/colour.ts';
import { PASS } from '../board/point.ts';
import type { Chance } from './chances.ts';
import type { Game } from './game.ts';
import { areaLead, beliefIn, outlookOf, withFate, withMove, type Outlook } from './outlook.ts';
import type { Stake } from './stake.ts';
import type { Standing } from './standings.ts';
import { weakGroupOf, readStatus, type State } from './status.ts';

/** The game is looked at this many moves after a miss, to see what the player got in exchange. */
const SEQUELS = [4, 6, 8];

/** The outlook once a side has settled a chain in its own favour. There is none if the chain's fate is not open. */
function settle(outlook: Outlook, side: Colour, { group }: Standing): Outlook[] {
  const { position, fates } = outlook;
  const [target] = group.targets;
  const chain = position.cells[target] === group.colour && !fates.has(target) && chainAt(position, target);
  if (!chain) return [];
  const status = readStatus({ ...position, ko: null }, weakGroupOf(chain));
  if (status.state !== 'unsettled') return [];
  return side === chain.colour
    ? [withMove(outlook, side, status.defence)]
    : [withFate(withMove(outlook, side, status.attack), chain, true)];
}

/** The other chains that are unsettled in one position, and in another stand as given for the mover's and the enemy's. */
function otherFights(
  game: Game,
  { turn, group: missed }: Chance,
  [open, settled]: readonly [number, number],
  [own, enemy]: readonly [State, State],
): Standing[] {
  return game.standings[open].filter(
    ({ group, status }) =>
      status.state === 'unsettled' &&
      group.chains.length === 1 &&
      !group.stones.some((stone) => missed.stones.includes(stone)) &&
      game.stateAt(settled, group) === (group.colour === game.turns[turn].colour ? own : enemy),
  );
}

/** The other fights that the move won. */
export const fightsWon = (game: Game, chance: Chance): Standing[] =>
  otherFights(game, chance, [chance.turn, chance.turn + 1], ['safe', 'caught']);

/** The threats that the move made: to take other stones, or to bring some back to life. */
export const fightsStarted = (game: Game, chance: Chance): Standing[] =>
  otherFights(game, chance, [chance.turn + 1, chance.turn], ['caught', 'safe']).filter(
    ({ group }) => group.targets[0] !== game.turns[chance.turn].point || group.stones.length > 1,
  );

/** The mover's lead after the right move, once the opponent has taken what the move played was meant to get. */
export function leadIfRight(game: Game, chance: Chance, { saved, taken }: Stake): number {
  const { colour, point } = game.turns[chance.turn];
  const right = colour === chance.group.colour ? saved : taken;
  const enemy = opposite(colour);
  const isOnLiberty = chance.group.chains.some(({ liberties }) => liberties.includes(point));
  const replies = [
    right,
    ...(isOnLiberty ? [] : [withMove(right, enemy, point)]),
    ...fightsWon(game, chance).flatMap((other) => settle(right, enemy, other)),
  ];
  return Math.min(...replies.map((outlook) => areaLead(beliefIn(outlook), colour)));
}

/** The mover's lead after the move played and its refutation, with any threat that the move made carried out. */
export function leadIfWrong(game: Game, chance: Chance, { taken }: Stake): number {
  const { turn, group } = chance;
  const { colour, after } = game.turns[turn];
  const isEscape = colour === group.colour;
  const next = game.standingAt(turn + 1, group)?.status;
  const refutation = next?.state !== 'unsettled' ? PASS : isEscape ? next.attack : next.defence;
  const refuted = withMove(outlookOf(after), opposite(colour), refutation);
  const wrong = isEscape ? { ...refuted, fates: taken.fates } : refuted;
  const sequels = [wrong, ...fightsStarted(game, chance).flatMap((other) => settle(wrong, colour, other))];
  return Math.max(...sequels.map((outlook) => areaLead(beliefIn(outlook), colour)));
}

/** The mover's lead as the game went on. A median, since the terrain jumps about in the midst of a fight. */
export function leadInGame(game: Game, { turn }: Chance): number {
  const left = game.turns.length - turn;
  const leads = SEQUELS.map((moves) =>
    areaLead(game.beliefAt(turn + Math.min(moves, left - (left % 2))), game.turns[turn].colour),
  );
  return leads.sort((a, b) => a - b)[leads.length >> 1];
}
