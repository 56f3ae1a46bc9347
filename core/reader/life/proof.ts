import { ATTACKER, DEFENDER, MAX_PLY, type Grid, type Side } from '../search/grid.ts';
import { EXHAUSTED } from '../search/horizon.ts';
import { tick } from '../search/watch.ts';
import { ABSENT, INFINITE, OPEN, PROVISIONAL, REPEATED, type Tree } from './tree.ts';

/** What a search needs to know of its goal: when a position is settled, which moves to try, and what a result depends on. */
export interface Goal {
  /** What tells positions apart besides their stones, the turn and the ko. */
  state(): number;
  play(side: Side, spot: number): void;
  undo(): void;
  /** Settles a new node, or gives it its edges. */
  expand(node: number, side: Side): void;
  /** The mover has lost along this edge. Returns whether that changed the node's other edges. */
  narrow(node: number, side: Side, edge: number): boolean;
  /** Settles a node that the mover wins along this edge. */
  win(node: number, side: Side, edge: number): void;
  /** Settles a node whose every edge the mover loses. */
  lose(node: number, side: Side): void;
}

export const PACE = { patience: 5000, share: 8 };

/** Sums count a position once for each way to it, so they can explode. They must never pass for settled. */
const MOST_UNSETTLED = INFINITE >> 4;

/** Depth-first proof-number search: each side always works on the move that seems nearest to settled for it. */
export class Proof {
  nodes = 0;
  maxNodes = 0;
  readonly #grid: Grid;
  readonly #tree: Tree;
  readonly #goal: Goal;
  readonly #line = new Int32Array(MAX_PLY);
  readonly #provisional: number[] = [];
  /** Left by weighing a node: the mover's most promising edge, the number of the next best, and the opponent's hardest. */
  #best = ABSENT;
  #runnerUp = 0;
  #hardest = 0;

  constructor(grid: Grid, tree: Tree, goal: Goal) {
    this.#grid = grid;
    this.#tree = tree;
    this.#goal = goal;
  }

  /** Searches the grid's position until it is settled, and returns its node. If it throws, the grid is as it was. */
  search(side: Side): number {
    const grid = this.#grid;
    const { ply } = grid;
    try {
      const node = this.reach(side);
      this.#deepen(node, side, INFINITE, INFINITE);
      return node;
    } catch (error) {
      this.#reopen(0);
      for (let open = ply; open <= grid.ply; open++) this.#tree.flags[this.#line[open]] &= ~(OPEN | REPEATED);
      while (grid.ply > ply) this.#goal.undo();
      throw error;
    }
  }

