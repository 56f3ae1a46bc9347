/** A leaf's log-odds, or a question: whether the sign at an index is at most a limit, and the trees for yes and no. */
export type Tree = number | readonly [sign: number, limit: number, yes: Tree, no: Tree];

/** Decision trees whose leaves add up. `signs` names the values that they ask about, in order. */
export interface Forest {
  readonly signs: readonly string[];
  readonly trees: readonly Tree[];
}

export function leafOf(tree: Tree, values: ArrayLike<number>): number {
  let node = tree;
  while (typeof node !== 'number') node = values[node[0]] <= node[1] ? node[2] : node[3];
  return node;
}

/** From 0 to 1. */
export const verdictOf = ({ trees }: Forest, values: ArrayLike<number>): number =>
  1 / (1 + Math.exp(-trees.reduce<number>((odds, tree) => odds + leafOf(tree, values), 0)));
