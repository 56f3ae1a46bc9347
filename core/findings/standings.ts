import { allChains, type Chain } from '../board/chain.ts';
import { opposite } from '../board/colour.ts';
import { allPoints, distance, neighbours, type Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { Chase } from '../reader/chase.ts';
import { SAFE_LIBERTIES } from '../reader/reader.ts';
import { isPressed, weakGroupOf, readStatus, type WeakGroup, type Status } from './status.ts';

export interface Standing {
  readonly group: WeakGroup;
  readonly status: Status;
}

interface Ladder {
  readonly works: boolean;
  /** A change further off than this cannot touch it. */
  readonly reach: number;
}

/** A standing with what it depends on, beside the stones nearby. */
interface Known extends Standing {
  /** The liberties of the chains around. */
  readonly breaths: string;
  readonly ladder: Ladder | null;
}

/** A change within this many steps disturbs a chain. A capture or an escape reaches further than safety does. */
const NEAR = { safe: 3, otherwise: 4 };

function ladderOf(position: Position, { colour, chains, targets }: WeakGroup): Ladder | null {
  const liberties = chains[0].liberties.length;
  if (liberties > 2) return null;
  const toPlay = liberties === 1 ? colour : opposite(colour);
  const { works, reach } = new Chase({ position, toPlay, targets }).ladder();
  return { works, reach: NEAR.safe + reach };
}

/** The pairs of chains, each safe by itself, that one move would put in atari together. */
function doubleAtaris(standings: readonly Standing[]): WeakGroup[] {
  const short = standings
    .flatMap(({ group, status }) => (status.state === 'safe' ? group.chains : []))
    .filter(({ liberties }) => liberties.length === 2);
  const isPair = (a: Chain, b: Chain): boolean =>
    a.colour === b.colour && a.liberties.filter((liberty) => b.liberties.includes(liberty)).length === 1;
  return short.flatMap((one, i) =>
    short.slice(i + 1).flatMap((other) => (isPair(one, other) ? weakGroupOf(one, other) : [])),
  );
}

function readPosition(position: Position, changed: readonly Point[], last: readonly Known[]): Known[] {
  const chains = allChains(position);
  // A record can set up a chain with no liberty, and such a position cannot be read.
  if (chains.some(({ liberties }) => liberties.length === 0)) return [];
  const breathAt = new Uint8Array(position.cells.length);
  for (const { stones, liberties } of chains)
    for (const stone of stones) breathAt[stone] = Math.min(SAFE_LIBERTIES, liberties.length);
  const lastOf = new Map(last.map((known) => [known.group.targets.join(), known]));

  const standingOf = (group: WeakGroup): Known => {
    const known = lastOf.get(group.targets.join());
    const around = group.stones.flatMap((stone) => [stone, ...neighbours(position, stone)]);
    const breaths = around.map((point) => breathAt[point]).join('');
    const isFurtherThan = (steps: number, changes = changed): boolean =>
      known?.breaths === breaths &&
      changes.every((point) => group.stones.every((stone) => distance(position, stone, point) > steps));
    const ladder =
      known?.ladder && isFurtherThan(known.ladder.reach) ? known.ladder : ladderOf(position, group);
    const state = known?.status.state;
    // A stone more for the side that has won the fight changes nothing, unless it takes a liberty.
    const winner = state === 'safe' ? group.colour : state === 'caught' ? opposite(group.colour) : null;
    const isUndisturbed =
      known !== undefined &&
      known.ladder?.works === ladder?.works &&
      isFurtherThan(
        state === 'safe' ? NEAR.safe : NEAR.otherwise,
        changed.filter((point) => position.cells[point] !== winner),
      );
    return { group, breaths, ladder, status: isUndisturbed ? known.status : readStatus(position, group) };
  };
  const singles = chains.flatMap((chain) =>
    isPressed(position, chain) ? standingOf(weakGroupOf(chain)) : [],
  );
  return [...singles, ...doubleAtaris(singles).map(standingOf)];
}

/** The stones that are short of liberties in each position of a game. They are read again only if disturbed. */
export function readStandings(positions: readonly Position[]): Standing[][] {
  let last: Known[] = [];
  return positions.map((position, index) => {
    const changed = allPoints(position).filter(
      (point) => position.cells[point] !== positions[index - 1]?.cells[point],
    );
    return (last = readPosition({ ...position, ko: null }, changed, last));
  });
}
