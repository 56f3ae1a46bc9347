import { allChains } from '../../../core/board/chain.ts';
import { EMPTY, opposite } from '../../../core/board/colour.ts';
import { PASS, type Point } from '../../../core/board/point.ts';
import { withCells, type Position } from '../../../core/board/position.ts';
import { pick, type Random } from '../../../core/random.ts';
import { enclose, type EnclosedGroup } from '../../../core/reader/life/enclose.ts';
import { ROWS_A_MOVE, ROWS_A_POSITION } from '../../../core/reader/life/features.ts';
import { LifeGoal } from '../../../core/reader/life/goal.ts';
import { Layout } from '../../../core/reader/life/layout.ts';
import type { Weights } from '../../../core/reader/life/model.ts';
import { SPOT } from '../../../core/reader/life/moves.ts';
import { KO_THREATS, LifeSearch } from '../../../core/reader/life/search.ts';
import { PROVISIONAL, type Tree } from '../../../core/reader/search/tree.ts';
import { ATTACKER, type Side } from '../../../core/reader/search/grid.ts';

/** One position that a search has settled. */
export interface Lesson {
  readonly side: Side;
  readonly rows: Int16Array;
  readonly isWon: boolean;
  /** The index of the move that won, or of the one that held out longest. */
  readonly best: number;
  /** The size of the proof, in bits. */
  readonly size: number;
}

const FEWEST_STONES = 4;
/** A question is put only if its empty points are within reach: so many for each doubling of the nodes. */
const EMPTIES_A_BIT = 2.2;
const CAPACITY = 400_000;
/** A proof of this size always gives a lesson, and a smaller one less often. */
const WORTH_A_LESSON = 40;
/** The lessons of a search grow more slowly than its size beyond this, so that no one fight teaches too much. */
const LARGE_SEARCH = 600;
/** How many stones of a group from a game may be changed, one by one, to bring it near the line between life and death. */
const CHANGES = 6;
/** Lines that no search would follow are read too, or the model would know only what it already likes. */
const STRAY_LINES = 6;

/** The goal as the reader has it, noting what it saw at each node and how large each proof came to be. */
class NotingGoal extends LifeGoal {
  readonly sizes = new Float32Array(CAPACITY);
  readonly best = new Int16Array(CAPACITY);
  readonly sides = new Uint8Array(CAPACITY);
  readonly starts = new Int32Array(CAPACITY + 1);
  readonly counts = new Uint8Array(CAPACITY);
  readonly notes = new Int16Array(CAPACITY * 400);
  tree!: Tree;

  override expand(node: number, side: Side): void {
    const first = this.tree.edges;
    super.expand(node, side);
    const count = this.tree.edges - first;
    const start = node === 0 ? 0 : this.starts[node];
    const length = ROWS_A_POSITION + count * ROWS_A_MOVE;
    const fits = count > 0 && start + length + count <= this.notes.length;
    this.sizes[node] = 1;
    this.sides[node] = side;
    this.counts[node] = fits ? count : 0;
    this.starts[node + 1] = fits ? start + length + count : start;
    if (!fits) return;
    this.notes.set(this.ranking.features.rows.subarray(0, length), start);
    for (let i = 0; i < count; i++) this.notes[start + length + i] = this.moves.spots[i] & SPOT;
  }

  override win(node: number, side: Side, edge: number): void {
    super.win(node, side, edge);
    this.sizes[node] = 1 + this.sizes[this.tree.child[edge]];
    this.best[node] = this.tree.spot[edge] & SPOT;
  }

  override lose(node: number, side: Side): void {
    super.lose(node, side);
    const { firstEdge, edgeCount, child, spot } = this.tree;
    let sum = 0;
    let most = 0;
    for (let edge = firstEdge[node]; edge < firstEdge[node] + edgeCount[node]; edge++) {
      sum += this.sizes[child[edge]];
      if (this.sizes[child[edge]] <= most) continue;
      most = this.sizes[child[edge]];
      this.best[node] = spot[edge] & SPOT;
    }
    // The proofs of a node's moves share most of their positions.
    this.sizes[node] = 1 + most + (sum - most) / 2;
  }
}

/** Makes questions from the groups of games, reads them, and takes lessons from the trees that the searches leave. */
export class Lessons {
  readonly lessons: Lesson[] = [];
  nodes = 0;
  solved = 0;
  unsolved = 0;
  readonly #search: LifeSearch<NotingGoal>;
  readonly #random: Random;
  readonly #budget: number;
  readonly #mostEmpties: number;

