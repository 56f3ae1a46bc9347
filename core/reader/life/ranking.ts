import { AREA, ATTACKER, DEFENDER, MAX_PLY, NOWHERE, type Grid, type Side } from '../search/grid.ts';
import { ABSENT, type Tree } from '../search/tree.ts';
import type { Arena } from './arena.ts';
import type { Eyes } from './eyes.ts';
import { FEATURE_COUNT, LifeFeatures, type MoveMemory } from './features.ts';
import type { Moves } from './moves.ts';
import { FEATURE_ROWS, Model, type Weights } from './network/model.ts';

/** How the model's outputs, which are in bits, become the search's numbers. None of it bears on a result. */
const GUESS = {
  /** For each bit of the proof's expected size, and of the surprise if the side were to win. */
  size: 0.7,
  doubt: 1.3,
  /** For each bit by which a move is less likely than the best: it is dearer to prove, and cheaper to refute. */
  ownGap: 0.35,
  otherGap: 1,
};

/** A number is `UNIT` times a power of two, in eighths of a bit. */
const UNIT = 16;
const LEAST_POWER = -32;
const POWERS = Int16Array.from({ length: 119 }, (_, i) => Math.round(UNIT * 2 ** ((i + LEAST_POWER) / 8)));
const numberOf = (bits: number): number =>
  POWERS[Math.max(0, Math.min(POWERS.length - 1, ((bits * 8) | 0) - LEAST_POWER))];
/** About the surprise, in bits, of what has these odds against it. */
const surprise = (odds: number): number => (odds + Math.sqrt(odds * odds + 4)) / 2;

const NO_MERITS = new Int16Array(AREA);

/** Puts a position's moves in order, by the model and by what has been winning in this search. */
export class Ranking {
  readonly model = new Model();
  readonly #features: LifeFeatures;
  readonly #grid: Grid;
  readonly #arena: Arena;
  readonly #moves: Moves;
  /** By ply, from 2: the moves of the current line. */
  readonly #line: Int16Array;
  /** Where each side's weights are in the model's memory. */
  readonly #weights: Record<Side, number>;
  readonly #killers = new Int16Array(MAX_PLY);
  readonly #replies = { [ATTACKER]: new Int16Array(AREA), [DEFENDER]: new Int16Array(AREA) };
  readonly #merits = { [ATTACKER]: new Int16Array(AREA), [DEFENDER]: new Int16Array(AREA) };
  readonly #memory: MoveMemory = {
    last: 0,
    ownLast: 0,
    killer: 0,
    reply: 0,
    merits: NO_MERITS,
    hasPassed: false,
    isSekiEnough: true,
  };
  #wins = 0;

  constructor(
    grid: Grid,
    arena: Arena,
    eyes: Eyes,
    moves: Moves,
    line: Int16Array,
    weights: Record<'attacker' | 'defender', Weights>,
  ) {
    this.#features = new LifeFeatures(grid, arena, eyes, this.model.graph);
    this.#grid = grid;
    this.#arena = arena;
    this.#moves = moves;
    this.#line = line;
    const load = (rows: Weights): number => this.model.load(rows, FEATURE_ROWS + FEATURE_COUNT);
    this.#weights = { [ATTACKER]: load(weights.attacker), [DEFENDER]: load(weights.defender) };
  }

  begin(): void {
    this.#features.begin();
    this.#wins = 0;
    this.#killers.fill(ABSENT);
    for (const side of [ATTACKER, DEFENDER] as const) {
      this.#replies[side].fill(ABSENT);
      this.#merits[side].fill(0);
    }
  }

  /** The scores of the moves that have been listed. Fresh ones owe nothing to the search so far. */
  score(side: Side, hasPassed: boolean, isSekiEnough: boolean, isFresh: boolean): Float32Array {
    const { ply } = this.#grid;
    const memory = this.#memory;
    memory.last = this.#line[ply + 1];
    memory.ownLast = this.#line[ply];
    memory.killer = isFresh ? ABSENT : this.#killers[ply];
    memory.reply = isFresh ? ABSENT : this.#replies[side][memory.last];
    memory.merits = isFresh ? NO_MERITS : this.#merits[side];
    memory.hasPassed = hasPassed;
    memory.isSekiEnough = isSekiEnough;
    this.#features.describe(side, this.#moves, memory);
    this.model.run(this.#weights[side]);
    return this.model.scores;
  }

  /** Adds the moves that have been scored to the tree. */
  addEdges(tree: Tree): void {
    const { count, spots } = this.#moves;
    const { outputs, scores } = this.model;
    const own = GUESS.size * outputs[1] + GUESS.doubt * surprise(-outputs[0]);
    const other = GUESS.size * outputs[2] + GUESS.doubt * surprise(outputs[0]);
    let best = -Infinity;
    for (let i = 0; i < count; i++) if (scores[i] > best) best = scores[i];
    for (let i = 0; i < count; i++) {
      const gap = best - scores[i];
      tree.addEdge(spots[i], 0, numberOf(own + GUESS.ownGap * gap), numberOf(other - GUESS.otherGap * gap));
    }
  }

  /** Notes a move that has won. Merits fade by a quarter at every 32nd. */
  remember(side: Side, spot: number): void {
    const { ply } = this.#grid;
    const merits = this.#merits[side];
    this.#killers[ply] = spot;
    this.#replies[side][this.#line[ply + 1]] = spot;
    merits[spot] += 4;
    if ((++this.#wins & 31) !== 0) return;
    const { spots, count } = this.#arena;
    for (const each of [this.#merits[ATTACKER], this.#merits[DEFENDER]]) {
      each[NOWHERE] -= (each[NOWHERE] + 3) >> 2;
      for (let bit = 0; bit < count; bit++) each[spots[bit]] -= (each[spots[bit]] + 3) >> 2;
    }
  }
}
