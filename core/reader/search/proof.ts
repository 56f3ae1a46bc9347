import { ATTACKER, type Side } from './grid.ts';
import { ABSENT, EXPANDED, INFINITE, OPEN, PROVISIONAL, REPEATED, type Tree } from './tree.ts';

/** How a goal's search spreads its effort. None of it bears on whether a result is sound. Fractions are sixteenths. */
export interface Pace {
  /** How far past the runner-up the best move is followed, which saves going back and forth. */
  readonly patience: number;
  /** By the side to play: the share that its other moves add to the hardest one to refute. Their refutations overlap. */
  readonly shares: Readonly<Record<Side, number>>;
  /** By the side to play: how many times the room under a node's limit one refutation may grow by. */
  readonly stretches: Readonly<Record<Side, number>>;
}

/** What a search needs to know of its goal: when a position is settled, which moves to try, and what a proof touches. */
export interface SearchGoal {
  readonly pace: Pace;
  /** Whether a failed attack is a claim in its own right, and not only the lack of a proof. */
  readonly provesFailure: boolean;
  /** The node for the grid's position, which is added to the tree if it is new. */
  nodeFor(side: Side): number;
  /** Settles a new node, or gives it its edges. */
  expand(node: number, side: Side): void;
  /** If an edge stands for moves that have not been listed yet, lists them in its place and returns true. */
  widen(node: number, edge: number): boolean;
  /** Returns the side that plays next. Throws `EXHAUSTED`, having played nothing, once the nodes are used up. */
  play(side: Side, spot: number): Side;
  undo(side: Side, spot: number): void;
  /** The mover has lost along this edge, whose toll the goal makes negative. Returns whether other edges changed. */
  narrow(node: number, side: Side, edge: number): boolean;
  /** Settles a node that the mover wins along this edge. */
  win(node: number, side: Side, edge: number): void;
  /** Settles a node whose every edge the mover loses. */
  lose(node: number, side: Side): void;
}

/** Sums count a position once for each way to it, so they can explode. They must never pass for settled. */
const MOST_UNSETTLED = INFINITE >> 4;
const NO_LOOP = 1 << 14;

/** Depth-first proof-number search: each side always works on the move that seems nearest to settled for it. */
export class ProofSearch {
  readonly #tree: Tree;
  readonly #goal: SearchGoal;
  readonly #provisional: number[] = [];
  /** The number of open nodes. */
  #depth = 0;
  /** Left by weighing a node: the mover's most promising edge, and the number of the next best. */
  #best = ABSENT;
  #runnerUp = 0;

  constructor(tree: Tree, goal: SearchGoal) {
    this.#tree = tree;
    this.#goal = goal;
  }

  /**
   * Searches the grid's position until it is settled or its proof number reaches the horizon, and returns its node.
   * If it throws, the grid is as it was, and the tree keeps only what is sure.
   */
  search(side: Side, horizon = INFINITE): number {
    const node = this.#reach(side);
    if (side === ATTACKER) this.#deepen(node, side, horizon, INFINITE);
    else this.#deepen(node, side, INFINITE, horizon);
    return node;
  }

