import { BLACK } from '../board/colour.ts';
import { chainsAt } from '../board/chain.ts';
import {
  ORIENTATIONS,
  orientColour,
  orientPosition,
  turnPoint,
  type Orientation,
} from '../board/symmetry.ts';
import type { Point } from '../board/point.ts';
import type { Question } from '../reader/question.ts';
import type { AnyQuestion } from './problem.ts';

export function orientQuestion(question: AnyQuestion, orientation: Orientation): AnyQuestion {
  const { position, toPlay, targets, enclosure } = question;
  const turned = (points: readonly Point[]): Point[] =>
    points.map((point) => turnPoint(position, point, orientation.symmetry));
  const sorted = (points: readonly Point[]): Point[] => turned(points).sort((a, b) => a - b);
  return {
    position: orientPosition(position, orientation),
    toPlay: orientColour(toPlay, orientation),
    targets: turned(targets),
    ...(enclosure && {
      enclosure: {
        ...enclosure,
        area: sorted(enclosure.area),
        attackersGround: sorted(enclosure.attackersGround),
        defendersGround: sorted(enclosure.defendersGround),
        cutters: sorted(enclosure.cutters),
      },
    }),
  };
}

/** The bounds of an enclosure are left out, since a later reader may draw them otherwise. */
function describe({ position, targets, enclosure }: AnyQuestion): string {
  const signs: string[] = position.cells.map((cell) => 'O.X'[cell + 1]);
  for (const { colour, stones } of chainsAt(position, targets)) {
    for (const stone of stones) signs[stone] = colour === BLACK ? '#' : '@';
  }
  if (position.ko?.colour === BLACK) signs[position.ko.point] = '*';
  return `${position.width}:${signs.join('')}${enclosure ? ':life' : ''}`;
}

/** 64-bit FNV-1a, in hexadecimal. */
export function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let i = 0; i < text.length; i++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(i))) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, '0');
}

function descriptions(question: AnyQuestion): { orientation: Orientation; text: string }[] {
  return ORIENTATIONS.filter((each) => orientColour(question.toPlay, each) === BLACK)
    .map((orientation) => ({ orientation, text: describe(orientQuestion(question, orientation)) }))
    .sort((a, b) => (a.text < b.text ? -1 : Number(a.text > b.text)));
}

/** The same in every orientation and colour. Students' histories are stored under it, so it must never change. */
export const problemId = (question: AnyQuestion): string => digest(descriptions(question)[0].text);

type Setup = Omit<Question, 'targets'>;

/** The id of the stones and the side to play, whatever is asked of them. */
export const setupId = ({ position, toPlay }: Setup): string => problemId({ position, toPlay, targets: [] });

/** The orientation in which all copies of a setup look the same. */
export const standardOrientation = ({ position, toPlay }: Setup): Orientation =>
  descriptions({ position, toPlay, targets: [] })[0].orientation;
