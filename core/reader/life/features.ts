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
import { PLAIN, SPOT, type Moves } from './moves.ts';
import {
  BESIDE,
  CONTACT,
  ENEMY,
  ENEMY_LIBERTY,
  FEATURES,
  OWN,
  OWN_LIBERTY,
  SPOTS,
  WHOLE,
  type Graph,
} from './network/graph.ts';
import { MAX_POINTS } from './question.ts';
import { RACE_COUNTS, RaceCount } from './race-count.ts';

/** The model has a row of weights for each value of each feature. This hands out the rows. */
let rowCount = 0;
const rows = (count: number): number => (rowCount += count) - count;

const SPACES = 5 * 3 * 3 * 2 * 3 * 3;
const STONES = 2 * 6 * 6 * 2;
const ABOUTS = SHAPE_KINDS + SPACES + STONES;

const QUARTER = rows(SHAPE_KINDS * SHAPE_KINDS * SHAPE_KINDS);
const NEXT = rows(ABOUTS);
const ACROSS = rows(ABOUTS);
const HERE = rows(ABOUTS);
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
const COUNT = rows(1 + RACE_COUNTS);
const STANDING = rows(4 * 3 * 2);
const CHAIN = rows(2 * 14 * 10);
const STAKE = rows(8 * 4);
const OUTLETS = rows(2 * 4 * 8);
export const FEATURE_COUNT = rowCount;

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

/** Draws a position as the network's graph. No description depends on the orientation. */
export class LifeFeatures {
  readonly #graph: Graph;
  readonly #raceCount: RaceCount;
  readonly #grid: Grid;
  readonly #arena: Arena;
  readonly #eyes: Eyes;
  readonly #about = new Int16Array(AREA);
  /** For each chain: how many target stones it has, or whether it is a cutter. */
  readonly #stakes = new Uint8Array(AREA);
  /** For each spot that could be an eye, the size of its piece of eye space. */
  readonly #eyeSize = new Uint8Array(AREA);
  readonly #queue = new Int16Array(MAX_POINTS);
  /** For each spot and chain that is in the graph, its place there. */
  readonly #places = new Int16Array(AREA);
  readonly #placed = new Int32Array(AREA);
  #stamp = 0;
  readonly #chains = new Int16Array(MAX_POINTS);
  #chainCount = 0;
  /** For each chain of the attacker's, the last of the defender's that was linked to it. */
  readonly #touched = new Int16Array(AREA);

  constructor(grid: Grid, arena: Arena, eyes: Eyes, graph: Graph) {
    this.#graph = graph;
    this.#raceCount = new RaceCount(grid, eyes);
    this.#grid = grid;
    this.#arena = arena;
    this.#eyes = eyes;
  }

  begin(): void {
    this.#about.set(this.#eyes.kinds);
    this.#eyeSize.fill(0);
    this.#placed.fill((this.#stamp = 0));
  }

