import { BLACK } from '../board/colour.ts';
import { chainsAt } from '../board/chain.ts';
import {
  ORIENTATIONS,
  orientColour,
  orientPosition,
  turnPoint,
  type Orientation,
} from '../board/symmetry.ts';
import type { Question } from '../reader/question.ts';

export function orientQuestion({ position, toPlay, targets }: Question, orientation: Orientation): Question {
  return {
    position: orientPosition(position, orientation),
    toPlay: orientColour(toPlay, orientation),
    targets: targets.map((target) => turnPoint(position, target, orientation.symmetry)),
  };
}

function describe({ position, targets }: Question): string {
  const signs: string[] = position.cells.map((cell) => 'O.X'[cell + 1]);
  for (const { colour, stones } of chainsAt(position, targets)) {
    for (const stone of stones) signs[stone] = colour === BLACK ? '#' : '@';
  }
  if (position.ko?.colour === BLACK) signs[position.ko.point] = '*';
  return `${position.width}:${signs.join('')}`;
}

/** 64-bit FNV-1a, in hexadecimal. */
export function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let i = 0; i < text.length; i++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(i))) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, '0');
}

function descriptions(question: Question): { orientation: Orientation; text: string }[] {
  return ORIENTATIONS.filter((each) => orientColour(question.toPlay, each) === BLACK)
    .map((orientation) => ({ orientation, text: describe(orientQuestion(question, orientation)) }))
    .sort((a, b) => (a.text < b.text ? -1 : Number(a.text > b.text)));
}

/** The same in every orientation and colour. Students' histories are stored under it, so it must never change. */
export const problemId = (question: Question): string => digest(descriptions(question)[0].text);

type Setup = Omit<Question, 'targets'>;

/** The id of the stones and the side to play, whatever is asked of them. */
export const setupId = ({ position, toPlay }: Setup): string => problemId({ position, toPlay, targets: [] });

/** The orientation in which all copies of a setup look the same. */
export const standardOrientation = ({ position, toPlay }: Setup): Orientation =>
  descriptions({ position, toPlay, targets: [] })[0].orientation;
