import type { Question } from '../../core/reader/question.ts';
import { ATTACKER, DEFENDER, NOWHERE, type Side } from '../../core/reader/search/grid.ts';
import { SAFE_LIBERTIES, type Limits } from '../../core/reader/search/horizon.ts';
import { Search } from '../../core/reader/capture/search.ts';
import { ABSENT } from '../../core/reader/search/tree.ts';
import type { Random } from '../../core/random.ts';

export interface AttackSample {
  readonly fight: Int16Array;
  readonly moves: readonly Int16Array[];
  /** The index of the move that was proved, or -1 if the attack failed. */
  readonly winner: number;
  /** Whether that move is off the target's liberties, or null if no such move could work. */
  readonly isOffLiberties: boolean | null;
}

export interface DefenceSample {
  readonly moves: readonly Int16Array[];
  /** How well each move resisted, summing to one. */
  readonly merits: readonly number[];
}

/** A node with this many nodes under it is always sampled, and a smaller one in proportion. */
const WORTH_A_SAMPLE = 160;
/** The samples of a search grow more slowly than its size beyond this, so that no one fight teaches too much. */
const LARGE_SEARCH = 600;

/** Reads questions, and takes training samples from the trees that the searches leave. */
export class SampleCollector {
  readonly attacks: AttackSample[] = [];
  readonly defences: DefenceSample[] = [];
  readonly #search = new Search();
  readonly #random: Random;
  readonly #sizes = new Map<number, number>();
  readonly #visited = new Set<number>();

  constructor(random: Random) {
    this.#random = random;
  }

  /** The question must have the attacker to play, and one target. */
  add(question: Question, limits: Limits): void {
    this.#search.proves(question, limits);
    this.#sizes.clear();
    this.#visited.clear();
    const size = this.#sizeOf(0, ATTACKER);
    this.#visit(0, ATTACKER, Math.min(1, (LARGE_SEARCH / size) ** 0.4));
  }

  /** The moves that have been visited, by spot. A proved attack keeps only the move that works. */
  #children(node: number, side: Side): Map<number, number> {
    const { tree } = this.#search.fight;
    const children = new Map<number, number>();
    for (let edge = tree.firstEdge[node]; edge < tree.firstEdge[node] + tree.edgeCount[node]; edge++) {
      const isSpare = side === ATTACKER && tree.proof[node] === 0 && tree.spot[edge] !== tree.move[node];
      if (tree.child[edge] !== ABSENT && !isSpare) children.set(tree.spot[edge], tree.child[edge]);
    }
    return children;
  }

  #sizeOf(node: number, side: Side): number {
    if (this.#sizes.has(node)) return 1;
    let size = 1;
    this.#sizes.set(node, size);
    for (const child of this.#children(node, side).values()) {
      size += this.#sizeOf(child, side === ATTACKER ? DEFENDER : ATTACKER);
    }
    this.#sizes.set(node, size);
    return size;
  }

  #visit(node: number, side: Side, rate: number): void {
    const { grid, tree, horizon } = this.#search.fight;
    const size = this.#sizes.get(node) ?? 0;
    if (size < 4 || this.#visited.has(node)) return;
    this.#visited.add(node);
    const isClear = tree.proof[node] === 0 || tree.proof[node] > horizon / 4;
    if (isClear && this.#random() < rate * Math.min(1, size / WORTH_A_SAMPLE)) {
      if (side === ATTACKER) this.#sampleAttack(node);
      else this.#sampleDefence(node);
    }
    for (const [spot, child] of this.#children(node, side)) {
      grid.play(side, spot);
      this.#visit(child, side === ATTACKER ? DEFENDER : ATTACKER, rate);
      grid.undo();
    }
  }

  #describe(side: Side, spot: number): Int16Array {
    const { features } = this.#search.fight;
    if (spot === NOWHERE) features.ofFight();
    else features.ofMove(side, spot);
    return Int16Array.from(features.list.subarray(0, features.length));
  }

  #sampleAttack(node: number): void {
    const { grid, tree, surroundings, room, targets } = this.#search.fight;
    const move = tree.proof[node] === 0 ? tree.move[node] : -1;
    if (move === NOWHERE) return;
    surroundings.begin(grid.chains[targets[0]]);
    room.measure(surroundings);
    if (surroundings.longest <= SAFE_LIBERTIES) surroundings.findNear();
    if (surroundings.longest < SAFE_LIBERTIES) surroundings.findFar();
    const spots = [...surroundings.spots.subarray(0, surroundings.found)].filter((spot) =>
      this.#search.goal.attacks.isViable(spot),
    );
    this.attacks.push({
      fight: this.#describe(ATTACKER, NOWHERE),
      moves: spots.map((spot) => this.#describe(ATTACKER, spot)),
      winner: spots.indexOf(move),
      isOffLiberties:
        surroundings.longest > SAFE_LIBERTIES ? null : move > 0 && !surroundings.isLiberty(move),
    });
  }

  /** Where all defences fail, the best has the largest proof. Elsewhere it is the one that seems hardest to beat. */
  #sampleDefence(node: number): void {
    const { fight, goal } = this.#search;
    const { tree, horizon } = fight;
    const children = this.#children(node, DEFENDER);
    // Where no defence has been refuted, the search has mostly just followed the model.
    const hasRefuted = [...children.values()].some((child) => tree.proof[child] === 0);
    if (!hasRefuted && this.#random() > 0.2) return;
    goal.defences.score();
    const spots = [
      ...goal.defences.spots.subarray(fight.surroundings.count > 1 ? 0 : 1, goal.defences.count),
    ];
    const merits = spots.map((spot) => {
      const child = children.get(spot);
      if (child === undefined) return 0;
      return tree.proof[node] === 0
        ? (this.#sizes.get(child) ?? 0) ** 1.5
        : Math.min(tree.proof[child], 2 * horizon) ** 3;
    });
    const total = merits.reduce((sum, merit) => sum + merit, 0);
    if (spots.length < 2 || total === 0) return;
    this.defences.push({
      moves: spots.map((spot) => this.#describe(DEFENDER, spot)),
      merits: merits.map((merit) => merit / total),
    });
  }
}
