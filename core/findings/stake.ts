import { opposite, type Colour } from '../board/colour.ts';
import type { Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import type { Belief } from '../terrain/model/scene.ts';
import type { Chance } from './chances.ts';
import { areaLead, beliefIn, outlookOf, withFate, withMove, type Outlook } from './outlook.ts';
import { isSparse } from './prospects.ts';

export interface Stake {
  readonly saved: Outlook;
  readonly taken: Outlook;
  /** The difference between the stones being taken and their getting away. The groups that they cut are part of it. */
  readonly points: number;
  /** The other stones whose life or death goes with them. */
  readonly stonesBeyond: readonly Point[];
}

/** A stone's fate hangs on something if its life differs by this much with it. */
const FATEFUL = 90;
/** By area, a stone that is taken is a point lost and a point won, however little the terrain of a sparse board shows. */
const POINTS_A_STONE = 2;

/** The stones, of either colour, whose fate is markedly better for a side in one belief than in another. */
export const stonesSwung = ({ cells }: Position, side: Colour, better: Belief, worse: Belief): Point[] =>
  [...cells.keys()].filter(
    (point) => cells[point] && side * (better.ownership[point] - worse.ownership[point]) >= FATEFUL,
  );

export function stakeOf(position: Position, { group, status }: Chance): Stake {
  const { colour, chains, stones } = group;
  const lead = (outlook: Outlook): number => areaLead(beliefIn(outlook), colour);
  const saved = withMove(outlookOf(position), colour, status.defence);
  const attacked = withMove(outlookOf(position), opposite(colour), status.attack);
  // In a double atari the defender gives up the chain that costs less.
  const [taken] = chains
    .map((lost) => chains.reduce((now, chain) => withFate(now, chain, chain === lost), attacked))
    .sort((a, b) => lead(b) - lead(a));
  const swung = stonesSwung(position, colour, beliefIn(saved), beliefIn(taken));
  const fewest = Math.min(...chains.map((chain) => chain.stones.length));
  return {
    saved,
    taken,
    points: Math.max(lead(saved) - lead(taken), isSparse(position) ? POINTS_A_STONE * fewest : 0),
    stonesBeyond: swung.filter((point) => !stones.includes(point)),
  };
}
