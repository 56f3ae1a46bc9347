import { BLACK, EMPTY } from '../../board/colour.ts';
import { allPoints, xOf, yOf } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { seededRandom, type Random } from '../../random.ts';
import {
  ATTACKER,
  DEFENDER,
  EDGE,
  Grid,
  MAX_PLY,
  NOWHERE,
  STRIDE,
  VACANT,
  type Side,
} from '../../reader/search/grid.ts';

const STEPS = [-STRIDE, -1, 1, STRIDE];
const DIAGONALS = [-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1];
const AROUND = [...STEPS, ...DIAGONALS];
/** No shape of more points can be reduced to one eye. */
const LARGEST_NAKADE = 6;
/** A chain with more liberties than this is in no hurry. */
const RACE_LIBERTIES = 3;
/** How often each kind of threat is answered. Always would repeat one misreading in every game. */
const ANSWERS = { atari: 0.95, vital: 0.9, race: 0.6, contact: 0.7 } as const;

const enemyOf = (side: Side): Side => (side === ATTACKER ? DEFENDER : ATTACKER);

const degreeIn = (shape: readonly number[], spot: number): number =>
  STEPS.reduce((sum, step) => sum + Number(shape.includes(spot + step)), 0);

/** The point that leaves a shape one eye: `NOWHERE` if it has one eye anyway, and null if it has two. */
function vitalPoint(shape: readonly number[]): number | null {
  const { length } = shape;
  if (length <= 2) return NOWHERE;
  if (length > LARGEST_NAKADE) return null;
  const degrees = shape.map((spot) => degreeIn(shape, spot));
  const most = Math.max(...degrees);
  const hasSquare = degrees.reduce((sum, degree) => sum + degree) >= 2 * length;
  if (length === 4 && hasSquare) return NOWHERE;
  return most >= length - (hasSquare ? 2 : 1) ? shape[degrees.indexOf(most)] : null;
}

/** Plays quick games to the very end, with just enough sense to keep what lives alive and a seki standing. */
class Player {
  readonly #grid: Grid;
  readonly #random: Random;
  readonly #spots: readonly number[];
  /** Every empty spot, and some that have been filled since. */
  #open: number[] = [];

  constructor(grid: Grid, spots: readonly number[]) {
    this.#grid = grid;
    this.#spots = spots;
    this.#random = seededRandom(1);
  }

