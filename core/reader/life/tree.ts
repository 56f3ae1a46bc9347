import { EXHAUSTED } from '../search/horizon.ts';

export const ABSENT = -1;
/** The number of a node that is settled the other way. */
export const INFINITE = 1 << 28;

/** The node is on the line being searched. */
export const OPEN = 1;
/** The node's result depends on who has the ko threats. */
export const HAS_KO = 2;
/** A line from the node has come back to it. */
export const REPEATED = 4;
/** The attack from the node fails only by coming back to a position that is still being searched. */
export const PROVISIONAL = 8;
/** The defender's win from the node has a pass in it, so it may be no more than seki. */
export const HAS_PASS = 16;

const BUCKETS = 1 << 20;
const ZONE_WORDS = 4;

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
  readonly edgeCount: Uint8Array;
  /** For a node that the side to play wins, the move. For an open one its ply, and for a provisional one the ply that it waits on. */
  readonly move: Int16Array;
  /** For a settled node, the points that its result depends on. */
  readonly zones: Int32Array;

  readonly spot: Int16Array;
  readonly child: Int32Array;
  /** What is added to the mover's own number for going this way. Unlikely moves pay more. */
  readonly toll: Int16Array;
  /** The mover's number and his opponent's, until the child has been visited. */
  readonly ownGuess: Int16Array;
  readonly otherGuess: Int16Array;
  nodes = 0;
  edges = 0;

  readonly #heads = new Int32Array(BUCKETS);
  readonly #links: Int32Array;
  #maxNodes = 0;
  #maxEdges = 0;

  constructor(nodes: number, edges: number) {
    this.proof = new Int32Array(nodes);
    this.disproof = new Int32Array(nodes);
    this.flags = new Uint8Array(nodes);
    this.threats = new Int8Array(nodes);
    this.firstEdge = new Int32Array(nodes);
    this.edgeCount = new Uint8Array(nodes);
    this.move = new Int16Array(nodes);
    this.zones = new Int32Array(ZONE_WORDS * nodes);
    this.#links = new Int32Array(3 * nodes);
    this.spot = new Int16Array(edges);
    this.child = new Int32Array(edges);
    this.toll = new Int16Array(edges);
    this.ownGuess = new Int16Array(edges);
    this.otherGuess = new Int16Array(edges);
  }

  /** A question is given the same room whatever a larger one has had, so that it runs out at the same node. */
  clear(maxNodes: number, maxEdges: number): void {
    this.#maxNodes = maxNodes;
    this.#maxEdges = maxEdges;
    this.nodes = this.edges = 0;
  }

  /** The node of a position, or one whose result holds for these ko threats too, or `ABSENT`. */
  find(low: number, high: number, threats: number): number {
    const links = this.#links;
    let found = ABSENT;
    for (let node = this.#head(low); node !== ABSENT; node = links[3 * node + 2]) {
      if (links[3 * node] !== low || links[3 * node + 1] !== high) continue;
      const spare = threats - this.threats[node];
      const flags = this.flags[node];
      const isProved = this.proof[node] === 0;
      const isSettled = (isProved || this.disproof[node] === 0) && (flags & PROVISIONAL) === 0;
      if (spare === 0) {
        if (isSettled || flags & OPEN) return node;
        if (found === ABSENT) found = node;
      } else if (isSettled && ((flags & HAS_KO) === 0 || isProved === spare > 0)) found = node;
    }
    return found;
  }

  add(low: number, high: number, threats: number): number {
    if (this.nodes === this.#maxNodes) throw EXHAUSTED;
    const next = this.#head(low);
    const node = this.nodes++;
    this.#heads[low & (BUCKETS - 1)] = node;
    this.#links[3 * node] = low;
    this.#links[3 * node + 1] = high;
    this.#links[3 * node + 2] = next;
    this.proof[node] = this.disproof[node] = 1;
    this.threats[node] = threats;
    this.flags[node] = this.edgeCount[node] = 0;
    this.firstEdge[node] = this.edges;
    return node;
  }

  /** Makes room for the edges of one more node, by dropping those of settled ones. */
  reserve(count: number): void {
    if (this.edges + count <= this.#maxEdges) return;
    let top = 0;
    for (let node = 0; node < this.nodes; node++) {
      const first = this.firstEdge[node];
      this.firstEdge[node] = top;
      if ((this.proof[node] === 0 || this.disproof[node] === 0) && (this.flags[node] & PROVISIONAL) === 0)
        this.edgeCount[node] = 0;
      for (let i = 0; i < this.edgeCount[node]; i++) this.copyEdge(first + i, top++);
    }
    this.edges = top;
    if (top > this.#maxEdges - (this.#maxEdges >> 4)) throw EXHAUSTED;
  }

  addEdge(node: number, spot: number, toll: number, ownGuess: number, otherGuess: number): void {
    const edge = this.edges++;
    this.edgeCount[node]++;
    this.spot[edge] = spot;
    this.child[edge] = ABSENT;
    this.toll[edge] = toll;
    this.ownGuess[edge] = ownGuess;
    this.otherGuess[edge] = otherGuess;
  }

  copyEdge(from: number, to: number): void {
    this.spot[to] = this.spot[from];
    this.child[to] = this.child[from];
    this.toll[to] = this.toll[from];
    this.ownGuess[to] = this.ownGuess[from];
    this.otherGuess[to] = this.otherGuess[from];
  }

  #head(low: number): number {
    const bucket = low & (BUCKETS - 1);
    const head = this.#heads[bucket];
    // A head left by an earlier question points past the end, or at another bucket's node.
    return head < this.nodes && (this.#links[3 * head] & (BUCKETS - 1)) === bucket ? head : ABSENT;
  }
}
