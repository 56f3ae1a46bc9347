import { allChains, type Chain } from '../../board/chain.ts';
import { opposite } from '../../board/colour.ts';
import { allPoints, distance, neighbours, PASS, type Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { ladderWorks } from '../../capture/ladder.ts';
import { readWithin, SAFE_LIBERTIES } from '../../capture/reader.ts';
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
const GLANCE: Limits = { allowance: 4, nodes: 600 };
/** A defence is read only where an attack works, and takes longer to prove. */
const SECOND_GLANCE: Limits = { ...GLANCE, nodes: 2500 };
const MOST_LIBERTIES = 3;
/** A change within this many steps disturbs a chain. A capture or an escape reaches further than safety does. */
const NEAR = { safe: 3, otherwise: 4 };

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

/** What a reading depends on, beside the stones nearby: the liberties of the chain's neighbours, and its ladder. */
function circumstancesOf(position: Position, chain: Chain, chainOf: ReadonlyMap<Point, Chain>): string {
  const { colour, stones, liberties } = chain;
  const around = stones.flatMap((stone) => neighbours(position, stone));
  const breaths = around.map((point) => Math.min(SAFE_LIBERTIES, chainOf.get(point)?.liberties.length ?? 0));
  const toPlay = liberties.length === 1 ? colour : opposite(colour);
  return `${breaths.join('')} ${liberties.length <= 2 && ladderWorks({ position, toPlay, targets: [stones[0]] })}`;
}

/** The chains that are short of liberties in each position of a game. A chain is read again only if disturbed. */
export function readStandings(positions: readonly Position[]): Standing[][] {
  let last: (Standing & { circumstances: string })[] = [];
  return positions.map((whole, index) => {
    const position = { ...whole, ko: null };
    const chains = allChains(position);
    // A record can set up a chain with no liberty, and such a position cannot be read.
    if (chains.some(({ liberties }) => liberties.length === 0)) return (last = []);
    const chainOf = new Map<Point, Chain>();
    for (const chain of chains) for (const stone of chain.stones) chainOf.set(stone, chain);
    const changed = allPoints(position).filter(
      (point) => position.cells[point] !== positions[index - 1]?.cells[point],
    );
    const standingOf = (chain: Chain): (typeof last)[number] => {
      const known = last.find((each) => each.chain.stones[0] === chain.stones[0]);
      const circumstances = circumstancesOf(position, chain, chainOf);
      const near = known?.status.state === 'safe' ? NEAR.safe : NEAR.otherwise;
      const isUndisturbed =
        known?.circumstances === circumstances &&
        chain.stones.every((stone) => changed.every((point) => distance(position, stone, point) > near));
      return { chain, circumstances, status: isUndisturbed ? known.status : readStatus(position, chain) };
    };
    return (last = chains.filter(({ liberties }) => liberties.length <= MOST_LIBERTIES).map(standingOf));
  });
}