  describe(side: Side, moves: Moves, memory: MoveMemory): void {
    const { threats, ko } = this.#grid;
    const eyes = this.#eyes;
    const graph = this.#graph;
    const rows = graph.lists[WHOLE];
    const pieces = this.#measureEyes();
    this.#stamp++;
    for (let kind = 0; kind < graph.counts.length; kind++) graph.counts[kind] = kind === WHOLE ? 1 : 0;
    this.#weighChains(1);
    this.#findChains();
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
    graph.moves = moves.count;
    for (let i = 0; i < moves.count; i++)
      this.#addSpot(side, moves.spots[i] & SPOT, moves.spots[i] & PLAIN ? 2 : 1, memory);
    for (let i = 0; i < eyes.eyeCount; i++) {
      const spot = eyes.eyeSpots[i];
      if (this.#grid.cells[spot] === VACANT && this.#placed[spot] !== this.#stamp)
        this.#addSpot(side, spot, 0, memory);
    }
    for (let i = 0; i < this.#chainCount; i++) this.#describeChain(this.#chains[i]);
    this.#weighChains(0);
  }

  /** `moves` is 0 for a spot that is not to be played, 1 for a move, and 2 for one that stands for several. */
  #addSpot(side: Side, spot: number, moves: number, memory: MoveMemory): void {
    const graph = this.#graph;
    const rows = graph.lists[SPOTS];
    const place = graph.counts[SPOTS]++;
    let at = place * FEATURES[SPOTS];
    const merit = memory.merits[spot];
    const lately = merit < 4 ? 0 : merit < 24 ? 1 : merit < 64 ? 2 : 3;
    rows[at++] = MEMORY + lately * 4 + (spot === memory.killer ? 2 : 0) + (spot === memory.reply ? 1 : 0);
    if (spot === NOWHERE) {
      rows.fill(PASSING, at, at + FEATURES[SPOTS] - 1);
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
    this.#places[spot] = place;
    this.#placed[spot] = this.#stamp;
    for (let way = 0; way < 4; way++) {
      const next = spot + STEPS[way];
      const corner = spot + CORNERS[way];
      const upright = kinds[way < 2 ? spot - STRIDE : spot + STRIDE];
      const level = kinds[way & 1 ? spot + 1 : spot - 1];
      const pair = upright < level ? upright * SHAPE_KINDS + level : level * SHAPE_KINDS + upright;
      rows[at++] = QUARTER + pair * SHAPE_KINDS + kinds[corner];
      rows[at++] = NEXT + about[next];
      rows[at++] = ACROSS + about[corner];
      degree += isEye[next];
      corners += isEye[corner];
      if (this.#eyeSize[next] > eyeSize) eyeSize = this.#eyeSize[next];
      if (cells[next] === VACANT && this.#placed[next] === this.#stamp) {
        graph.link(BESIDE, place, this.#places[next]);
        graph.link(BESIDE, this.#places[next], place);
      }
      if (cells[next] === VACANT || cells[next] === EDGE || chains[next] === counted) continue;
      counted = chains[next];
      if (cells[next] === side) size += sizes[counted];
      else if (liberties[counted] === 1) taken += sizes[counted];
    }
    const breath = grid.libertiesAfter(side, spot, 6);
    rows[at++] = HERE + about[spot];
    rows[at++] = STANDING + (this.#arena.shelters[spot] * 3 + moves) * 2 + Number(spot === grid.ko);
    rows[at++] = BREATH + (breath * 5 + Math.min(4, taken)) * 5 + (size < 4 ? size - 1 : size < 7 ? 3 : 4);
    rows[at++] = FROM_LAST + apart(spot, memory.last);
    rows[at++] = FROM_OWN_LAST + apart(spot, memory.ownLast);
    rows[at] = SHAPE + ((isEye[spot] * 10 + Math.min(9, eyeSize)) * 5 + degree) * 3 + Math.min(2, corners);
  }

  /** Counts the stakes of the chains, or with 0 clears them. */
  #weighChains(keeps: 0 | 1): void {
    const { cells, chains } = this.#grid;
    const { targets, cutters } = this.#arena;
    const stakes = this.#stakes;
    for (let i = 0; i < targets.length; i++)
      if (cells[targets[i]] === DEFENDER)
        stakes[chains[targets[i]]] = keeps * (stakes[chains[targets[i]]] + 1);
    for (let i = 0; i < cutters.length; i++)
      if (cells[cutters[i][0]] === ATTACKER) stakes[chains[cutters[i][0]]] = keeps;
  }

  /** Gives each spot of the arena its description, places the chains, and describes the race between the largest two. */
  #findChains(): void {
    const { cells, chains, liberties, sizes } = this.#grid;
    const { spots, count } = this.#arena;
    const { kinds, isEye } = this.#eyes;
    const { counts, lists } = this.#graph;
    let own = NOWHERE;
    let enemy = NOWHERE;
    this.#chainCount = 0;
    for (let bit = 0; bit < count; bit++) {
      const spot = spots[bit];
      const kind = kinds[spot];
      let about = kind;
      if (cells[spot] === VACANT) {
        if (kind !== GROUND) about = SHAPE_KINDS + this.#describeSpace(spot);
      } else if (kind !== OWN_SAFE && kind !== ENEMY_SAFE) {
        const chain = chains[spot];
        const isOwn = cells[spot] === DEFENDER;
        const isTarget = isOwn && this.#stakes[chain] > 0;
        const shape =
          ((isOwn ? 0 : 6) + Math.min(5, liberties[chain] - 1)) * 6 + Math.min(5, sizes[chain] - 1);
        about = SHAPE_KINDS + SPACES + shape * 2 + (isOwn ? Number(isTarget) : isEye[spot]);
        if (!isOwn && (enemy === NOWHERE || sizes[chain] > sizes[enemy])) enemy = chain;
        if (isTarget && (own === NOWHERE || sizes[chain] > sizes[own])) own = chain;
        if (this.#placed[chain] !== this.#stamp) {
          this.#placed[chain] = this.#stamp;
          this.#places[chain] = counts[isOwn ? OWN : ENEMY]++;
          this.#touched[chain] = NOWHERE;
          this.#chains[this.#chainCount++] = chain;
        }
      }
      this.#about[spot] = about;
    }
    if (enemy !== NOWHERE && sizes[enemy] < 2) enemy = NOWHERE;
    const ownBreath = own === NOWHERE ? 0 : Math.min(13, liberties[own]);
    lists[WHOLE][1] = RACE + ownBreath * 14 + (enemy === NOWHERE ? 0 : Math.min(13, liberties[enemy]));
    const isRace = this.#arena.isRace && own !== NOWHERE && enemy !== NOWHERE;
    lists[WHOLE][4] = COUNT + (isRace ? 1 + this.#raceCount.describe(own, enemy) : 0);
  }

  /** Links a chain to its liberties and its enemies, and says how it stands and what hangs on it. */
  #describeChain(chain: number): void {
    const { cells, chains, liberties, sizes, rims, rimStart, rimEnd } = this.#grid;
    const { shelters, need } = this.#arena;
    const graph = this.#graph;
    const place = this.#places[chain];
    const isOwn = cells[chain] === DEFENDER;
    let sheltered = 0;
    let unseen = 0;
    for (let i = rimStart[chain], end = rimEnd[chain]; i < end; i++) {
      const spot = rims[i];
      if (cells[spot] === VACANT) {
        if (shelters[spot] & cells[chain]) sheltered++;
        if (this.#placed[spot] !== this.#stamp) unseen++;
        else graph.link(isOwn ? OWN_LIBERTY : ENEMY_LIBERTY, place, this.#places[spot]);
      } else if (
        isOwn &&
        this.#placed[chains[spot]] === this.#stamp &&
        this.#touched[chains[spot]] !== chain
      ) {
        this.#touched[chains[spot]] = chain;
        graph.link(CONTACT, place, this.#places[chains[spot]]);
      }
    }
    const stake = this.#stakes[chain];
    const isVital = this.#eyes.standing - stake < need;
    const role = !isOwn
      ? 5 + (stake ? 2 : this.#eyes.isEye[chain])
      : stake && 1 + Number(isVital) + (stake >= need ? 2 : 0);
    const side = isOwn ? 0 : 1;
    const rows = graph.lists[isOwn ? OWN : ENEMY];
    const at = place * FEATURES[OWN];
    rows[at] = CHAIN + (side * 14 + Math.min(13, liberties[chain] - 1)) * 10 + Math.min(9, sizes[chain] - 1);
    rows[at + 1] = STAKE + role * 4 + Math.min(3, liberties[chain] - 1);
    rows[at + 2] = OUTLETS + (side * 4 + Math.min(3, sheltered)) * 8 + Math.min(7, unseen);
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
