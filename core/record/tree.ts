/** SGF properties by name, each with its values unescaped, but for `AP`. Unknown properties are kept like any other. */
export type Properties = Record<string, string[]>;

/**
 * A node of a game tree; a record is its root. The main line always takes the first child. Trees can be
 * thousands of nodes deep, so nothing walks them by recursion, and they cross threads as SGF text.
 */
export interface GameNode {
  properties: Properties;
  children: GameNode[];
}

/** The properties that hold prose: a node's comment, the game's, and a node's name. */
export const COMMENTS = ['C', 'GC', 'N'] as const;

export const makeNode = (properties: Properties = {}): GameNode => ({ properties, children: [] });

/** Adds a last child, and returns it. */
export function addChild(parent: GameNode, properties: Properties): GameNode {
  const child = makeNode(properties);
  parent.children.push(child);
  return child;
}

/** A property's first value that is not blank, trimmed. */
export function textOf(node: GameNode, name: string): string | null {
  return node.properties[name]?.find((value) => value.trim() !== '')?.trim() ?? null;
}

/** Every node, each before its children and the main line first. */
export function allNodes(root: GameNode): GameNode[] {
  const nodes: GameNode[] = [];
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    nodes.push(node);
    for (let i = node.children.length - 1; i >= 0; i--) waiting.push(node.children[i]);
  }
  return nodes;
}
