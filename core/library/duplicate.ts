import { fold } from './fold.ts';
import { winnerOf, type GameHead } from './game.ts';
import { isMove, type PackedLine } from './line.ts';

/** Openings are repeated, and on a small board so are whole short games; this many moves are not, by chance. */
export const MOVES_NEVER_REPEATED = 40;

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
const headsDiffer = (a: GameHead, b: GameHead): boolean =>
  differ(a.black, b.black) || differ(a.white, b.white) || datesDiffer(a.date, b.date) || winnersDiffer(a, b);

/** Whether two records with the same main line are one game. A long one is, whatever script its names are in. */
export const isSameGame = (a: GameHead, b: GameHead): boolean =>
  (!isShort(a) && !isShort(b)) || !headsDiffer(a, b);

const LISTED = ['black', 'white', 'date', 'result'] as const;

/** Whether a copy knows a player, the date or the result, where the kept record does not. */
export const knowsMore = (copy: GameHead, kept: GameHead): boolean =>
  LISTED.some((key) => kept[key] === null && copy[key] !== null);

/** Two games of this length never share most of their moves by chance. */
const MOVES_TO_COMPARE = 20;
const MOST = 0.8;
/** One move of each side can be taken back, however young the game. */
const TAKE_BACK = 2;

/** The share of one game's moves that the other also plays, after the same move. */
function overlap(moves: PackedLine, others: PackedLine): number {
  const pairsOf = (line: PackedLine): number[] =>
    Array.from(line.subarray(1), (move, index) => line[index] * 2 ** 16 + move);
  const [pairs, known] = [pairsOf(moves), new Set(pairsOf(others))];
  return pairs.filter((pair) => known.has(pair)).length / pairs.length;
}

interface Played {
  readonly head: GameHead;
  readonly line: PackedLine;
}

/**
 * Whether a record that took another's place in a file is the same game, played on, taken back or corrected. Some
 * programs write each new game over the last, and that must not cost the last.
 */
export function isLaterVersion(before: Played, after: Played): boolean {
  const [old, moves] = [before, after].map(({ line }) => line.subarray(1).filter(isMove));
  if (old.length > 0 && before.line[0] !== after.line[0]) return false;
  const fork = old.findIndex((move, index) => move !== moves[index]);
  const [shared, lost] = fork < 0 ? [old.length, 0] : [fork, old.length - fork];
  if (old.length >= MOVES_TO_COMPARE && overlap(old, moves) >= MOST) return true;
  if (shared > 0 && lost === 0 && shared === moves.length) return true;
  if (datesDiffer(before.head.date, after.head.date)) return false;
  const [isOver, agrees] = [before.head.result !== null, !headsDiffer(before.head, after.head)];
  if (shared >= MOST * old.length) return agrees || !isOver;
  return agrees && !isOver && lost <= Math.max(TAKE_BACK, shared);
}
