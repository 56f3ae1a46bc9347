import { mainLine } from './replay.ts';
import type { GameNode } from './tree.ts';

/** A run of first children, drawn as one row. */
export interface Branch {
  readonly nodes: readonly GameNode[];
  /** The depth of its first node. */
  readonly column: number;
  readonly row: number;
  /** The branch that it leaves, one column before its first node. */
  readonly parent: Branch | null;
}

export interface TreeLayout {
  readonly branches: readonly Branch[];
  readonly branchOf: ReadonlyMap<GameNode, Branch>;
  readonly columns: number;
  readonly rows: number;
}

/** Lays a tree out with the main line on top and each variation as high as it fits, so that no lines cross. */
export function layOutTree(root: GameNode): TreeLayout {
  const branches: Branch[] = [];
  const branchOf = new Map<GameNode, Branch>();
  /** For each column, the first row below all that is drawn in it. */
  const floors: number[] = [];
  const waiting: { first: GameNode; column: number; parent: Branch | null }[] = [
    { first: root, column: 0, parent: null },
  ];
  let rows = 0;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { first, column, parent } = next;
    const nodes = mainLine(first);
    const row = nodes.reduce(
      (lowest, _, i) => Math.max(lowest, floors[column + i] ?? 0),
      parent ? parent.row + 1 : 0,
    );
    const branch = { nodes, column, row, parent };
    branches.push(branch);
    rows = Math.max(rows, row + 1);
    // The line from the parent runs down the column before, and turns off one row above.
    if (parent) floors[column - 1] = Math.max(floors[column - 1], row);
    // The latest fork is taken first, so that earlier ones pass beneath it.
    nodes.forEach((node, i) => {
      floors[column + i] = row + 1;
      branchOf.set(node, branch);
      for (let child = node.children.length - 1; child > 0; child--) {
        waiting.push({ first: node.children[child], column: column + i + 1, parent: branch });
      }
    });
  }
  return { branches, branchOf, columns: floors.length, rows };
}

/** The nodes from the root to the one in a branch's column. */
export function pathTo(branch: Branch, column: number): GameNode[] {
  const runs: GameNode[][] = [];
  let end = column + 1;
  for (let each: Branch | null = branch; each; each = each.parent) {
    runs.push(each.nodes.slice(0, end - each.column));
    end = each.column;
  }
  return runs.reverse().flat();
}
