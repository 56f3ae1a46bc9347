import * as v from 'valibot';
import type { Colour } from '../board/colour.ts';
import { PASS } from '../board/point.ts';
import type { Effect, StoneStatus } from '../commentary/status.ts';
import type { BigPoint, Reinforcement } from '../terrain/advice.ts';
import { ENDINGS } from '../terrain/count/count.ts';
import type { Ruling } from '../terrain/rulings.ts';
import { PRESETS, type Terrain } from '../terrain/terrain.ts';
import { call, job } from './define.ts';
import { colour, gameId, integer, list, point, points, position } from './values.ts';

/** Few enough that one request does not hold up the next for long. */
const MAX_SITES = 64;
const MAX_RULINGS = 1000;
const MAX_OVERRIDES = 100_000;
const MAX_VARIATION = 100_000;

const site = {
  position,
  options: v.object({
    preset: v.picklist(PRESETS),
    overrides: list(v.object({ point, colour, isDead: v.boolean() }), MAX_OVERRIDES),
    ending: v.optional(v.nullable(v.picklist(ENDINGS))),
  }),
};
const ruling = v.object({
  colour,
  stones: points,
  isDead: v.boolean(),
  move: integer(0),
  variation: v.optional(list(integer(PASS), MAX_VARIATION)),
});

export const reviewContract = {
  'review.terrain': call<Terrain[]>()(list(v.object(site), MAX_SITES)),
  'review.bigPoints': call<BigPoint[]>()(v.object({ ...site, colour })),
  /** For the group with that stone, or else for the colour's neediest. */
  'review.reinforcement': call<Reinforcement | null>()(
    v.object({ ...site, colour, stone: v.optional(point) }),
  ),
  /** Its progress counts the moves that have been read. */
  'review.status': job<StoneStatus>()(v.object({ position, stone: point })),
  /** `position` is the one before the move. */
  'review.effect': job<Effect | null>()(v.object({ position, colour, point: integer(PASS) })),
  /** The side that the user played, if it was just one. */
  'review.myColour': call<Colour | null>()(v.object({ game: gameId })),
  'review.rulings': call<Ruling[]>()(v.object({ game: gameId })),
  'review.setRulings': call()(v.object({ game: gameId, rulings: list(ruling, MAX_RULINGS) })),
};
