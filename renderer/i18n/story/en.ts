import type { Place, Way } from '../../../core/commentary/story.ts';
import { counted, formatNumber } from '../format.ts';

/** The name of the side that a sentence is about, or null where that is the reader. */
export type Who = string | null;

/** Stones as a sentence names them. */
export interface Named {
  readonly side: string;
  readonly count: number;
  readonly place: Place;
}

const PLACES: Record<Place, string> = {
  upperLeft: 'in the upper left',
  top: 'at the top',
  upperRight: 'in the upper right',
  left: 'on the left',
  centre: 'in the centre',
  right: 'on the right',
  lowerLeft: 'in the lower left',
  bottom: 'at the bottom',
  lowerRight: 'in the lower right',
};

const WAYS = { R: ' by resignation', T: ' on time', F: ' by forfeit', '': '' };

const points = (count: number): string => counted(count, 'point');
const stones = (count: number): string => counted(count, 'stone');
const how = (way: Way): string => (typeof way === 'number' ? ` by ${points(way)}` : WAYS[way]);
const stood = (who: Who, lead: number): string =>
  lead === 0
    ? 'the game looked close'
    : `${who ? `${who} was` : 'you were'} about ${points(Math.abs(lead))} ${lead > 0 ? 'ahead' : 'behind'}`;

export const en = {
  won: (who: Who, way: Way) => `${who ?? 'You'} won${how(way)}.`,
  lost: (who: Who, way: Way) => `${who ?? 'You'} lost${how(way)}.`,
  drawn: 'The game was a draw.',
  noResult: 'The record gives no result.',
  noFight: 'No single fight was found to have decided it.',
  standing: (who: Who, move: number, lead: number) =>
    `Before move ${formatNumber(move)} ${stood(who, lead)}.`,
  final: (who: Who, lead: number) => `At the last move ${stood(who, lead)}, by the estimate.`,
  behindFrom: (who: Who, move: number) =>
    `By the estimate, ${who ? `${who} was` : 'you were'} behind from about move ${formatNumber(move)} on.`,
  lostStones: (who: Who, move: number, { count, place }: Named, cost: number, proved: boolean) =>
    `Move ${formatNumber(move)} ${proved ? '' : 'probably '}cost ${who ?? 'you'} ${stones(count)} ${PLACES[place]}, about ${points(cost)}.`,
  letGo: (move: number, { side, count, place }: Named, cost: number, proved: boolean) =>
    `Move ${formatNumber(move)} ${proved ? '' : 'probably '}let ${counted(count, `${side.toLowerCase()} stone`)} ${PLACES[place]} get away, about ${points(cost)}.`,
  lostPoints: (move: number, cost: number) => `Move ${formatNumber(move)} cost about ${points(cost)}.`,
  swing: (who: Who, from: number, to: number, cost: number, { count, place }: Named) =>
    `In moves ${formatNumber(from)} to ${formatNumber(to)} ${who ?? 'you'} seem${who ? 's' : ''} to have lost ${stones(count)} ${PLACES[place]}, and about ${points(cost)}.`,
  fell: (who: Who, from: number, to: number, cost: number) =>
    `The estimate turned against ${who ?? 'you'} in moves ${formatNumber(from)} to ${formatNumber(to)}, by about ${points(cost)}.`,
  unseen:
    'The estimate does not see why: it probably misjudges a fight that was still open at the last move.',
  narrow: 'A margin so small can come from the endgame alone.',
  /** Between two sentences. */
  gap: ' ',
  deeds: {
    sentence: (side: string, deeds: readonly string[]) => `${side} ${deeds.join(' and ')}.`,
    pass: 'passes',
    takesKo: 'takes the ko',
    doubleAtari: 'gives a double atari',
    cuts: 'cuts',
    connects: 'connects',
    lives: 'makes two eyes',
    captures: (count: number) => `captures ${stones(count)}`,
    atari: (count: number) => `puts ${stones(count)} in atari`,
    leavesAtari: (count: number) => `gets ${stones(count)} out of atari`,
    selfAtari: (count: number) => `leaves its own ${stones(count)} with one liberty`,
    ignoresAtari: (count: number, at: string) => `ignores the atari on ${stones(count)} at ${at}`,
    kills: (count: number, place: Place) => `kills ${stones(count)} ${PLACES[place]}`,
    saves: (count: number, place: Place) => `lives with ${stones(count)} ${PLACES[place]}`,
  },
};

export type Messages = typeof en;
