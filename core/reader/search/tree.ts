import { DEFENDER, highKey, lowKey, type Grid, type Side } from './grid.ts';
import { EXHAUSTED } from './horizon.ts';

// With the zones and the grid, these come to about 55 MB, of which a question touches only what it uses.
const MAX_NODES = 450_000;
const MAX_EDGES = 2_600_000;
const BUCKETS = 1 << 17;

export const ABSENT = -1;
/** The number of a node that is settled the other way. */
export const INFINITE = 1 << 20;

/** The node is on the line being searched. */
export const OPEN = 1;
/** The node's proof has a ko in it. */
export const HAS_KO = 2;
/** The defender's moves are no longer the natural ones, but all that lie in the zone of the pass. */
export const COMPLETE = 4;
/** The node has its moves and its numbers. */
export const EXPANDED = 8;

/**
 * The positions that one question has met, and the moves between them. Each node has two numbers: the work
 * that seems to be left to prove the capture, and to disprove it. Nodes are handed out in order, so clearing is free.
 */
export class Tree {
  readonly proof = new Int32Array(MAX_NODES);
  readonly disproof = new Int32Array(MAX_NODES);
  readonly flags = new Uint8Array(MAX_NODES);
  readonly firstEdge = new Int32Array(MAX_NODES);
  readonly edgeCount = new Int16Array(MAX_NODES);
  /** For a proved node: where its zone is kept, and the attacker's move. */
  readonly zone = new Int32Array(MAX_NODES);
  readonly move = new Int16Array(MAX_NODES);

  readonly spot = new Int16Array(MAX_EDGES);
  readonly child = new Int32Array(MAX_EDGES);
  /** What is added to the mover's own number for going this way. Unlikely moves pay more. */
  readonly toll = new Int16Array(MAX_EDGES);
  /** The child's proof number until it has been visited. */
  readonly guess = new Int16Array(MAX_EDGES);
  edges = 0;
  /** Parts the nodes of positions that are searched for different ends. */
  salt = 0;

  readonly #heads = new Int32Array(BUCKETS);
  readonly #links = new Int32Array(3 * MAX_NODES);
  #nodes = 0;

  clear(): void {
    this.#nodes = this.edges = this.salt = 0;
  }

  /** Marks no node as open, after a search that was cut short. */
  abandonLine(): void {
    for (let node = 0; node < this.#nodes; node++) this.flags[node] &= ~OPEN;
  }

  /** Keeps only the proofs that hold whoever has the ko threats. */
  keepKoFreeProofs(): void {
    const { flags, proof } = this;
    for (let node = 0; node < this.#nodes; node++)
      if (proof[node] !== 0 || flags[node] & HAS_KO) flags[node] = 0;
    this.edges = 0;
  }

  /** The node for the grid's position, which is made if it is new. */
  nodeAt(grid: Grid, toPlay: Side, strays: number): number {
    const low = grid.hashLow ^ turnKey(grid, toPlay, strays);
    const high = grid.hashHigh ^ this.salt;
    const found = this.#find(low, high);
    if (found !== ABSENT) return found;
    if (this.#nodes === MAX_NODES) throw EXHAUSTED;
    const next = this.#head(low);
    const node = this.#nodes++;
    this.#heads[low & (BUCKETS - 1)] = node;
    this.#links[3 * node] = low;
    this.#links[3 * node + 1] = high;
    this.#links[3 * node + 2] = next;
    this.flags[node] = 0;
    return node;
  }

  /** The node where the defender passed in place of playing a stone, or `ABSENT`. */
  twinAt(grid: Grid, toPlay: Side, strays: number, stone: number): number {
    const low = grid.hashLow ^ turnKey(grid, toPlay, strays + 1) ^ lowKey(DEFENDER, stone);
    return this.#find(low, grid.hashHigh ^ this.salt ^ highKey(DEFENDER, stone));
  }

  addEdge(spot: number, toll: number, guess: number, child = ABSENT): void {
    if (this.edges === MAX_EDGES) throw EXHAUSTED;
    const edge = this.edges++;
    this.spot[edge] = spot;
    this.toll[edge] = toll;
    this.guess[edge] = guess;
    this.child[edge] = child;
  }

  copyEdge(edge: number): void {
    this.addEdge(this.spot[edge], this.toll[edge], this.guess[edge], this.child[edge]);
  }

  /** Gives a node the edges that have been added since `first`. */
  setEdges(node: number, first: number): void {
    this.firstEdge[node] = first;
    this.edgeCount[node] = this.edges - first;
  }

  #head(low: number): number {
    const bucket = low & (BUCKETS - 1);
    const head = this.#heads[bucket];
    // A head left by an earlier question points past the end, or at another bucket's node.
    return head < this.#nodes && (this.#links[3 * head] & (BUCKETS - 1)) === bucket ? head : ABSENT;
  }

  #find(low: number, high: number): number {
    const links = this.#links;
    let node = this.#head(low);
    while (node !== ABSENT && (links[3 * node] !== low || links[3 * node + 1] !== high))
      node = links[3 * node + 2];
    return node;
  }
}

/** Counts the threats that are gone, not those in hand, so that a proof with no ko serves whoever has them. */
const turnKey = (grid: Grid, toPlay: Side, strays: number): number =>
  Math.imul((strays << 16) + (grid.ko << 6) + (grid.spent << 2) + toPlay, 0x9e3779b1);
