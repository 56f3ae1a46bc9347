import { PASS, type Size } from '../board/point.ts';
import { SYMMETRIES, turnPoint, turnSize, type Symmetry } from '../board/symmetry.ts';
import { hasMove, hasSetup, mainLine, moveOf, sizeOf } from '../record/replay.ts';
import { addChild, type GameNode, type Properties } from '../record/tree.ts';
import { fingerprintOf } from './hash.ts';
import { packLine } from './line.ts';
import { Notes, stonesKey, turnProperties } from './notes.ts';

/** The symmetry that lays the copy of a game over the game. */
function alignment(kept: GameNode, copy: GameNode): Symmetry {
  const [to, from] = [kept, copy].map((root) => fingerprintOf(packLine(root)).symmetry);
  // On any board, the top left corner and the point beside it tell the eight symmetries apart.
  const size = sizeOf(copy);
  const agrees = (symmetry: Symmetry): boolean =>
    turnSize(size, symmetry).width === sizeOf(kept).width &&
    [0, 1, size.width].every(
      (point) =>
        turnPoint(sizeOf(kept), turnPoint(size, point, symmetry), to) === turnPoint(size, point, from),
    );
  return SYMMETRIES.find(agrees) ?? 0;
}

/**
 * A main line, cut at each stone that is played, from the end: formats differ in their passes, their empty nodes
 * and how they place a handicap, but not in how many stones are still to come.
 */
function stretchesOf(root: GameNode): GameNode[][] {
  const size = sizeOf(root);
  const stretches: GameNode[][] = [[]];
  for (const node of mainLine(root)) {
    if ((moveOf(size, node)?.point ?? PASS) === PASS) stretches[stretches.length - 1].push(node);
    else stretches.push([node]);
  }
  if (stretches[0].length === 0) stretches[0].push(root);
  return stretches.reverse();
}

/** Gives out the variations that leave some nodes, each once, by the stones that they start with. */
function variationsOf(
  size: Size,
  nodes: readonly GameNode[],
  mainNodes: ReadonlySet<GameNode>,
): (properties: Properties) => GameNode | undefined {
  const byStones = new Map<string, GameNode[]>();
  for (const child of nodes.flatMap(({ children }) => children).reverse()) {
    if (mainNodes.has(child)) continue;
    const key = stonesKey(size, child.properties);
    const alike = byStones.get(key) ?? [];
    alike.push(child);
    byStones.set(key, alike);
  }
  return (properties) => (byStones.size > 0 ? byStones.get(stonesKey(size, properties))?.pop() : undefined);
}

/** A stretch of the kept record's main line, ready to take what the copy has there. */
interface Stretch {
  readonly notes: Notes;
  readonly variation: ReturnType<typeof variationsOf>;
  readonly first: GameNode;
  /** Its last move, pass or setup. */
  readonly last: GameNode;
}

const isStep = (node: GameNode): boolean => hasMove(node) || hasSetup(node);

class Merger {
  isChanged = false;
  readonly #size: Size;
  readonly #mainNodes: ReadonlySet<GameNode>;
  readonly #turn: (node: GameNode) => Properties;

  constructor(kept: GameNode, copy: GameNode) {
    const symmetry = alignment(kept, copy);
    const copySize = sizeOf(copy);
    this.#size = sizeOf(kept);
    this.#mainNodes = new Set(mainLine(kept));
    this.#turn = (node) => turnProperties(copySize, node.properties, symmetry);
  }

  open(nodes: readonly GameNode[]): Stretch {
    return {
      notes: new Notes(this.#size, nodes),
      variation: variationsOf(this.#size, nodes, this.#mainNodes),
      first: nodes[0],
      last: nodes.findLast(isStep) ?? nodes[0],
    };
  }

  takeNotes(notes: Notes, from: GameNode): void {
    if (notes.take(this.#turn(from))) this.isChanged = true;
  }

  /** Lays a variation of the copy along one that starts in `stretch`, as far as they agree, or else under `parent`. */
  takeVariation(stretch: Stretch, parent: GameNode, variation: GameNode): void {
    const waiting = [{ find: stretch.variation, under: parent, from: variation }];
    for (const { find, under, from } of waiting) {
      const properties = this.#turn(from);
      let twin = find(properties);
      if (twin) this.takeNotes(new Notes(this.#size, [twin]), from);
      else {
        // Without an elder sibling, a variation at the end of the game would become the main line.
        if (from === variation && under.children.length === 0) addChild(under, {});
        twin = addChild(under, properties);
        this.isChanged = true;
      }
      const findNext = variationsOf(this.#size, [twin], this.#mainNodes);
      for (const child of from.children) waiting.push({ find: findNext, under: twin, from: child });
    }
  }
}

/**
 * Adds to a record the comments, marks, variations and missing information of another record of the same game,
 * which may be turned. The kept record's main line stays as it is. Returns whether there was anything to add.
 */
export function mergeNotes(kept: GameNode, copy: GameNode): boolean {
  const merger = new Merger(kept, copy);
  const stretches = stretchesOf(kept).map((nodes) => merger.open(nodes));
  merger.takeNotes(stretches[stretches.length - 1].notes, copy);
  stretchesOf(copy).forEach((copied, index) => {
    const stretch = stretches[Math.min(index, stretches.length - 1)];
    const lastStep = copied.findLastIndex(isStep);
    copied.forEach((node, place) => {
      if (node !== copy) merger.takeNotes(stretch.notes, node);
      // A variation belongs after as many passes and setups, or as near as there are.
      const parent = place < lastStep ? stretch.first : stretch.last;
      for (const variation of node.children.slice(1)) merger.takeVariation(stretch, parent, variation);
    });
  });
  return merger.isChanged;
}
