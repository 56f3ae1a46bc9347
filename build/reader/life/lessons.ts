import { allChains } from '../../../core/board/chain.ts';
import { EMPTY, opposite } from '../../../core/board/colour.ts';
import { PASS, type Point } from '../../../core/board/point.ts';
import { withCells, type Position } from '../../../core/board/position.ts';
import { pick, type Random } from '../../../core/random.ts';
import { enclose, encloseAlone, type EnclosedGroup } from '../../../core/reader/life/enclose.ts';
import { LifeGoal } from '../../../core/reader/life/goal.ts';
import { Layout } from '../../../core/reader/life/layout.ts';
import { SPOT } from '../../../core/reader/life/moves.ts';
import type { Weights } from '../../../core/reader/life/network/model.ts';
import { KO_THREATS, LifeSearch } from '../../../core/reader/life/search.ts';
import { ATTACKER, type Side } from '../../../core/reader/search/grid.ts';
import { PROVISIONAL, type Tree } from '../../../core/reader/search/tree.ts';
import { packGraph, type Lesson } from './lesson.ts';

const CAPACITY = 100_000;
/** More than the longest graph, with its moves. */
const NOTE_LENGTH = 8000;
/** A question is put only if its empty points are within reach: so many for each doubling of the nodes. */
const EMPTIES_A_BIT = 2.9;
/** Each question's budget is drawn from this many doublings below the largest. */
const BUDGET_BITS = 4;
/** A proof of this size always gives a lesson, and a smaller one less often. */
const WORTH_A_LESSON = 60;
/** The lessons of a search grow more slowly than its size beyond this, so that no one fight teaches too much. */
const LARGE_SEARCH = 600;
/** How many stones of a group may be changed, one by one, to bring it near the line between life and death. */
const CHANGES = 4;
/** Lines that no search would follow are read too, or the model would know only what it already likes. */
const STRAY_LINES = 3;
/** For the same reason the scores are blurred, by this share of the blur that would draw moves by their chances. */
const BLUR = 0.9;
/** How often a chain in the open is asked about alone, and how often a group must keep nearly all its stones. */
const ALONE_SHARE = 0.5;
const WHOLE_SHARE = 0.1;

/** The goal as the reader has it, noting what it saw at each node and how large each proof came to be. */
class NotingGoal extends LifeGoal {
  readonly sizes = new Float32Array(CAPACITY);
  readonly best = new Int16Array(CAPACITY);
  readonly sides = new Uint8Array(CAPACITY);
  /** Each node's note is its moves and then its graph. */
  readonly starts = new Int32Array(CAPACITY + 1);
  readonly counts = new Uint8Array(CAPACITY);
  readonly notes = new Int16Array(CAPACITY * 600);
  tree!: Tree;
  blurs!: Float32Array;
  #blurred = 0;