  constructor(weights: Record<'attacker' | 'defender', Weights>, budget: number, random: Random) {
    this.#search = new LifeSearch(CAPACITY, ({ grid, arena, tree }) =>
      Object.assign(new NotingGoal(grid, arena, tree, weights), { tree }),
    );
    this.#random = random;
    this.#budget = budget;
    this.#mostEmpties = EMPTIES_A_BIT * Math.log2(budget);
  }

  /** Learns from the shut-in groups of a position. */
  learnFrom(position: Position): void {
    const layout = new Layout(position);
    if (layout.chains.some(({ liberties }) => liberties.length === 0)) return;
    for (const { chains, empties } of new Set(layout.chains.map((chain) => layout.pocketOf(chain)))) {
      const stones = chains.flatMap((chain) => chain.stones);
      const isLikely = stones.length >= FEWEST_STONES && empties.length <= this.#mostEmpties;
      if (isLikely) this.#vary(layout, stones[0]);
    }
  }

  /** Weakens a group while it lives, and helps it while it is dead. */
  #vary(layout: Layout, seed: Point): void {
    let { position } = layout;
    let stone = seed;
    for (let change = 0; change < CHANGES; change++) {
      const group = enclose(change === 0 ? layout : new Layout(position), stone);
      const empties = group?.enclosure.area.filter((point) => position.cells[point] === EMPTY) ?? [];
      if (!group || empties.length > this.#mostEmpties * (group.enclosure.isRace ? 1.4 : 1)) return;
      const dies = this.#read(position, group);
      if (dies === null) return;
      const changed = this.#change(position, group, dies);
      const kept = group.targets.find((target) => changed.cells[target] === group.colour);
      if (kept === undefined || allChains(changed).some(({ liberties }) => liberties.length === 0)) continue;
      [position, stone] = [changed, kept];
    }
  }

  #change(position: Position, { colour, enclosure }: EnclosedGroup, dies: boolean): Position {
    const random = this.#random;
    const loser = dies ? colour : opposite(colour);
    const removes = random() < (dies ? 0.4 : 0.75);
    const points = enclosure.area.filter((point) => position.cells[point] === (removes ? -loser : EMPTY));
    return points.length === 0
      ? position
      : withCells(position, [pick(points, random)], removes ? EMPTY : loser);
  }

  /** Whether the group dies, with a side chosen at random to move first. Null if that could not be read. */
  #read(position: Position, { colour, targets, enclosure }: EnclosedGroup): boolean | null {
    const search = this.#search;
    const random = this.#random;
    const toPlay = random() < 0.5 ? colour : opposite(colour);
    const threats = (): number => (random() < 0.5 ? KO_THREATS.attacker : KO_THREATS.defender);
    search.begin({ position: { ...position, ko: null }, toPlay, targets, enclosure });
    const result = search.settle(threats(), this.#budget);
    const work = search.nodes;
    if (result?.maySeki) search.settle(threats(), work, false);
    if (work > 100) this[result ? 'solved' : 'unsolved']++;
    for (let line = 0; line < STRAY_LINES && work > 20; line++) {
      const length = 1 + Math.floor(random() * (result ? 4 : enclosure.isRace ? 24 : 12));
      while (search.grid.ply < length && search.isDead() === null) {
        const moves = search.likelyMoves();
        const move: Point = moves[Math.floor(moves.length * random() ** 4)];
        search.play(move === PASS && search.grid.ply > 0 ? moves[0] : move);
      }
      search.settle(threats(), this.#budget / STRAY_LINES);
      while (search.grid.ply > 0) search.undo();
    }
    this.#harvest();
    return result && result.dies;
  }

  #harvest(): void {
    const { tree, goal } = this.#search;
    const share = Math.min(1, (LARGE_SEARCH / tree.nodes) ** 0.45);
    this.nodes += tree.nodes;
    for (let node = 0; node < tree.nodes; node++) {
      const count = goal.counts[node];
      const isSettled = tree.proof[node] === 0 || tree.disproof[node] === 0;
      if (count === 0 || !isSettled || tree.flags[node] & PROVISIONAL) continue;
      if (this.#random() > share * Math.sqrt(goal.sizes[node] / WORTH_A_LESSON)) continue;
      const start = node === 0 ? 0 : goal.starts[node];
      const end = start + ROWS_A_POSITION + count * ROWS_A_MOVE;
      const side = goal.sides[node] as Side;
      this.lessons.push({
        side,
        rows: goal.notes.slice(start, end),
        isWon: (tree.proof[node] === 0) === (side === ATTACKER),
        best: goal.notes.subarray(end, end + count).indexOf(goal.best[node]),
        size: Math.log2(goal.sizes[node]),
      });
    }
  }
}
