import { FEATURES, KINDS, PART, type Graph } from '../../../core/reader/life/network/graph.ts';
import type { Side } from '../../../core/reader/search/grid.ts';

/** One position that a search has settled. */
export interface Lesson {
  readonly side: Side;
  /** As `packGraph` writes it. */
  readonly graph: Int16Array;
  readonly isWon: boolean;
  /** The index of the move that won, or of the one that held out longest. */
  readonly best: number;
  /** The size of the proof, in bits. */
  readonly size: number;
}

const lengthOf = ({ counts }: Graph, kind: number): number =>
  counts[kind] * (kind < KINDS ? FEATURES[kind] : 2);

/** Writes a graph into a list, and returns where it ends. */
export function packGraph(graph: Graph, packed: Int16Array, at: number): number {
  packed[at++] = graph.moves;
  for (let kind = 0; kind < PART; kind++) {
    const list = graph.lists[kind];
    packed[at++] = graph.counts[kind];
    for (let i = 0, length = lengthOf(graph, kind); i < length; i++) packed[at++] = list[i];
  }
  return at;
}

export function unpackGraph(packed: Int16Array, graph: Graph): void {
  graph.moves = packed[0];
  for (let kind = 0, at = 1; kind < PART; kind++) {
    const list = graph.lists[kind];
    graph.counts[kind] = packed[at++];
    for (let i = 0, length = lengthOf(graph, kind); i < length; i++) list[i] = packed[at++];
  }
}
