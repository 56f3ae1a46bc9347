/** SGF properties by name, each with its values unescaped. Unknown properties are kept like any other. */
export type Properties = Record<string, string[]>;

/**
 * A node of a game tree; a record is its root. The main line always takes the first child. Trees can be
 * thousands of nodes deep, so nothing walks them by recursion, and they cross threads as SGF text.
 */
export interface GameNode {
  properties: Properties;
  children: GameNode[];
}
