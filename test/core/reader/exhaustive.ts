// A plain exhaustive solver that shares nothing with the reader: it lists every position that play can reach, and
// works back from the captures. Endless play is an escape, and so are five liberties.

export interface State {
  /** 1 is the attacker and -1 the defender. */
  cells: readonly number[];
  toPlay: number;
  ko: number;
  /** The attacker's if positive, the defender's if negative. Each lifts one ko ban. */
  threats: number;
}

interface Node {
  state: State;
  /** Moves that still have to be shown to end in capture: one for the attacker, all for the defender. */
  pending: number;
  parents: Node[];
  isCaptured: boolean;
}

export class Exhaustive {
  #nodes = new Map<string, Node>();
  #around: number[][];
  #target: number;
  #points: readonly number[];

  /** Both sides may pass, or play on `points`. */
  constructor(width: number, height: number, target: number, points: readonly number[]) {
    this.#target = target;
    this.#points = points;
    this.#around = Array.from({ length: width * height }, (_, p) =>
      [p % width > 0 ? p - 1 : -1, p % width < width - 1 ? p + 1 : -1, p - width, p + width].filter(
        (q) => q >= 0 && q < width * height,
      ),
    );
  }

  chain(cells: readonly number[], start: number) {
    const stones = [start];
    const liberties: number[] = [];
    for (const stone of stones) {
      for (const next of this.#around[stone]) {
        if (cells[next] === 0 && !liberties.includes(next)) liberties.push(next);
        else if (cells[next] === cells[start] && !stones.includes(next)) stones.push(next);
      }
    }
    return { stones, liberties: liberties.length };
  }

  captures(state: State): boolean {
    const fresh: Node[] = [];
    const nodeOf = (each: State) => {
      const key = `${this.#points.map((point) => each.cells[point] + 1).join('')} ${each.toPlay} ${each.ko} ${each.threats}`;
      let node = this.#nodes.get(key);
      if (!node) {
        node = { state: each, pending: 1, parents: [], isCaptured: false };
        this.#nodes.set(key, node);
        fresh.push(node);
      }
      return node;
    };
    const root = nodeOf(state);
    const settled: Node[] = [];
    for (const node of fresh) {
      if (this.chain(node.state.cells, this.#target).liberties >= 5) continue;
      const nexts = [-1, ...this.#points].flatMap((point) => this.#after(node.state, point) ?? []);
      if (node.state.toPlay === -1) node.pending = nexts.length;
      for (const next of nexts) {
        const child = next.cells[this.#target] === 0 ? null : nodeOf(next);
        if (!child || child.isCaptured) settled.push(node);
        else child.parents.push(node);
      }
    }
    for (const node of settled) {
      if (--node.pending !== 0) continue;
      node.isCaptured = true;
      settled.push(...node.parents);
    }
    return root.isCaptured;
  }

  #after({ cells: before, toPlay, ko, threats }: State, point: number): State | null {
    if (point < 0) return { cells: before, toPlay: -toPlay, ko: -1, threats };
    if (before[point] !== 0 || (point === ko && threats * toPlay <= 0)) return null;
    const cells = [...before];
    cells[point] = toPlay;
    const taken: number[] = [];
    for (const next of this.#around[point]) {
      const enemy = cells[next] === -toPlay ? this.chain(cells, next) : null;
      if (enemy?.liberties !== 0) continue;
      for (const stone of enemy.stones) cells[stone] = 0;
      taken.push(...enemy.stones);
    }
    const own = this.chain(cells, point);
    const isKo = taken.length === 1 && own.stones.length === 1 && own.liberties === 1;
    // A lone target that is taken in a ko comes back if the defender has a threat.
    if (own.liberties === 0 || (isKo && taken[0] === this.#target && threats < 0)) return null;
    return {
      cells,
      toPlay: -toPlay,
      ko: isKo ? taken[0] : -1,
      threats: point === ko ? threats - toPlay : threats,
    };
  }
}