  /** The node for the grid's position, with its moves listed and its numbers set. */
  #reach(side: Side): number {
    const tree = this.#tree;
    const node = this.#goal.nodeFor(side);
    if (tree.flags[node] & EXPANDED) return node;
    const first = tree.edges;
    tree.proof[node] = tree.disproof[node] = 1;
    this.#goal.expand(node, side);
    tree.flags[node] |= EXPANDED;
    tree.setEdges(node, first);
    if (!tree.isSettled(node)) this.#weigh(node, side);
    return node;
  }

  /** Works on a node until the mover's number or his opponent's reaches its limit. */
  #deepen(node: number, side: Side, ownLimit: number, otherLimit: number): void {
    const tree = this.#tree;
    const own = side === ATTACKER ? tree.proof : tree.disproof;
    const other = side === ATTACKER ? tree.disproof : tree.proof;
    if (tree.isSettled(node)) return;
    const mark = this.#provisional.length;
    tree.flags[node] |= OPEN;
    tree.move[node] = ++this.#depth;
    try {
      for (;;) {
        this.#weigh(node, side);
        if (own[node] >= ownLimit || other[node] >= otherLimit) break;
        if (!this.#goal.widen(node, this.#best)) this.#follow(node, side, ownLimit, otherLimit - other[node]);
      }
    } finally {
      if (tree.flags[node] & REPEATED) this.#closeLoops(node, mark);
      tree.flags[node] &= ~(OPEN | REPEATED);
      this.#depth--;
    }
  }

  /** Searches a node's best edge, until another looks better or the opponent's number has used up its room. */
  #follow(node: number, side: Side, ownLimit: number, room: number): void {
    const tree = this.#tree;
    const goal = this.#goal;
    const own = side === ATTACKER ? tree.proof : tree.disproof;
    const other = side === ATTACKER ? tree.disproof : tree.proof;
    const edge = this.#best;
    // Reaching a new node may move every edge, to make room.
    const place = edge - tree.firstEdge[node];
    const spot = tree.spot[edge];
    let child = tree.child[edge];
    const patience = this.#runnerUp + (this.#runnerUp >> 4) * goal.pace.patience + 1;
    const ownEnd = Math.min(ownLimit, patience) - tree.toll[edge];
    const start = child === ABSENT ? tree.otherGuess[edge] : other[child];
    const otherEnd = Math.min(INFINITE, start + room * goal.pace.stretches[side]);
    const next = goal.play(side, spot);
    try {
      if (child === ABSENT) {
        child = this.#reach(next);
        tree.child[tree.firstEdge[node] + place] = child;
      }
      if (own[child] >= ownEnd || other[child] >= otherEnd || tree.flags[child] & OPEN) return;
      if (next === side) this.#deepen(child, next, ownEnd, otherEnd);
      else this.#deepen(child, next, otherEnd, ownEnd);
    } finally {
      goal.undo(side, spot);
    }
  }

  #weigh(node: number, side: Side): void {
    const tree = this.#tree;
    const goal = this.#goal;
    const { flags, child, toll } = tree;
    const own = side === ATTACKER ? tree.proof : tree.disproof;
    const other = side === ATTACKER ? tree.disproof : tree.proof;
    let least = INFINITE;
    let runnerUp = INFINITE;
    let sum = 0;
    let most = 0;
    let waitsOn = NO_LOOP;
    for (let edge = tree.firstEdge[node], end = edge + tree.edgeCount[node]; edge < end; edge++) {
      const next = child[edge];
      let toWin = tree.ownGuess[edge];
      let toLose = tree.otherGuess[edge];
      if (next !== ABSENT) {
        if (flags[next] & (OPEN | PROVISIONAL)) {
          // A line that comes back to an earlier position has failed the attacker.
          if (flags[next] & OPEN) flags[next] |= REPEATED;
          waitsOn = Math.min(waitsOn, tree.move[next]);
          if (side === ATTACKER) continue;
          goal.win(node, side, edge);
          return this.#suspend(node, waitsOn);
        }
        toWin = own[next];
        toLose = other[next];
        if (toWin === 0) return goal.win(node, side, edge);
        if (toLose === 0) {
          if (toll[edge] >= 0 && goal.narrow(node, side, edge)) return this.#weigh(node, side);
          continue;
        }
      }
      toWin += toll[edge];
      sum += toLose;
      if (toLose > most) most = toLose;
      if (toWin < least) {
        runnerUp = least;
        least = toWin;
        this.#best = edge;
      } else if (toWin < runnerUp) runnerUp = toWin;
    }
    if (sum === 0) {
      goal.lose(node, side);
      return this.#suspend(node, waitsOn);
    }
    own[node] = Math.min(MOST_UNSETTLED, least);
    other[node] = Math.min(MOST_UNSETTLED, most + Math.floor(((sum - most) * goal.pace.shares[side]) / 16));
    this.#runnerUp = runnerUp;
  }

  /** A failure that comes of repeating an earlier position holds only if the attack from there fails too. */
  #suspend(node: number, waitsOn: number): void {
    if (waitsOn >= this.#depth || !this.#goal.provesFailure) return;
    this.#tree.flags[node] |= PROVISIONAL;
    this.#tree.move[node] = waitsOn;
    this.#provisional.push(node);
  }

  /** On leaving a node that lines came back to: confirms or withdraws the failures that rested on it. */
  #closeLoops(node: number, mark: number): void {
    const { flags, move, proof, disproof } = this.#tree;
    const hasFailed = disproof[node] === 0;
    const waitsOn = flags[node] & PROVISIONAL ? move[node] : NO_LOOP;
    for (const each of this.#provisional.splice(mark)) {
      move[each] = Math.min(move[each], waitsOn);
      if (!hasFailed) {
        flags[each] = EXPANDED;
        proof[each] = disproof[each] = 1;
      } else if (move[each] < this.#depth) this.#provisional.push(each);
      else {
        flags[each] &= ~PROVISIONAL;
        move[each] = ABSENT;
      }
    }
  }
}
