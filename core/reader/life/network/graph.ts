import { MAX_POINTS } from '../question.ts';
import type { Kernel } from './kernel.ts';

/** The kinds of thing that the network sees: empty spots and the pass, each side's chains that can die, and the whole. */
export const SPOTS = 0;
export const OWN = 1;
export const ENEMY = 2;
export const WHOLE = 3;
export const KINDS = 4;
export const MOST_THINGS = MAX_POINTS + 1;
/** By kind: the features that describe one thing. Each names a row of weights. */
export const FEATURES = [19, 3, 3, 5];

/** The kinds of link. Each is a pair of things: two spots, a chain and its liberty, or two chains that touch. */
export const BESIDE = 4;
export const OWN_LIBERTY = 5;
export const ENEMY_LIBERTY = 6;
export const CONTACT = 7;
/** The whole, and each thing of one kind. The links never change, so they have no list. */
export const PART = 8;

/** A position as the network sees it, in the kernel's memory. */
export class Graph {
  /** By kind of thing or link: the features of each, or its two ends. */
  readonly lists: readonly Int16Array[];
  readonly counts = new Int16Array(PART);
  /** The first spots are the moves to be ranked. */
  moves = 0;

  constructor(kernel: Kernel) {
    this.lists = Array.from({ length: PART + 1 }, (_, kind) =>
      kernel.reserveList(MOST_THINGS * (kind < KINDS ? FEATURES[kind] : 2 * 4)),
    );
    for (let thing = 0; thing < MOST_THINGS; thing++) this.lists[PART][2 * thing + 1] = thing;
  }

  link(kind: number, one: number, other: number): void {
    const list = this.lists[kind];
    const at = 2 * this.counts[kind]++;
    list[at] = one;
    list[at + 1] = other;
  }
}
