import { PASS, type Point } from '../../board/point.ts';
import { goalOf } from '../question.ts';
import type { Placement } from '../search/frame.ts';
import { ATTACKER, DEFENDER, ENDLESS_THREATS, Grid, NOWHERE, type Side } from '../search/grid.ts';
import { DEFENDERS_THREATS, EXHAUSTED } from '../search/horizon.ts';
import { Arena } from './arena.ts';
import { HAS_PASS, LifeGoal } from './goal.ts';
import { SPOT } from './moves.ts';
import { ProofSearch } from '../search/proof.ts';
import type { LifeQuestion } from './question.ts';
import { ABSENT, HAS_KO, Tree } from '../search/tree.ts';
import WEIGHTS from './network/weights.json' with { type: 'json' };

/** Who has the ko threats: one side all that it needs, or neither any. */
export const KO_THREATS = { attacker: ENDLESS_THREATS, neither: 0, defender: -DEFENDERS_THREATS } as const;

/** How a position ends for one way of sharing out the ko threats. */
export interface LifeResult {
  readonly dies: boolean;
  /** A move by which the side to play wins, where the search has one to hand. */
  readonly move: Point | null;
  /** With the threats shared out otherwise, it might end otherwise. */
  readonly hasKo: boolean;
  /** The group lives by a line with a pass in it, so perhaps only in seki. */
  readonly maySeki: boolean;
  /** Whether a stone of the loser's here could change the result. */
  readonly dependsOn: (point: Point) => boolean;
}

const EDGES_A_NODE = 3;
const BUCKETS = 1 << 19;

/**
 * Reads one question, along any lines that the caller plays from it. Every result is exact, so what is kept
 * from one line to the next saves work and changes no result.
 */
export class LifeSearch<G extends LifeGoal = LifeGoal> {
  readonly grid = new Grid();
  readonly arena = new Arena();
  readonly tree: Tree;
  readonly goal: G;
  readonly #proof: ProofSearch;
  #frame!: Placement;
  #first: Side = ATTACKER;

  constructor(capacity: number, makeGoal: (search: LifeSearch<G>) => G) {
    this.tree = new Tree(capacity, capacity * EDGES_A_NODE, BUCKETS);
    this.goal = makeGoal(this);
    this.#proof = new ProofSearch(this.tree, this.goal);
  }

  static withRoomFor(nodes: number): LifeSearch {
    return new LifeSearch(nodes, ({ grid, arena, tree }) => new LifeGoal(grid, arena, tree, WEIGHTS));
  }

  /** The moves that have been searched since the question was put. */
  get nodes(): number {
    return this.goal.nodes;
  }

  get isAttackersTurn(): boolean {
    return this.#side === ATTACKER;
  }

  get #side(): Side {
    return (this.grid.ply % 2 === 0) === (this.#first === ATTACKER) ? ATTACKER : DEFENDER;
  }

  begin(question: LifeQuestion, capacity = this.tree.proof.length): void {
    this.#frame = this.arena.load(question, this.grid);
    this.#first = goalOf(question) === 'capture' ? ATTACKER : DEFENDER;
    this.tree.clear(capacity, capacity * EDGES_A_NODE);
    this.goal.begin();
  }

  /** Plays a legal move anywhere on the board, or passes. */
  play(point: Point): void {
    this.grid.threats = 0;
    this.goal.enter(this.#side, this.#frame.spotOf(point));
  }

  undo(): void {
    this.goal.undo();
  }

  /** Whether the group is dead, or alive, as the stones stand. Null while there is something to read. */
  isDead(): boolean | null {
    this.goal.isSekiEnough = true;
    const winner = this.goal.winner(this.#side);
    return winner === null ? null : winner === ATTACKER;
  }

  /** The moves in the area, the likeliest first, whatever has been searched. Of a chain's plain liberties there is one. */
  likelyMoves(): Point[] {
    const { goal } = this;
    this.grid.threats = 0;
    this.isDead();
    const scores = [...goal.rank(this.#side, true).subarray(0, goal.moves.count)];
    return scores
      .map((_, i) => i)
      .sort((a, b) => scores[b] - scores[a])
      .map((i) => this.#frame.pointOf(goal.moves.spots[i] & SPOT));
  }

  /** The order of points in the one orientation that every question is read in. */
  rankOf(point: Point): number {
    return point === PASS ? NOWHERE : this.#frame.spotOf(point);
  }

  /** Null if it takes more than so many nodes, or more memory than there is. */
  settle(threats: number, nodes: number, isSekiEnough = true): LifeResult | null {
    const { tree, goal } = this;
    this.grid.threats = threats;
    goal.isSekiEnough = isSekiEnough;
    goal.maxNodes = goal.nodes + nodes;
    try {
      const node = this.#proof.search(this.#side);
      const frame = this.#frame;
      const dies = tree.proof[node] === 0;
      const hasMove = dies === this.isAttackersTurn && tree.move[node] !== ABSENT;
      return {
        dies,
        move: hasMove ? frame.pointOf(tree.move[node]) : null,
        hasKo: (tree.flags[node] & HAS_KO) !== 0,
        maySeki: (tree.flags[node] & HAS_PASS) !== 0,
        dependsOn: (point) => goal.zones.keptHas(node, frame.spotOf(point)),
      };
    } catch (error) {
      if (error !== EXHAUSTED) throw error;
      return null;
    }
  }
}