  playOut(first: Side): void {
    const grid = this.#grid;
    const isVacant = (spot: number): boolean => grid.cells[spot] === VACANT;
    let last = NOWHERE;
    this.#open = this.#spots.filter(isVacant);
    // After two passes a ko may still be retaken, so it takes three to end.
    for (let side = first, passes = 0; passes < 3 && grid.ply < MAX_PLY - 1; side = enemyOf(side)) {
      last = (last && this.#answer(side, last)) || this.#anyMove(side);
      passes = last === NOWHERE ? passes + 1 : 0;
      const captures = last !== NOWHERE && this.#captures(side, last);
      grid.play(side, last);
      if (captures) this.#open = this.#spots.filter(isVacant);
    }
  }

  #answer(side: Side, last: number): number {
    const random = this.#random;
    return (
      (random() < ANSWERS.atari && this.#answerAtari(side, last)) ||
      (random() < ANSWERS.vital && this.#takeVitalPoint(side, last)) ||
      (random() < ANSWERS.race && this.#answerRace(side, last)) ||
      (random() < ANSWERS.contact && this.#answerContact(side, last)) ||
      NOWHERE
    );
  }

  /** Saves the largest chain that the last move put in atari, or else takes that move's own. */
  #answerAtari(side: Side, last: number): number {
    const grid = this.#grid;
    const { cells, chains, liberties, sizes, rims } = grid;
    let [best, most] = [NOWHERE, 0];
    for (const step of STEPS) {
      const chain = chains[last + step];
      if (cells[last + step] !== side || liberties[chain] > 1 || sizes[chain] <= most) continue;
      let move = grid.firstLiberty(chain);
      if (grid.libertiesAfter(side, move, 2) < 2) move = NOWHERE;
      for (let i = grid.rimStart[chain]; i < grid.rimEnd[chain]; i++) {
        if (cells[rims[i]] !== cells[last] || liberties[chains[rims[i]]] > 1) continue;
        const capture = grid.firstLiberty(chains[rims[i]]);
        if (capture !== grid.ko) move = capture;
      }
      if (move !== NOWHERE && grid.isLegal(side, move)) [best, most] = [move, sizes[chain]];
    }
    if (best !== NOWHERE || liberties[chains[last]] > 1) return best;
    const capture = grid.firstLiberty(chains[last]);
    return this.#isSensible(side, capture) ? capture : NOWHERE;
  }

  /** Of an eye space that the last move made. */
  #takeVitalPoint(side: Side, last: number): number {
    const { cells } = this.#grid;
    for (const step of STEPS) {
      if (cells[last + step] !== VACANT) continue;
      const shape = [last + step];
      let isWalled = true;
      for (let i = 0; isWalled && i < shape.length; i++) {
        for (const way of STEPS) {
          const next = shape[i] + way;
          if (cells[next] === VACANT && !shape.includes(next)) shape.push(next);
          if (cells[next] === side || shape.length > LARGEST_NAKADE) isWalled = false;
        }
      }
      const vital = isWalled && vitalPoint(shape);
      if (vital && this.#isSensible(side, vital)) return vital;
    }
    return NOWHERE;
  }

  /** For a chain beside a spot that is short of liberties, fills one of a rival with no more: the larger the likelier. */
  #answerRace(side: Side, near: number): number {
    const grid = this.#grid;
    const { cells, chains, liberties, sizes, rims, rimStart, rimEnd } = grid;
    let [best, total] = [NOWHERE, 0];
    for (const step of STEPS) {
      const chain = chains[near + step];
      if (cells[near + step] !== side || liberties[chain] > RACE_LIBERTIES) continue;
      for (let i = rimStart[chain]; i < rimEnd[chain]; i++) {
        const rival = chains[rims[i]];
        if (cells[rims[i]] !== enemyOf(side) || liberties[rival] > liberties[chain]) continue;
        for (let j = rimStart[rival]; j < rimEnd[rival]; j++) {
          const spot = rims[j];
          if (cells[spot] !== VACANT || !this.#isSafe(side, spot)) continue;
          total += sizes[rival];
          if (this.#random() * total < sizes[rival]) best = spot;
        }
      }
    }
    return best;
  }

  /** A block, a cut or a connection: a point near the last move that touches both sides. */
  #answerContact(side: Side, last: number): number {
    const { cells } = this.#grid;
    let [best, total] = [NOWHERE, 0];
    for (let way = 0; way < AROUND.length; way++) {
      const spot = last + AROUND[way];
      if (cells[spot] !== VACANT) continue;
      let [own, other] = [0, 0];
      for (const step of STEPS) {
        if (cells[spot + step] === side) own++;
        else if (cells[spot + step] === cells[last]) other++;
      }
      if (own > 0 && other > 0 && this.#isSafe(side, spot) && this.#random() * ++total < 1) best = spot;
    }
    return best;
  }

  #anyMove(side: Side): number {
    const { cells } = this.#grid;
    const open = this.#open;
    for (let count = open.length; count > 0; count--) {
      const index = Math.floor(this.#random() * count);
      const spot = open[index];
      if (cells[spot] === VACANT && this.#isSensible(side, spot)) {
        // A chain in a race fills its rival's liberties before its own.
        return (this.#random() < ANSWERS.race && this.#answerRace(side, spot)) || this.#improved(side, spot);
      }
      open[index] = open[count - 1];
      open[count - 1] = cells[spot] === VACANT ? spot : open[open.length - 1];
      if (cells[spot] !== VACANT) open.pop();
    }
    return NOWHERE;
  }

  /** A move in a small eye space goes on its vital point, whoever plays it. */
  #improved(side: Side, spot: number): number {
    const { cells } = this.#grid;
    const shape = [spot];
    let walls = 0;
    for (const member of shape) {
      for (const step of STEPS) {
        const cell = cells[member + step];
        if (cell === VACANT && !shape.includes(member + step)) shape.push(member + step);
        else if (cell !== EDGE) walls |= cell;
      }
      if (walls === (ATTACKER | DEFENDER) || shape.length > LARGEST_NAKADE) return spot;
    }
    const best = shape.reduce((a, b) => (degreeIn(shape, b) > degreeIn(shape, a) ? b : a));
    return this.#isSensible(side, best) ? best : spot;
  }

  #isSafe(side: Side, spot: number): boolean {
    return this.#grid.isLegal(side, spot) && this.#grid.libertiesAfter(side, spot, 2) >= 2;
  }

  #isSensible(side: Side, spot: number): boolean {
    const grid = this.#grid;
    if (!grid.isLegal(side, spot) || this.#isEye(side, spot)) return false;
    return grid.libertiesAfter(side, spot, 2) >= 2 || this.#isSacrifice(side, spot);
  }

  #isEye(side: Side, spot: number): boolean {
    const { cells, chains, liberties } = this.#grid;
    for (const step of STEPS) {
      const cell = cells[spot + step];
      if (cell !== EDGE && (cell !== side || liberties[chains[spot + step]] === 1)) return false;
    }
    let [spoilt, edge] = [0, 0];
    for (const step of DIAGONALS) {
      if (cells[spot + step] === EDGE) edge = 1;
      else if (cells[spot + step] === enemyOf(side)) spoilt++;
    }
    return spoilt + edge < 2;
  }

  #captures(side: Side, spot: number): boolean {
    const { cells, chains, liberties } = this.#grid;
    return STEPS.some((step) => cells[spot + step] === enemyOf(side) && liberties[chains[spot + step]] === 1);
  }

  /**
   * Whether a self-atari has a point: it captures, is a throw-in, or fills a last eye with a dead shape. Stones that
   * touch a chain with two liberties elsewhere are in no eye, and would only give up a seki.
   */
  #isSacrifice(side: Side, spot: number): boolean {
    const { cells, chains, sizes, rims, rimStart, rimEnd } = this.#grid;
    if (this.#captures(side, spot) || STEPS.every((step) => cells[spot + step] !== side)) return true;
    const shape = [spot];
    const walls = new Set<number>();
    for (const member of shape) {
      for (const step of STEPS) {
        const next = member + step;
        if (cells[next] === enemyOf(side)) walls.add(chains[next]);
        if (cells[next] !== side || shape.includes(next)) continue;
        if (sizes[chains[next]] >= LARGEST_NAKADE) return false;
        shape.push(next);
      }
    }
    const isElsewhere = (each: number): boolean => cells[each] === VACANT && degreeIn(shape, each) === 0;
    const isShort = (wall: number): boolean =>
      rims.subarray(rimStart[wall], rimEnd[wall]).filter(isElsewhere).length < 2;
    return vitalPoint(shape) !== null && [...walls].every(isShort);
  }
}

/** The sides that have a stone on a spot or, if it is empty, beside it, as bits. */
function sidesAt({ cells }: Grid, spot: number): number {
  let sides = cells[spot];
  if (sides === VACANT) for (const step of STEPS) sides |= cells[spot + step] % EDGE;
  return sides;
}

/** How a position ended, as means for each point. */
export interface Outcomes {
  /** From 1 if it was always Black's, to -1. */
  readonly owner: readonly number[];
  /** How often it had a stone that was left sharing a liberty with the enemy. */
  readonly seki: readonly number[];
}

let grid: Grid | undefined;

/** Each side starts half of the games, which are the same each time. Every chain must have a liberty. */
export function playOut(position: Position, games: number): Outcomes {
  const board = (grid ??= new Grid());
  const { cells, chains } = board;
  const spots = allPoints(position).map(
    (point) => (yOf(position, point) + 1) * STRIDE + xOf(position, point) + 1,
  );
  cells.fill(EDGE);
  // The reader's board names its sides for a fight: here Black is the attacker.
  position.cells.forEach((cell, point) => {
    cells[spots[point]] = cell === EMPTY ? VACANT : cell === BLACK ? ATTACKER : DEFENDER;
  });
  board.setUp(position.width, position.height, NOWHERE);
  const player = new Player(board, spots);
  const [owner, seki] = [spots.map(() => 0), spots.map(() => 0)];
  for (let game = 0; game < games; game++) {
    player.playOut(game % 2 === 0 ? ATTACKER : DEFENDER);
    const sharing = new Set<number>();
    spots.forEach((spot, point) => {
      const sides = sidesAt(board, spot);
      if (sides === ATTACKER || sides === DEFENDER) owner[point] += sides === ATTACKER ? 1 : -1;
      else for (const step of STEPS) if (cells[spot + step] % EDGE) sharing.add(chains[spot + step]);
    });
    spots.forEach((spot, point) => {
      if (sharing.size > 0 && cells[spot] !== VACANT && sharing.has(chains[spot])) seki[point]++;
    });
    while (board.ply > 0) board.undo();
  }
  return { owner: owner.map((sum) => sum / games), seki: seki.map((sum) => sum / games) };
}