  /** The node for the grid's position, with its moves listed and its numbers set. */
  reach(side: Side): number {
    const grid = this.#grid;
    const tree = this.#tree;
    const low = grid.hashLow ^ Math.imul((this.#goal.state() << 12) + (grid.ko << 2) + side, 0x9e3779b1);
    const known = tree.find(low, grid.hashHigh, grid.threats);
    if (known !== ABSENT) return known;
    tree.reserve(256);
    const node = tree.add(low, grid.hashHigh, grid.threats);
    this.#goal.expand(node, side);
    if (tree.proof[node] !== 0 && tree.disproof[node] !== 0) this.#weigh(node, side);
    return node;
  }

  /** Works on a node until the mover's number or his opponent's reaches its limit. */
  #deepen(node: number, side: Side, ownLimit: number, otherLimit: number): void {
    const grid = this.#grid;
    const tree = this.#tree;
    const own = side === ATTACKER ? tree.proof : tree.disproof;
    const other = side === ATTACKER ? tree.disproof : tree.proof;
    if (own[node] === 0 || other[node] === 0) return;
    const next = side === ATTACKER ? DEFENDER : ATTACKER;
    const mark = this.#provisional.length;
    tree.flags[node] |= OPEN;
    tree.move[node] = grid.ply;
    this.#line[grid.ply] = node;
    for (;;) {
      this.#weigh(node, side);
      if (own[node] >= ownLimit || other[node] >= otherLimit) break;
      if (this.nodes >= this.maxNodes || grid.ply >= MAX_PLY - 2) throw EXHAUSTED;
      this.nodes++;
      tick();

      const place = this.#best - tree.firstEdge[node];
      let child = tree.child[this.#best];
      const patience = this.#runnerUp + Math.floor((this.#runnerUp * PACE.patience) / 16) + 1;
      const childOwnLimit = Math.min(ownLimit, patience) - tree.toll[this.#best];
      const had = child === ABSENT ? tree.otherGuess[this.#best] : other[child];
      const room = otherLimit - other[node];
      const cheap = Math.floor(((this.#hardest - had) * PACE.share) / 16);
      const childOtherLimit = Math.min(
        INFINITE,
        room <= cheap ? had + Math.ceil((room * 16) / PACE.share) : this.#hardest + room - cheap,
      );

      this.#goal.play(side, tree.spot[this.#best]);
      if (child === ABSENT) {
        child = this.reach(next);
        tree.child[tree.firstEdge[node] + place] = child;
      }
      if (own[child] < childOwnLimit && other[child] < childOtherLimit && (tree.flags[child] & OPEN) === 0)
        this.#deepen(child, next, childOtherLimit, childOwnLimit);
      this.#goal.undo();
    }
    if (tree.flags[node] & REPEATED) this.#closeLoops(node, mark);
    tree.flags[node] &= ~(OPEN | REPEATED);
  }

  #weigh(node: number, side: Side): void {
    const tree = this.#tree;
    const { flags, child, toll } = tree;
    const own = side === ATTACKER ? tree.proof : tree.disproof;
    const other = side === ATTACKER ? tree.disproof : tree.proof;
    let least = INFINITE;
    let runnerUp = INFINITE;
    let sum = 0;
    let most = 0;
    let waitsOn = MAX_PLY;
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
          this.#goal.win(node, side, edge);
          return this.#suspend(node, waitsOn);
        }
        toWin = own[next];
        toLose = other[next];
        if (toWin === 0) return this.#goal.win(node, side, edge);
        if (toLose === 0) {
          if (toll[edge] >= 0 && this.#goal.narrow(node, side, edge)) return this.#weigh(node, side);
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
      this.#goal.lose(node, side);
      return this.#suspend(node, waitsOn);
    }
    own[node] = Math.min(MOST_UNSETTLED, least);
    other[node] = Math.min(MOST_UNSETTLED, most + Math.floor(((sum - most) * PACE.share) / 16));
    this.#runnerUp = runnerUp;
    this.#hardest = most;
  }

  /** A failure that comes of repeating an earlier position holds only if the attack from there fails too. */
  #suspend(node: number, waitsOn: number): void {
    if (waitsOn >= this.#grid.ply) return;
    this.#tree.flags[node] |= PROVISIONAL;
    this.#tree.move[node] = waitsOn;
    this.#provisional.push(node);
  }

  /** On leaving a node that lines came back to: confirms or withdraws the failures that rested on it. */
  #closeLoops(node: number, mark: number): void {
    const { flags, move, disproof } = this.#tree;
    const provisional = this.#provisional;
    if (disproof[node] !== 0) return this.#reopen(mark);
    const waiting = provisional.splice(mark);
    for (const each of waiting) {
      if (flags[node] & PROVISIONAL) move[each] = Math.min(move[each], move[node]);
      if (move[each] < this.#grid.ply) provisional.push(each);
      else {
        flags[each] &= ~PROVISIONAL;
        move[each] = ABSENT;
      }
    }
  }

  #reopen(mark: number): void {
    const { flags, proof, disproof } = this.#tree;
    for (const node of this.#provisional.splice(mark)) {
      flags[node] = 0;
      proof[node] = disproof[node] = 1;
    }
  }
}
