import { EXHAUSTED } from './horizon.ts';

export const ABSENT = -1;
/** The number of a node that is settled the other way. */
export const INFINITE = 1 << 28;

/** The node has its moves and its numbers. */
export const EXPANDED = 1;
/** The node is on the line being searched. */
export const OPEN = 2;
/** A line from the node has come back to it. */
export const REPEATED = 4;
/** The attack from the node fails only by coming back to a position that is still being searched. */
export const PROVISIONAL = 8;
/** The node's result depends on who has the ko threats. */
export const HAS_KO = 16;
/** The first flag that a goal may use for its own ends. */
export const GOALS_FLAG = 32;

/**
 * The positions that one question has met, and the moves between them. Each node has two numbers: the work
 * that seems to be left to prove that the attack wins, and to disprove it. Nodes are handed out in order, so
 * clearing is free, and memory that a question does not reach is never touched.
 */
export class Tree {
  readonly proof: Int32Array;
  readonly disproof: Int32Array;
  readonly flags: Uint8Array;
  /** The ko threats that the node was searched with. */
  readonly threats: Int8Array;
  readonly firstEdge: Int32Array;
  readonly edgeCount: Int16Array;
  /** For a node that the side to play wins, the move. For an open one its depth, and for a provisional one the depth that it waits on. */
  readonly move: Int16Array;

  readonly spot: Int16Array;
  readonly child: Int32Array;
  /** What is added to the mover's own number for going this way. Negative once the move is known to lose. */
  readonly toll: Int16Array;
  /** The mover's number and his opponent's, until the child has been visited. */
  readonly ownGuess: Int16Array;
  readonly otherGuess: Int16Array;
  nodes = 0;
  edges = 0;

  readonly #heads: Int32Array;
  readonly #links: Int32Array;
  #maxNodes = 0;
  #maxEdges = 0;

  /** The buckets must be a power of two. */
  constructor(nodes: number, edges: number, buckets: number) {
    this.proof = new Int32Array(nodes);
    this.disproof = new Int32Array(nodes);
    this.flags = new Uint8Array(nodes);
    this.threats = new Int8Array(nodes);
    this.firstEdge = new Int32Array(nodes);
    this.edgeCount = new Int16Array(nodes);
    this.move = new Int16Array(nodes);
    this.spot = new Int16Array(edges);
    this.child = new Int32Array(edges);
    this.toll = new Int16Array(edges);
    this.ownGuess = new Int16Array(edges);
    this.otherGuess = new Int16Array(edges);
    this.#heads = new Int32Array(buckets);
    this.#links = new Int32Array(3 * nodes);
  }

  /** A question may be given less room than there is, so that it runs out at the same node whatever came before it. */
  clear(maxNodes = this.proof.length, maxEdges = this.spot.length): void {
    this.#maxNodes = maxNodes;
    this.#maxEdges = maxEdges;
    this.nodes = this.edges = 0;
  }

  isSettled(node: number): boolean {
    return this.proof[node] === 0 || this.disproof[node] === 0;
  }

  /** Whether a settled node's result holds with these ko threats too. More of them never hurt the attacker. */
  holdsWith(node: number, threats: number): boolean {
    const spare = threats - this.threats[node];
    return spare === 0 || (this.flags[node] & HAS_KO) === 0 || (this.proof[node] === 0) === spare > 0;
  }

  /** The node of a position, or one whose result holds for these ko threats too, or `ABSENT`. */
  find(low: number, high: number, threats = 0): number {
    const links = this.#links;
    let found = ABSENT;
    for (let node = this.#head(low); node !== ABSENT; node = links[3 * node + 2]) {
      if (links[3 * node] !== low || links[3 * node + 1] !== high) continue;
      const isSure = this.isSettled(node) && (this.flags[node] & (EXPANDED | PROVISIONAL)) === EXPANDED;
      if (this.threats[node] === threats) {
        if (isSure || this.flags[node] & OPEN) return node;
        if (found === ABSENT) found = node;
      } else if (isSure && this.holdsWith(node, threats)) found = node;
    }
    return found;
  }

  /** As `find`, but adds a node where there is none. */
  nodeAt(low: number, high: number, threats = 0): number {
    const found = this.find(low, high, threats);
    if (found !== ABSENT) return found;
    if (this.nodes === this.#maxNodes) throw EXHAUSTED;
    const next = this.#head(low);
    const node = this.nodes++;
    this.#heads[low & (this.#heads.length - 1)] = node;
    this.#links[3 * node] = low;
    this.#links[3 * node + 1] = high;
    this.#links[3 * node + 2] = next;
    this.threats[node] = threats;
    this.flags[node] = this.edgeCount[node] = 0;
    return node;
  }

  /** Keeps only the proofs that hold whoever has the ko threats. */
  keepKoFreeProofs(): void {
    const { flags, proof } = this;
    for (let node = 0; node < this.nodes; node++)
      if (proof[node] !== 0 || flags[node] & HAS_KO) flags[node] = 0;
    this.edges = 0;
  }

  /** Makes room for more edges by dropping those of settled nodes. The edges must lie in the order of their nodes. */
  reserve(count: number): void {
    if (this.edges + count <= this.#maxEdges) return;
    let top = 0;
    for (let node = 0; node < this.nodes; node++) {
      const first = this.firstEdge[node];
      this.firstEdge[node] = top;
      if (this.isSettled(node) && (this.flags[node] & PROVISIONAL) === 0) this.edgeCount[node] = 0;
      for (let i = 0; i < this.edgeCount[node]; i++) this.moveEdge(first + i, top++);
    }
    this.edges = top;
    if (top > this.#maxEdges - (this.#maxEdges >> 4)) throw EXHAUSTED;
  }

  addEdge(spot: number, toll: number, ownGuess: number, otherGuess: number): void {
    if (this.edges === this.#maxEdges) throw EXHAUSTED;
    const edge = this.edges++;
    this.spot[edge] = spot;
    this.child[edge] = ABSENT;
    this.toll[edge] = toll;
    this.ownGuess[edge] = ownGuess;
    this.otherGuess[edge] = otherGuess;
  }

  copyEdge(edge: number): void {
    if (this.edges === this.#maxEdges) throw EXHAUSTED;
    this.moveEdge(edge, this.edges++);
  }

  moveEdge(from: number, to: number): void {
    this.spot[to] = this.spot[from];
    this.child[to] = this.child[from];
    this.toll[to] = this.toll[from];
    this.ownGuess[to] = this.ownGuess[from];
    this.otherGuess[to] = this.otherGuess[from];
  }

  /** Gives a node the edges that have been added since `first`. */
  setEdges(node: number, first: number): void {
    this.firstEdge[node] = first;
    this.edgeCount[node] = this.edges - first;
  }

  /** Settles a node for the attacker or for the defender. */
  settle(node: number, isProved: boolean): void {
    this.proof[node] = isProved ? 0 : INFINITE;
    this.disproof[node] = isProved ? INFINITE : 0;
  }

  #head(low: number): number {
    const mask = this.#heads.length - 1;
    const head = this.#heads[low & mask];
    // A head left by an earlier question points past the end, or at another bucket's node.
    return head < this.nodes && ((this.#links[3 * head] ^ low) & mask) === 0 ? head : ABSENT;
  }
}
