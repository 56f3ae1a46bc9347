import { makeSize, type Size } from '../board/point.ts';
import { handicapPoints } from './handicap.ts';
import { makeSgfPoints } from './points.ts';
import { makeNode, type GameNode, type Properties } from './tree.ts';

const EVEN_KOMI = 6.5;
/** Only enough to rule out a draw. */
const HANDICAP_KOMI = 0.5;

export const usualKomi = (handicap: number): number => (handicap > 0 ? HANDICAP_KOMI : EVEN_KOMI);

/** The root of a game that has no moves yet. A handicap that the board has no points for is left out. */
export function newGame(size: Size, handicap: number, others: Properties = {}): GameNode {
  const stones = handicapPoints(size, handicap, 'lower right');
  const properties: Properties = {
    KM: [String(usualKomi(stones.length))],
    ...others,
    SZ: [String(makeSize(size))],
    HA: stones.length > 0 ? [String(stones.length)] : [],
    AB: makeSgfPoints(size, stones),
  };
  return makeNode(Object.fromEntries(Object.entries(properties).filter(([, values]) => values.length > 0)));
}
