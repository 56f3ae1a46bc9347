import { opposite, type Colour } from '../../board/colour.ts';
import type { Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { play } from '../../board/rules.ts';
import { believe } from '../../terrain/model/estimate.ts';
import type { Belief } from '../../terrain/model/scene.ts';
import { FULL } from '../../terrain/model/terms.ts';
import type { Chance } from './chances.ts';

/** The points that a side owns less those that the other does, stones included. */
export const areaLead = ({ ownership }: Belief, colour: Colour): number =>
  (colour * ownership.reduce((sum, value) => sum + value, 0)) / FULL;

/** The terrain's view after a move, or null if the move is illegal. */
function believeAfter(
  position: Position,
  colour: Colour,
  point: Point,
  dead?: readonly Point[],
): Belief | null {
  const outcome = play({ ...position, ko: null }, colour, point);
  return outcome.legal ? believe(outcome.position, new Map(dead?.map((stone) => [stone, true]))) : null;
}

export interface Stake {
  /** The difference between the chain being taken and its getting away. The groups that it cuts are part of it. */
  readonly points: number;
  /** The chain's life, from -100 to 100, once it has got away. */
  readonly lifeIfSaved: number;
  /** The stones, beside the chain's own, whose life or death goes with it. */
  readonly stonesBeyond: number;
}

/** A stone's fate hangs on the fight if its life differs by this much with the outcome. */
const FATEFUL = 90;

export function stakeOf(position: Position, { chain, status }: Omit<Chance, 'turn'>): Stake {
  const { colour, stones } = chain;
  const saved = believeAfter(position, colour, status.defence);
  const taken = believeAfter(position, opposite(colour), status.attack, stones);
  if (!saved || !taken) return { points: 0, lifeIfSaved: -FULL, stonesBeyond: 0 };
  const hangs = (point: Point): boolean =>
    !stones.includes(point) && colour * (saved.ownership[point] - taken.ownership[point]) >= FATEFUL;
  return {
    points: areaLead(saved, colour) - areaLead(taken, colour),
    lifeIfSaved: saved.life[stones[0]],
    stonesBeyond: position.cells.filter((cell, point) => cell && hangs(point)).length,
  };
}

/** The difference between playing on a point and the other side playing there. */
export function sizeOfMove(
  position: Position,
  colour: Colour,
  point: Point,
  played: Belief,
  before: Belief,
): number {
  const lost = believeAfter(position, opposite(colour), point) ?? before;
  return areaLead(played, colour) - Math.min(areaLead(lost, colour), areaLead(before, colour));
}
