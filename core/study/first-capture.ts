import { allChains, type Chain } from '../board/chain.ts';
import { BLACK, opposite, WHITE, type Colour } from '../board/colour.ts';
import { distance, lineOf, pointAt, type Point } from '../board/point.ts';
import { emptyPosition, stonesOf, withCells, type Position } from '../board/position.ts';
import { legalMoves, play } from '../board/rules.ts';
import { seededRandom } from '../random.ts';
import { read } from '../reader/reader.ts';

/** A `gentle` opponent sees only ataris. A `reading` one also sees ladders and nets, its own and the student's. */
export const OPPONENTS = ['gentle', 'reading'] as const;
export type Opponent = (typeof OPPONENTS)[number];

const SIZE = { width: 9, height: 9 };

/** The usual start of first-capture Go: a crosscut, so that the fight begins at once. */
export const CROSSCUT: Position = withCells(
  withCells(emptyPosition(SIZE), [pointAt(SIZE, 4, 3), pointAt(SIZE, 3, 4)], BLACK),
  [pointAt(SIZE, 3, 3), pointAt(SIZE, 4, 4)],
  WHITE,
);

/** What a move is worth. Each of the first three outweighs all that follow it. */
const WORTH = { ownAtari: -1000, enemyCaught: 300, ownCaught: -100, firstLine: -1.5, stepAway: -0.4 };
/** How weak a chain is, by its liberties. */
const WEAKNESS = [0, 5, 3, 1.2, 0.4];
/** Enough chance that no two games are alike. The gentle opponent's also makes it leave weak stones about. */
const WHIM: Readonly<Record<Opponent, number>> = { gentle: 4, reading: 1 };
/** Chains with more liberties than this are not read. */
const READ_LIBERTIES = 2;

const weaknessOf = (chains: readonly Chain[]): number =>
  chains.reduce((sum, { liberties }) => sum + (WEAKNESS.at(liberties.length) ?? 0), 0);

function worthOf(position: Position, mover: Colour, opponent: Opponent): number {
  const chains = allChains(position);
  const own = chains.filter(({ colour }) => colour === mover);
  const enemy = chains.filter(({ colour }) => colour !== mover);
  if (own.some(({ liberties }) => liberties.length === 1)) return WORTH.ownAtari;
  const isCaught = ({ stones, liberties }: Chain): boolean =>
    opponent === 'reading' &&
    liberties.length <= READ_LIBERTIES &&
    read({ position, toPlay: opposite(mover), targets: [stones[0]] }, 'terrain').verdict === 'captures';
  const reading = own.some(isCaught) ? WORTH.ownCaught : enemy.some(isCaught) ? WORTH.enemyCaught : 0;
  return reading + weaknessOf(enemy) - weaknessOf(own);
}

export interface CaptureTurn {
  readonly position: Position;
  readonly toPlay: Colour;
  readonly opponent: Opponent;
  readonly seed: number;
}

/** A move in a game that the first capture wins. Nobody may pass, so null, for no legal move, is a loss. */
export function firstCaptureMove({ position, toPlay, opponent, seed }: CaptureTurn): Point | null {
  const random = seededRandom(seed);
  const enemies = stonesOf(position, opposite(toPlay));
  let best: { move: Point; worth: number } | null = null;
  for (const move of legalMoves(position, toPlay)) {
    const played = play(position, toPlay, move);
    if (!played.legal) continue;
    if (played.captured.length > 0) return move;
    const steps = Math.min(position.width, ...enemies.map((stone) => distance(position, stone, move)));
    const place = steps * WORTH.stepAway + (lineOf(position, move) === 1 ? WORTH.firstLine : 0);
    const worth = worthOf(played.position, toPlay, opponent) + place + random() * WHIM[opponent];
    if (!best || worth > best.worth) best = { move, worth };
  }
  return best?.move ?? null;
}
