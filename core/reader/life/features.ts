import {
  AREA,
  ATTACKER,
  DEFENDER,
  EDGE,
  ENDLESS_THREATS,
  NOWHERE,
  STEPS,
  STRIDE,
  VACANT,
  type Grid,
  type Side,
} from '../search/grid.ts';
import type { Arena } from './arena.ts';
import { CORNERS, ENEMY_SAFE, GROUND, SHAPE_KINDS, OWN_SAFE, type Eyes } from './eyes.ts';
import { SPOT, type Moves } from './moves.ts';
import { MAX_POINTS } from './question.ts';

/** The model has a row of weights for each value of each feature. This hands out the rows. */
let rowCount = 0;
const rows = (count: number): number => (rowCount += count) - count;

const SPACES = 5 * 3 * 3 * 2 * 3 * 3;
const STONES = 2 * 6 * 6 * 2;
const SPOTS = SHAPE_KINDS + SPACES + STONES;

const QUARTER = rows(SHAPE_KINDS * SHAPE_KINDS * SHAPE_KINDS);
const BESIDE = rows(SPOTS);
const ACROSS = rows(SPOTS);
const HERE = rows(SPOTS);
const BREATH = rows(7 * 5 * 5);
const FROM_LAST = rows(17);
const FROM_OWN_LAST = rows(17);
const MEMORY = rows(16);
const SHAPE = rows(2 * 10 * 5 * 3);
const PASSING = rows(1);
const ROOM = rows(24 * 4);
const RACE = rows(14 * 14);
const TURN = rows(3 * 3 * 2 * 2);
const CHOICE = rows(16 * 3 * 3);
const COUNT = rows(1 + 4 * 13 * 5);
export const ROWS_A_SIDE = rowCount;

export const ROWS_A_POSITION = 5;
export const ROWS_A_MOVE = 18;

/** The moves that it takes to fill an eye of each size, when it has a shape that can be killed. */
const EYE_LIBERTIES = [0, 1, 2, 3, 5, 8, 12, 17];

/** What the search has learnt of the moves on its way to a position. */
export interface MoveMemory {
  last: number;
  ownLast: number;
  /** The move that last won at this depth, and the one that last won in reply to the same move. */
  killer: number;
  reply: number;
  /** For each spot, how lately and often it has won for the side to play, out of 256. */
  merits: Int16Array;
  hasPassed: boolean;
  isSekiEnough: boolean;
}

function apart(one: number, other: number): number {
  if (other === NOWHERE) return 16;
  const across = Math.min(3, Math.abs((one & (STRIDE - 1)) - (other & (STRIDE - 1))));
  const down = Math.min(3, Math.abs((one >> 5) - (other >> 5)));
  return across < down ? across * 4 + down : down * 4 + across;
}

/** Describes a position and each of its moves as rows of the model. No description depends on the orientation. */
export class LifeFeatures {
  /** The position's rows, and then each move's. */
  readonly rows = new Int16Array(ROWS_A_POSITION + ROWS_A_MOVE * (MAX_POINTS + 1));
  readonly #grid: Grid;
  readonly #arena: Arena;
  readonly #eyes: Eyes;
  readonly #about = new Int16Array(AREA);
  readonly #isTarget = new Uint8Array(AREA);
  /** For each spot that could be an eye, the size of its piece of eye space. */
  readonly #eyeSize = new Uint8Array(AREA);
  readonly #queue = new Int16Array(MAX_POINTS);
  #shared = 0;
  #eyeClass = 0;

  constructor(grid: Grid, arena: Arena, eyes: Eyes) {
    this.#grid = grid;
    this.#arena = arena;
    this.#eyes = eyes;
  }

  begin(): void {
    this.#about.set(this.#eyes.kinds);
    this.#eyeSize.fill(0);
  }

  describe(side: Side, moves: Moves, memory: MoveMemory): void {
    const { threats, ko } = this.#grid;
    const eyes = this.#eyes;
    const { rows } = this;
    const pieces = this.#measureEyes();
    this.#describeSpots();
    const koState = ko === NOWHERE ? 0 : this.#grid.mayRetake(side) ? 1 : 2;
    const favour = threats === ENDLESS_THREATS ? 2 : threats < 0 ? 0 : 1;
    const { need, anchors, cutters } = this.#arena;
    const ways = anchors[DEFENDER].length > 0 ? 2 : Math.min(1, cutters.length);
    rows[0] = ROOM + Math.min(23, eyes.eyeCount) * 4 + Math.min(3, pieces);
    rows[2] =
      TURN + ((koState * 3 + favour) * 2 + Number(memory.hasPassed)) * 2 + Number(memory.isSekiEnough);
    rows[3] =
      CHOICE +
      (Math.min(15, moves.count >> 1) * 3 + Math.min(2, eyes.regions)) * 3 +
      (eyes.standing < need ? 0 : ways);
    for (let i = 0; i < moves.count; i++)
      this.#describeMove(side, moves.spots[i] & SPOT, memory, ROWS_A_POSITION + i * ROWS_A_MOVE);
  }