  override rank(side: Side, isFresh = false): Float32Array {
    const scores = super.rank(side, isFresh);
    for (let i = 0; i < this.moves.count; i++) scores[i] += this.blurs[this.#blurred++ % this.blurs.length];
    return scores;
  }

  override expand(node: number, side: Side): void {
    const first = this.tree.edges;
    super.expand(node, side);
    const count = this.tree.edges - first;
    const start = this.starts[node];
    const fits = count > 0 && start + NOTE_LENGTH <= this.notes.length;
    this.sizes[node] = 1;
    this.sides[node] = side;
    this.counts[node] = fits ? count : 0;
    this.starts[node + 1] = fits ? packGraph(this.ranking.model.graph, this.notes, start + count) : start;
    for (let i = 0; i < this.counts[node]; i++) this.notes[start + i] = this.moves.spots[i] & SPOT;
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

/** Asks about groups, reads them, and takes lessons from the trees that the searches leave. */
export class Lessons {
  readonly lessons: Lesson[] = [];
  nodes = 0;
  solved = 0;
  unsolved = 0;
  readonly #search: LifeSearch<NotingGoal>;
  readonly #random: Random;
  readonly #mostNodes: number;

  constructor(weights: Record<'attacker' | 'defender', Weights>, mostNodes: number, random: Random) {
    const blurs = Float32Array.from(
      { length: 10_007 },
      () => -BLUR * Math.log2(1e-9 - Math.log(1 - random())),
    );
    this.#search = new LifeSearch(CAPACITY, ({ grid, arena, tree }) =>
      Object.assign(new NotingGoal(grid, arena, tree, weights), { tree, blurs }),
    );
    this.#random = random;
    this.#mostNodes = mostNodes;
  }

  /** Learns from a stone's group: weakened while it lives, and helped while it is dead. */
  learnFrom(position: Position, stone: Point): void {
    const budget = this.#mostNodes / 2 ** (BUDGET_BITS * this.#random());
    const isAlone = this.#random() < ALONE_SHARE;
    let layout = new Layout(position);
    for (let change = 0; change < CHANGES; change++) {
      const chain = layout.chainAt(stone);
      if (!chain || layout.chains.some(({ liberties }) => liberties.length === 0)) return;
      const group = (isAlone ? encloseAlone(layout, chain) : null) ?? enclose(layout, stone);
      const { cells } = layout.position;
      const empties = group?.enclosure.area.filter((point) => cells[point] === EMPTY) ?? [];
      if (!group || empties.length > EMPTIES_A_BIT * Math.log2(budget)) return;
      const dies = this.#read(layout.position, group, budget);
      if (dies === null) return;
      const changed = this.#change(layout.position, group, dies);
      if (allChains(changed).every(({ liberties }) => liberties.length > 0)) layout = new Layout(changed);
      stone = group.targets.find((target) => layout.position.cells[target] === group.colour) ?? PASS;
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
  #read(
    position: Position,
    { colour, targets, members, enclosure }: EnclosedGroup,
    budget: number,
  ): boolean | null {
    const search = this.#search;
    const random = this.#random;
    const toPlay = random() < 0.5 ? colour : opposite(colour);
    const threats = (): number => (random() < 0.5 ? KO_THREATS.attacker : KO_THREATS.defender);
    const size = members.flatMap(({ stones }) => stones).length;
    const need = random() < WHOLE_SHARE ? Math.ceil(0.8 * size) : enclosure.need;
    search.begin({ position: { ...position, ko: null }, toPlay, targets, enclosure: { ...enclosure, need } });
    const result = search.settle(threats(), budget);
    const work = search.nodes;
    if (result?.maySeki) search.settle(threats(), work / 2, false);
    if (work > 100) this[result ? 'solved' : 'unsolved']++;
    for (let line = 0; line < STRAY_LINES && work > 20; line++) {
      const length = 1 + Math.floor(random() * (result ? 4 : enclosure.isRace ? 24 : 12));
      while (search.grid.ply < length && search.isDead() === null) {
        const moves = search.likelyMoves();
        const move: Point = moves[Math.floor(moves.length * random() ** 6)];
        search.play(move === PASS && search.grid.ply > 0 ? moves[0] : move);
      }
      search.settle(threats(), budget / (2 * STRAY_LINES));
      while (search.grid.ply > 0) search.undo();
    }
    this.#harvest();
    return result && result.dies;
  }

  #harvest(): void {
    const { tree, goal } = this.#search;
    const share = Math.min(1, (LARGE_SEARCH / tree.nodes) ** 0.4);
    this.nodes += tree.nodes;
    for (let node = 0; node < tree.nodes; node++) {
      const count = goal.counts[node];
      if (count === 0 || !tree.isSettled(node) || tree.flags[node] & PROVISIONAL) continue;
      if (this.#random() > share * Math.sqrt(goal.sizes[node] / WORTH_A_LESSON)) continue;
      const start = goal.starts[node];
      const side = goal.sides[node] as Side;
      this.lessons.push({
        side,
        graph: goal.notes.slice(start + count, goal.starts[node + 1]),
        isWon: (tree.proof[node] === 0) === (side === ATTACKER),
        best: goal.notes.subarray(start, start + count).indexOf(goal.best[node]),
        size: Math.log2(goal.sizes[node]),
      });
    }
  }
}
