import { PASS, type Size } from '../board/point.ts';
import { SYMMETRIES, turnPoint, turnSize, type Symmetry } from '../board/symmetry.ts';
import { hasMove, hasSetup, mainLine, moveOf, sizeOf } from '../record/replay.ts';
import { addChild, type GameNode, type Properties } from '../record/tree.ts';
import { fingerprintOf } from './hash.ts';
import { packLine } from './line.ts';
import { POINT_LISTS, turnProperties } from './turn.ts';

/** What makes a node the node that it is. */
const STONES = ['B', 'W', 'AB', 'AW', 'AE'];
/** These describe the stones or the file, so the copy's have no place in the kept record. */
const NOT_TAKEN = new Set([...STONES, ...'PL SZ HA GM FF CA AP ST'.split(' ')]);
const MARKS = new Set([...POINT_LISTS, 'LB', 'AR', 'LN']);
const NOTES = new Set(
  [...MARKS, ...'C GC N TE BM DO IT GB GW DM UC HO'.split(' ')].filter((name) => !NOT_TAKEN.has(name)),
);

/** Whether a node has a comment, a mark or a variation. */
export function hasNotes({ properties, children }: GameNode): boolean {
  for (const name in properties) if (NOTES.has(name)) return true;
  return children.length > 1;
}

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

const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** What servers write for what they do not know yet, such as the result of a game in progress. */
const isPlaceholder = (value: string): boolean => /^\s*\??\s*$/.test(value);

const stonesKey = (properties: Properties): string =>
  STONES.map((name) => properties[name]?.toSorted().join() ?? '-').join('|');

class Merger {
  isChanged = false;
  readonly #keptSize: Size;
  /** The kept nodes that already stand for one of the copy's. */
  readonly #matched: Set<GameNode>;
  readonly #turn: (node: GameNode) => Properties;

  constructor(kept: GameNode, copy: GameNode) {
    const symmetry = alignment(kept, copy);
    const copySize = sizeOf(copy);
    this.#keptSize = sizeOf(kept);
    this.#matched = new Set(mainLine(kept));
    this.#turn = (node) => turnProperties(copySize, node.properties, symmetry);
  }

  /** Gives the first of `nodes` what the copy's node has and none of them has. */
  takeNotes(nodes: readonly GameNode[], from: GameNode): void {
    const { properties } = nodes[0];
    for (const [name, values] of Object.entries(this.#turn(from))) {
      if (NOT_TAKEN.has(name)) continue;
      const held = nodes.flatMap((node) => this.#spelt(node)[name] ?? []);
      const isText = name === 'C' || name === 'GC';
      const isSingle = !isText && !MARKS.has(name);
      if (isSingle && !held.every(isPlaceholder)) continue;
      const isHeld = (value: string): boolean =>
        isText ? held.some((text) => squeezed(text).includes(squeezed(value))) : held.includes(value);
      const fresh = values.filter((value) => value.trim() !== '' && !isHeld(value));
      if (fresh.length === 0) continue;
      this.isChanged = true;
      const own = isSingle ? [] : (properties[name] ?? []);
      const isOutgrown = (text: string): boolean =>
        fresh.some((value) => squeezed(value).includes(squeezed(text)));
      properties[name] = isText
        ? [[...own.filter((text) => !isOutgrown(text)), ...fresh].join('\n\n')]
        : [...own, ...fresh];
    }
  }

  /** Lays a variation of the copy along one that starts in `stretch`, as far as they agree, or else under `parent`. */
  takeVariation(stretch: readonly GameNode[], parent: GameNode, variation: GameNode): void {
    const waiting: [readonly GameNode[], GameNode, GameNode][] = [[stretch, parent, variation]];
    for (const [candidates, under, from] of waiting) {
      const properties = this.#turn(from);
      const key = stonesKey(properties);
      let twin = candidates
        .flatMap(({ children }) => children)
        .find((child) => !this.#matched.has(child) && stonesKey(this.#spelt(child)) === key);
      if (twin) this.takeNotes([twin], from);
      else {
        // Without an elder sibling, a variation at the end of the game would become the main line.
        if (from === variation && under.children.length === 0) this.#matched.add(addChild(under, {}));
        twin = addChild(under, properties);
        this.isChanged = true;
      }
      this.#matched.add(twin);
      for (const child of from.children) waiting.push([[twin], twin, child]);
    }
  }

  #spelt(node: GameNode): Properties {
    return turnProperties(this.#keptSize, node.properties, 0);
  }
}

/** Where a variation that follows `from` belongs: after as many passes and setups, or as near as there are. */
function counterpart(stretch: readonly GameNode[], copied: readonly GameNode[], from: GameNode): GameNode {
  const isStep = (node: GameNode): boolean => hasMove(node) || hasSetup(node);
  const stepsLeft = copied.slice(copied.indexOf(from) + 1).filter(isStep).length;
  if (stepsLeft > 0) return stretch[0];
  return stretch.findLast(isStep) ?? stretch[0];
}

/**
 * Adds to a record the comments, marks, variations and missing information of another record of the same game,
 * which may be turned. The kept record's main line stays as it is. Returns whether there was anything to add.
 */
export function mergeNotes(kept: GameNode, copy: GameNode): boolean {
  const merger = new Merger(kept, copy);
  const stretches = stretchesOf(kept);
  merger.takeNotes([kept, ...stretches[stretches.length - 1]], copy);
  stretchesOf(copy).forEach((copied, index) => {
    const stretch = stretches[Math.min(index, stretches.length - 1)];
    for (const node of copied) {
      if (node !== copy) merger.takeNotes(stretch, node);
      for (const variation of node.children.slice(1)) {
        merger.takeVariation(stretch, counterpart(stretch, copied, node), variation);
      }
    }
  });
  return merger.isChanged;
}

/** Every comment and node name of a record. */
export function commentsOf(nodes: readonly GameNode[]): string {
  let text = '';
  for (const { properties } of nodes) {
    if (properties.C) text += `${properties.C.join('\n')}\n`;
    if (properties.GC) text += `${properties.GC.join('\n')}\n`;
    if (properties.N) text += `${properties.N.join('\n')}\n`;
  }
  return text;
}
