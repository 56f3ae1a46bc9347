import { EMPTY } from '../board/colour.ts';
import { neighbours, PASS } from '../board/point.ts';
import type { Move } from '../board/position.ts';
import { KIND_FACTS, type Holding, type TerrainKind } from './kind.ts';
import { NO_GROUP, type Terrain } from './terrain.ts';

export type Aim =
  | 'invade'
  | 'attackBase'
  | 'sealIn'
  | 'reinforce'
  | 'secure'
  | 'expand'
  | 'bigPoint'
  | 'contest'
  | 'endgame'
  | 'pass';

/** What a move is likely for, judged by the terrain that it lands in. */
export interface Intent {
  readonly aim: Aim;
  /** The kind of the point before the move. Null for a pass. */
  readonly kind: TerrainKind | null;
  /** The index, in the terrain before the move, of the group that held the point. */
  readonly group: number | null;
}

const IN_OWN: Readonly<Record<Holding, Aim>> = { territory: 'reinforce', sea: 'secure', airspace: 'expand' };
const IN_ENEMY: Readonly<Record<Holding, Aim>> = {
  territory: 'invade',
  sea: 'attackBase',
  airspace: 'sealIn',
};

/** The endgame has begun once stones cover this share of the board, and at most this share is still open. */
const ENDGAME_STONE_SHARE = 0.3;
const ENDGAME_OPEN_SHARE = 0.2;
/** With as little open as this, it has begun however few the stones. */
const CLOSED_SHARE = 0.05;

function isEndgame({ kinds, counts, dead }: Terrain): boolean {
  const stones = kinds.filter((kind) => kind === null).length + dead.length;
  const open = counts.blackAirspace + counts.whiteAirspace + counts.publicSea + counts.publicAirspace;
  const mostOpen = stones >= ENDGAME_STONE_SHARE * kinds.length ? ENDGAME_OPEN_SHARE : CLOSED_SHARE;
  return open <= mostOpen * kinds.length;
}

function aimOf(before: Terrain, { colour, point }: Move): Aim {
  if (isEndgame(before)) return 'endgame';
  const { owner, holding } = KIND_FACTS[before.kinds[point] ?? 'undecided'];
  if (holding === null) return 'contest';
  const isContact = neighbours(before, point).some((next) => before.kinds[next] === null);
  if (owner === EMPTY) return isContact ? 'contest' : 'bigPoint';
  return (owner === colour ? IN_OWN : IN_ENEMY)[holding];
}

export function intentOf(before: Terrain, move: Move): Intent {
  if (move.point === PASS) return { aim: 'pass', kind: null, group: null };
  const group = before.groupOf[move.point];
  return {
    aim: aimOf(before, move),
    kind: before.kinds[move.point],
    group: group === NO_GROUP ? null : group,
  };
}
