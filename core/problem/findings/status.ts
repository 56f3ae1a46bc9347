import { allChains, type Chain } from '../../board/chain.ts';
import { opposite } from '../../board/colour.ts';
import { distance, PASS, type Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { readWithin } from '../../capture/reader.ts';
import type { Limits } from '../../capture/search/horizon.ts';

/** A chain whose fate goes to whoever moves first. */
export interface Unsettled {
  readonly state: 'unsettled';
  readonly attack: Point;
  readonly defence: Point;
}

/** `unclear` is a ko, or more than a glance can read. */
export type Status = Unsettled | { readonly state: 'safe' | 'caught' | 'unclear' };

export interface Standing {
  readonly chain: Chain;
  readonly status: Status;
}

/** What a player can be expected to see at the board: ladders, and a quiet move or two. */
const GLANCE: Limits = { allowance: 4, nodes: 1000 };
/** A defence is read only where an attack works, and takes longer to prove. */
const SECOND_GLANCE: Limits = { ...GLANCE, nodes: 4000 };
const MOST_LIBERTIES = 3;
/** A safe chain with three liberties is read again only after a change this near. Ladders are always read again. */
const NEAR = 3;

function readStatus(position: Position, { colour, stones }: Chain): Status {
  const targets = [stones[0]];
  const attack = readWithin({ position, toPlay: opposite(colour), targets }, GLANCE);
  if (attack.verdict === 'escapes' || attack.verdict === 'unknown') return { state: 'safe' };
  if (attack.verdict === 'ko') return { state: 'unclear' };
  const defence = readWithin({ position, toPlay: colour, targets }, SECOND_GLANCE);
  if (defence.verdict === 'captures') return { state: 'caught' };
  if (defence.verdict !== 'escapes' || attack.move === null || defence.move === null)
    return { state: 'unclear' };
  if (attack.move === PASS || defence.move === PASS) return { state: 'unclear' };
  return { state: 'unsettled', attack: attack.move, defence: defence.move };
}

/** The chains that are short of liberties in each position of a game. */
export function readStandings(positions: readonly Position[]): Standing[][] {
  let last: Standing[] = [];
  return positions.map((whole, index) => {
    const position = { ...whole, ko: null };
    const chains = allChains(position);
    // A record can set up a chain with no liberty, and such a position cannot be read.
    if (chains.some(({ liberties }) => liberties.length === 0)) return (last = []);
    const changed = [...position.cells.keys()].filter(
      (point) => position.cells[point] !== positions[index - 1]?.cells[point],
    );
    const isUndisturbed = ({ stones, liberties }: Chain): boolean =>
      liberties.length === MOST_LIBERTIES &&
      stones.every((stone) => changed.every((point) => distance(position, stone, point) > NEAR));
    return (last = chains
      .filter(({ liberties }) => liberties.length <= MOST_LIBERTIES)
      .map((chain) => {
        const known = last.find((each) => each.chain.stones[0] === chain.stones[0])?.status;
        return {
          chain,
          status: known?.state === 'safe' && isUndisturbed(chain) ? known : readStatus(position, chain),
        };
      }));
  });
}
