import { fold } from './fold.ts';
import { winnerOf, type GameHead } from './game.ts';

/** Openings are repeated, and on a small board so are whole short games; this many moves are not, by chance. */
const MOVES_NEVER_REPEATED = 40;

export const isShort = ({ moves }: GameHead): boolean => moves < MOVES_NEVER_REPEATED;

const differ = (a: string | null, b: string | null): boolean =>
  a !== null && b !== null && fold(a) !== fold(b);

const datesDiffer = (a: string | null, b: string | null): boolean =>
  a !== null && b !== null && !a.startsWith(b) && !b.startsWith(a);

function winnersDiffer(a: GameHead, b: GameHead): boolean {
  const [first, second] = [winnerOf(a.result), winnerOf(b.result)];
  return first !== null && second !== null && first !== second;
}

/** Whether two records tell of other players, another day or another winner. */
export const headsDiffer = (a: GameHead, b: GameHead): boolean =>
  differ(a.black, b.black) || differ(a.white, b.white) || datesDiffer(a.date, b.date) || winnersDiffer(a, b);

/** Whether two records with the same main line are one game. A long one is, whatever script its names are in. */
export const isSameGame = (a: GameHead, b: GameHead): boolean =>
  (!isShort(a) && !isShort(b)) || !headsDiffer(a, b);

const LISTED = ['black', 'white', 'date', 'result'] as const;

/** Whether a copy knows a player, the date or the result, where the kept record does not. */
export const knowsMore = (copy: GameHead, kept: GameHead): boolean =>
  LISTED.some((key) => kept[key] === null && copy[key] !== null);
