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

/**
 * Whether two records with the same main line are one game. A long one is, whatever script its names are in;
 * a short one is, unless the two tell of other players, another day or another winner.
 */
export function isSameGame(a: GameHead, b: GameHead): boolean {
  if (!isShort(a) && !isShort(b)) return true;
  return !(
    differ(a.black, b.black) ||
    differ(a.white, b.white) ||
    datesDiffer(a.date, b.date) ||
    winnersDiffer(a, b)
  );
}
