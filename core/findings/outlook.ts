import type { Chain } from '../board/chain.ts';
import type { Colour } from '../board/colour.ts';
import type { Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { play } from '../board/rules.ts';
import { believe } from '../terrain/model/estimate.ts';
import type { Belief } from '../terrain/model/scene.ts';
import { FULL } from '../terrain/model/terms.ts';

/** A position that might have come about, with the fates that the reader has proved: true for a dead stone. */
export interface Outlook {
  readonly position: Position;
  readonly fates: ReadonlyMap<Point, boolean>;
}

export const outlookOf = (position: Position): Outlook => ({ position, fates: new Map() });

/** A move that is illegal there changes nothing. */
export function withMove(outlook: Outlook, colour: Colour, point: Point): Outlook {
  const outcome = play({ ...outlook.position, ko: null }, colour, point);
  return outcome.legal ? { ...outlook, position: outcome.position } : outlook;
}

export function withFate({ position, fates }: Outlook, { stones }: Chain, isDead: boolean): Outlook {
  return { position, fates: new Map([...fates, ...stones.map((stone) => [stone, isDead] as const)]) };
}

const beliefs = new WeakMap<Outlook, Belief>();

export function beliefIn(outlook: Outlook): Belief {
  const belief = beliefs.get(outlook) ?? believe(outlook.position, outlook.fates);
  beliefs.set(outlook, belief);
  return belief;
}

/** The points that a side owns less those that the other does, stones included. */
export const areaLead = ({ ownership }: Belief, colour: Colour): number =>
  (colour * ownership.reduce((sum, value) => sum + value, 0)) / FULL;
