import { makeVertex, PASS, type Point } from '../../board/point.ts';
import { SYMMETRIES, turnPoint, turnSize, type Symmetry } from '../../board/symmetry.ts';
import { chainsAt } from '../../board/chain.ts';
import { Fault } from '../../fault.ts';
import type { Question } from '../question.ts';
import { ATTACKER, DEFENDER, EDGE, NOWHERE, STRIDE, VACANT, type Grid } from './grid.ts';
import { poll } from './watch.ts';

/** One orientation of a board: the point under the grid's first spot, and the steps along a row and down. */
interface View {
  readonly symmetry: Symmetry;
  readonly origin: number;
  readonly across: number;
  readonly down: number;
}

const TARGET = 4;
const KO = 8;

function viewsOf({ position }: Question): View[] {
  const { width, height } = position;
  return SYMMETRIES.filter((symmetry) => turnSize(position, symmetry).width >= Math.max(width, height)).map(
    (symmetry) => {
      const alongX = symmetry & 1 ? -1 : 1;
      const alongY = symmetry & 2 ? -width : width;
      const origin = (symmetry & 1 ? width - 1 : 0) + (symmetry & 2 ? width * (height - 1) : 0);
      return symmetry & 4
        ? { symmetry, origin, across: alongY, down: alongX }
        : { symmetry, origin, across: alongX, down: alongY };
    },
  );
}

const signs = new Uint8Array(32 * 32);

/**
 * Puts a question on the grid, always the same way up and with the same colours. So all sixteen orientations
 * get one and the same search, down to where its nodes run out.
 */
export class Placement {
  /** One spot of each target chain. */
  readonly targets: number[] = [];
  readonly #question: Question;
  readonly #view: View;
  readonly #width: number;
  readonly #height: number;

  constructor(question: Question, grid: Grid) {
    poll();
    const { position, targets, toPlay } = question;
    const { cells, ko } = position;
    const defender = cells[targets[0]];
    for (let point = 0; point < cells.length; point++) {
      signs[point] = cells[point] === 0 ? VACANT : cells[point] === defender ? DEFENDER : ATTACKER;
    }
    for (const { stones } of chainsAt(position, targets)) for (const stone of stones) signs[stone] |= TARGET;
    const isBanned = ko?.colour === toPlay && cells[ko.point] === 0;
    if (isBanned) signs[ko.point] |= KO;

    this.#question = question;
    this.#width = Math.max(position.width, position.height);
    this.#height = Math.min(position.width, position.height);
    this.#view = viewsOf(question).reduce((best, view) => (this.#precedes(view, best) ? view : best));

    const { origin, across, down } = this.#view;
    grid.cells.fill(EDGE);
    for (let y = 0; y < this.#height; y++) {
      for (let x = 0; x < this.#width; x++) {
        grid.cells[(y + 1) * STRIDE + x + 1] = signs[origin + x * across + y * down] & EDGE;
      }
    }
    grid.setUp(this.#width, this.#height, isBanned ? this.spotOf(ko.point) : NOWHERE);
    if (grid.breathless !== NOWHERE) {
      const vertex = makeVertex(position, this.pointOf(grid.breathless));
      throw new Fault('no-liberty', `The chain at ${vertex} has no liberty.`, { vertex });
    }
    this.targets = [...new Set(targets.map((point) => grid.chains[this.spotOf(point)]))].sort(
      (a, b) => a - b,
    );
  }

  spotOf(point: Point): number {
    if (point === PASS) return NOWHERE;
    const turned = turnPoint(this.#question.position, point, this.#view.symmetry);
    return (Math.floor(turned / this.#width) + 1) * STRIDE + (turned % this.#width) + 1;
  }

  pointOf(spot: number): Point {
    const { origin, across, down } = this.#view;
    return spot === NOWHERE
      ? PASS
      : origin + ((spot % STRIDE) - 1) * across + (Math.floor(spot / STRIDE) - 1) * down;
  }

  #precedes(one: View, other: View): boolean {
    for (let y = 0; y < this.#height; y++) {
      for (let x = 0; x < this.#width; x++) {
        const difference =
          signs[one.origin + x * one.across + y * one.down] -
          signs[other.origin + x * other.across + y * other.down];
        if (difference !== 0) return difference > 0;
      }
    }
    return false;
  }
}
