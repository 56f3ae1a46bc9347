import { chainsAt } from '../../board/chain.ts';
import type { Point } from '../../board/point.ts';
import { Placement } from '../search/frame.ts';
import { AREA, ATTACKER, DEFENDER, STEPS, VACANT, type Grid, type Side } from '../search/grid.ts';
import { MAX_POINTS, type LifeQuestion } from './question.ts';
import { Fault } from '../../fault.ts';

/** What a spot is to the question. The first two are the sides' own numbers. */
export const ATTACKERS_GROUND = ATTACKER;
export const DEFENDERS_GROUND = DEFENDER;
export const INSIDE = 4;
/** Empty, beside the area, and played on only to take a liberty. */
const BORDER = 8;

/** A question's enclosure as it lies on the grid. */
export class Arena {
  readonly roles = new Uint8Array(AREA);
  /** Each spot's bit in a zone, or -1. */
  readonly bits = new Int16Array(AREA);
  /** The spots of the area and then of its border, by bit. */
  readonly spots = new Int16Array(MAX_POINTS);
  inside = 0;
  count = 0;
  /** By side: the spots on which a stone of that side makes its chain safe. */
  readonly anchors: Record<Side, number[]> = { [ATTACKER]: [], [DEFENDER]: [] };
  /** The sides whose stones are safe on a spot with no other help, as their numbers added up. */
  readonly shelters = new Uint8Array(AREA);
  /** Every stone of the group as the question began. */
  targets: number[] = [];
  /** The stones of each cutter. */
  cutters: number[][] = [];
  need = 0;
  isRace = false;

  /** Puts a question on the grid. */
  load(question: LifeQuestion, grid: Grid): Placement {
    const frame = new Placement(question, grid);
    const { roles, bits } = this;
    const { area, attackersGround, defendersGround, cutters, need } = question.enclosure;
    const spotsOf = (points: readonly Point[]): number[] =>
      points.map((point) => frame.spotOf(point)).sort((a, b) => a - b);
    const inside = spotsOf(area);
    const around = [...new Set(inside.flatMap((spot) => [...STEPS].map((step) => spot + step)))];
    roles.fill(0);
    for (const spot of inside) roles[spot] = INSIDE;
    const outside = around.filter((spot) => roles[spot] === 0).sort((a, b) => a - b);
    const border = outside.filter((spot) => grid.cells[spot] === VACANT);
    if (inside.length + border.length > MAX_POINTS)
      throw new Fault('area-too-large', `A group’s area may have ${MAX_POINTS} points at most.`);
    for (const spot of border) roles[spot] = BORDER;
    for (const spot of spotsOf(attackersGround)) roles[spot] |= ATTACKERS_GROUND;
    for (const spot of spotsOf(defendersGround)) roles[spot] |= DEFENDERS_GROUND;

    this.inside = inside.length;
    this.count = inside.length + border.length;
    this.spots.set([...inside, ...border]);
    this.shelters.fill(0);
    bits.fill(-1);
    for (let bit = 0; bit < this.count; bit++) bits[this.spots[bit]] = bit;
    for (const side of [ATTACKER, DEFENDER] as const) {
      const walls = outside.filter((spot) => grid.cells[spot] === side).map((spot) => grid.chains[spot]);
      const shores = inside.filter((spot) => STEPS.some((step) => roles[spot + step] & side));
      this.anchors[side] = [...new Set(walls), ...shores, ...border.filter((spot) => roles[spot] & side)];
      const isWall = (spot: number): boolean => bits[spot] < 0 && grid.cells[spot] === side;
      const walled = [...inside, ...border].filter((spot) => STEPS.some((step) => isWall(spot + step)));
      for (const spot of [...this.anchors[side], ...walled]) this.shelters[spot] |= side;
    }
    this.targets = spotsOf(chainsAt(question.position, question.targets).flatMap(({ stones }) => stones));
    this.cutters = chainsAt(question.position, cutters)
      .map(({ stones }) => spotsOf(stones))
      .sort((a, b) => a[0] - b[0]);
    this.need = need;
    this.isRace = question.enclosure.isRace;
    return frame;
  }
}