  #describeMove(side: Side, spot: number, memory: MoveMemory, at: number): void {
    const { rows } = this;
    const merit = memory.merits[spot];
    const lately = merit < 4 ? 0 : merit < 24 ? 1 : merit < 64 ? 2 : 3;
    rows[at++] = MEMORY + lately * 4 + (spot === memory.killer ? 2 : 0) + (spot === memory.reply ? 1 : 0);
    if (spot === NOWHERE) {
      rows.fill(PASSING, at, at + ROWS_A_MOVE - 1);
      return;
    }
    const grid = this.#grid;
    const { cells, chains, liberties, sizes } = grid;
    const { kinds, isEye } = this.#eyes;
    const about = this.#about;
    let taken = 0;
    let size = 1;
    let degree = 0;
    let corners = 0;
    let eyeSize = this.#eyeSize[spot];
    let counted = NOWHERE;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      const corner = spot + CORNERS[way];
      const upright = kinds[way < 2 ? spot - STRIDE : spot + STRIDE];
      const level = kinds[way & 1 ? spot + 1 : spot - 1];
      const pair = upright < level ? upright * SHAPE_KINDS + level : level * SHAPE_KINDS + upright;
      rows[at++] = QUARTER + pair * SHAPE_KINDS + kinds[corner];
      rows[at++] = BESIDE + about[next];
      rows[at++] = ACROSS + about[corner];
      degree += isEye[next];
      corners += isEye[corner];
      if (this.#eyeSize[next] > eyeSize) eyeSize = this.#eyeSize[next];
      if (cells[next] === VACANT || cells[next] === EDGE || chains[next] === counted) continue;
      counted = chains[next];
      if (cells[next] === side) size += sizes[counted];
      else if (liberties[counted] === 1) taken += sizes[counted];
    }
    const breath = grid.libertiesAfter(side, spot, 6);
    rows[at++] = HERE + about[spot];
    rows[at++] = BREATH + (breath * 5 + Math.min(4, taken)) * 5 + (size < 4 ? size - 1 : size < 7 ? 3 : 4);
    rows[at++] = FROM_LAST + apart(spot, memory.last);
    rows[at++] = FROM_OWN_LAST + apart(spot, memory.ownLast);
    rows[at] = SHAPE + ((isEye[spot] * 10 + Math.min(9, eyeSize)) * 5 + degree) * 3 + Math.min(2, corners);
  }

  /** Gives each spot of the arena its description, and describes the race between each side's largest chain. */
  #describeSpots(): void {
    const { cells, chains, liberties, sizes } = this.#grid;
    const { spots, count, targets } = this.#arena;
    const { kinds, isEye } = this.#eyes;
    const isTarget = this.#isTarget;
    let own = NOWHERE;
    let enemy = NOWHERE;
    for (let i = 0; i < targets.length; i++)
      if (cells[targets[i]] === DEFENDER) isTarget[chains[targets[i]]] = 1;
    for (let bit = 0; bit < count; bit++) {
      const spot = spots[bit];
      const kind = kinds[spot];
      let about = kind;
      if (cells[spot] === VACANT) {
        if (kind !== GROUND) about = SHAPE_KINDS + this.#describeSpace(spot);
      } else if (kind !== OWN_SAFE && kind !== ENEMY_SAFE) {
        const chain = chains[spot];
        const isOwn = cells[spot] === DEFENDER;
        const shape =
          ((isOwn ? 0 : 6) + Math.min(5, liberties[chain] - 1)) * 6 + Math.min(5, sizes[chain] - 1);
        about = SHAPE_KINDS + SPACES + shape * 2 + (isOwn ? isTarget[chain] : isEye[spot]);
        if (!isOwn && (enemy === NOWHERE || sizes[chain] > sizes[enemy])) enemy = chain;
        if (isOwn && isTarget[chain] && (own === NOWHERE || sizes[chain] > sizes[own])) own = chain;
      }
      this.#about[spot] = about;
    }
    for (let i = 0; i < targets.length; i++) isTarget[chains[targets[i]]] = 0;
    if (enemy !== NOWHERE && sizes[enemy] < 2) enemy = NOWHERE;
    const ownBreath = own === NOWHERE ? 0 : Math.min(13, liberties[own]);
    this.rows[1] = RACE + ownBreath * 14 + (enemy === NOWHERE ? 0 : Math.min(13, liberties[enemy]));
    const isRace = this.#arena.isRace && own !== NOWHERE && enemy !== NOWHERE;
    this.rows[4] = COUNT + (isRace ? 1 + this.#describeRace(own, enemy) : 0);
  }

  /** The race as a player counts it: the larger eye gets the shared liberties, and a big eye is worth more than its points. */
  #describeRace(own: number, enemy: number): number {
    const ownLiberties = this.#countLiberties(own, enemy);
    const ownEye = this.#eyeClass;
    const lead = ownLiberties - this.#countLiberties(enemy, own);
    const shared = this.#shared;
    const edge = Math.sign(ownEye - this.#eyeClass);
    const kind = edge !== 0 ? edge + 1 : ownEye === 0 ? 1 : 3;
    const margin = Math.max(-6, Math.min(6, lead + edge * shared));
    return (kind * 13 + margin + 6) * 5 + Math.min(4, shared);
  }

  /** A chain's outside liberties and the worth of its eye. Leaves the shared liberties, and the class of the eye. */
  #countLiberties(chain: number, rival: number): number {
    const { cells, chains, rims, rimStart, rimEnd } = this.#grid;
    const { kinds } = this.#eyes;
    const foe = cells[rival];
    const wall = foe === ATTACKER ? ENEMY_SAFE : OWN_SAFE;
    let outside = 0;
    let inside = 0;
    let filled = 0;
    this.#shared = 0;
    for (let i = rimStart[chain]; i < rimEnd[chain]; i++) {
      const spot = rims[i];
      if (cells[spot] === foe && kinds[spot] !== wall && chains[spot] !== rival) filled++;
      if (cells[spot] !== VACANT) continue;
      let isShared = false;
      let isOutside = kinds[spot] === GROUND;
      for (let way = 0; way < 4; way++) {
        const next = spot + STEPS[way];
        if (cells[next] === foe && chains[next] === rival) isShared = true;
        if (kinds[next] === wall || kinds[next] === GROUND) isOutside = true;
      }
      if (isShared) this.#shared++;
      else if (isOutside) outside++;
      else inside++;
    }
    const size = inside === 0 ? 0 : Math.min(EYE_LIBERTIES.length - 1, inside + filled);
    this.#eyeClass = size === 0 ? 0 : Math.max(3, size);
    return outside + (size === 0 ? 0 : Math.max(inside, EYE_LIBERTIES[size] - filled));
  }

  #describeSpace(spot: number): number {
    const { cells } = this.#grid;
    // Each cell adds one to a four-bit counter of its own.
    const beside =
      (1 << (4 * cells[spot - 1])) +
      (1 << (4 * cells[spot + 1])) +
      (1 << (4 * cells[spot - STRIDE])) +
      (1 << (4 * cells[spot + STRIDE]));
    const across =
      (1 << (4 * cells[spot - STRIDE - 1])) +
      (1 << (4 * cells[spot - STRIDE + 1])) +
      (1 << (4 * cells[spot + STRIDE - 1])) +
      (1 << (4 * cells[spot + STRIDE + 1]));
    let about = (beside >> (4 * DEFENDER)) & 15;
    about = about * 3 + Math.min(2, (beside >> (4 * ATTACKER)) & 15);
    about = about * 3 + Math.min(2, beside >> (4 * EDGE));
    about = about * 2 + this.#eyes.isEye[spot];
    about = about * 3 + Math.min(2, (across >> (4 * ATTACKER)) & 15);
    return about * 3 + Math.min(2, (across >> (4 * DEFENDER)) & 15);
  }

  /** Sizes the pieces of eye space, and counts them. */
  #measureEyes(): number {
    const { isEye, eyeSpots, eyeCount } = this.#eyes;
    const { spots, inside } = this.#arena;
    const sizes = this.#eyeSize;
    const queue = this.#queue;
    let pieces = 0;
    for (let bit = 0; bit < inside; bit++) sizes[spots[bit]] = 0;
    for (let i = 0; i < eyeCount; i++) {
      if (sizes[eyeSpots[i]] !== 0) continue;
      let top = 0;
      sizes[(queue[top++] = eyeSpots[i])] = 1;
      for (let at = 0; at < top; at++) {
        for (let way = 0; way < 4; way++) {
          const next = queue[at] + STEPS[way];
          if (isEye[next] && sizes[next] === 0) sizes[(queue[top++] = next)] = 1;
        }
      }
      for (let at = 0; at < top; at++) sizes[queue[at]] = top;
      pieces++;
    }
    return pieces;
  }
}
