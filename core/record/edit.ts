import type { Trial } from './cursor.ts';
import type { GameNode, Properties } from './tree.ts';

/** What one node is to become. Nodes keep their identity through every edit, and so does what is known of them. */
export interface Patch extends Partial<GameNode> {
  readonly node: GameNode;
}

/** Carries out patches, and returns those that undo them. */
export function applyPatches(patches: readonly Patch[]): Patch[] {
  const undoing = patches.map(({ node }) => ({ node, ...node }));
  for (const { node, ...changed } of patches) Object.assign(node, changed);
  return undoing;
}

/** Sets properties, and removes those that are given no values. Returns no patch where nothing would change. */
export function setProperties(node: GameNode, changes: Properties): Patch[] {
  const isSame = ([name, values]: [string, string[]]): boolean =>
    JSON.stringify(node.properties[name] ?? []) === JSON.stringify(values);
  if (Object.entries(changes).every(isSame)) return [];
  const entries = Object.entries({ ...node.properties, ...changes });
  return [{ node, properties: Object.fromEntries(entries.filter(([, values]) => values.length > 0)) }];
}

export const commentOf = (node: GameNode): string => node.properties.C?.join('\n') ?? '';

export const setComment = (node: GameNode, text: string): Patch[] =>
  setProperties(node, { C: text === '' ? [] : [text] });

/** Makes a trial's moves the last variation at its anchor. */
export const keepTrial = ({ line, anchor }: Trial): Patch[] =>
  line.nodes
    .slice(anchor, -1)
    .map((node, i) => ({ node, children: [...node.children, line.nodes[anchor + i + 1]] }));

/** Removes the last node of a path from the root, and all that follows it. The root stays. */
export function removeBranch(path: readonly GameNode[]): Patch[] {
  if (path.length < 2) return [];
  const [parent, removed] = path.slice(-2);
  return [{ node: parent, children: parent.children.filter((child) => child !== removed) }];
}

/** Notes where a path from the root lies. Its result puts back, in their old order, the nodes that have been removed since. */
export function restorerOf(path: readonly GameNode[]): () => Patch[] {
  const places = path.slice(1).map((child, i) => path[i].children.indexOf(child));
  return () =>
    places.flatMap((place, i) => {
      const [node, child] = [path[i], path[i + 1]];
      return node.children.includes(child)
        ? []
        : { node, children: node.children.toSpliced(place, 0, child) };
    });
}

/** Makes a path from the root the main line. */
export const promote = (path: readonly GameNode[]): Patch[] =>
  path.slice(1).flatMap((child, i) => {
    const { children } = path[i];
    return children[0] === child
      ? []
      : { node: path[i], children: [child, ...children.filter((each) => each !== child)] };
  });
