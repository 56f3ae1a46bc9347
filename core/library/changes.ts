import type { Size } from '../board/point.ts';
import { sizeOf } from '../record/replay.ts';
import { makeNode, type GameNode, type Properties } from '../record/tree.ts';
import { MARKS, Notes, PROSE, stonesKey, turnProperties } from './notes.ts';

/*
 * A three-way merge of game trees. `base` is a record as it was, `theirs` what it has become elsewhere, such as in
 * a watched file, and `ours` what the user has made of it meanwhile. A node is known by its stones and its place.
 */

const isSame = (a: readonly string[] = [], b: readonly string[] = []): boolean =>
  a.length === b.length && a.every((value, index) => value === b[index]);

function without(values: readonly string[] = [], unwanted: readonly string[] = []): string[] {
  const gone = new Set(unwanted);
  return values.filter((value) => !gone.has(value));
}

/** Siblings that play the same stones are told apart by their order. */
function childrenByKey(size: Size, node: GameNode | undefined): Map<string, GameNode> {
  const counts = new Map<string, number>();
  const keyed = (node?.children ?? []).map((child) => {
    const key = stonesKey(size, child.properties);
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return [`${key} ${count}`, child] as const;
  });
  return new Map(keyed);
}

/** Whether a branch has a node or a value that it did not have before. */
function hasGained(size: Size, before: GameNode, after: GameNode): boolean {
  const waiting = [[before, after]];
  for (const [old, node] of waiting) {
    for (const [name, values] of Object.entries(node.properties)) {
      if (without(values, old.properties[name]).length > 0) return true;
    }
    const known = childrenByKey(size, old);
    for (const [key, child] of childrenByKey(size, node)) {
      const twin = known.get(key);
      if (!twin) return true;
      waiting.push([twin, child]);
    }
  }
  return false;
}

/** Of a comment that both sides changed: what stays of ours, and what theirs adds to it. */
function mergeProse(base: string, ours: string, theirs: string): [kept: string, added: string] {
  const at = base === '' ? -1 : `\n${ours}\n`.indexOf(`\n${base}\n`);
  if (at >= 0) return [(ours.slice(0, at) + theirs + ours.slice(at + base.length)).trim(), ''];
  const [old, own, other] = [base, ours, theirs].map((text) => text.split('\n'));
  const worded = old.filter((line) => line.trim() !== '');
  return [without(own, without(worded, other)).join('\n').trim(), without(other, worded).join('\n').trim()];
}

function mergeProperties(size: Size, base: Properties, node: GameNode, theirs: Properties): void {
  const merged = { ...node.properties };
  const added: Properties = {};
  for (const name of Object.keys({ ...base, ...theirs })) {
    const versions = [base, merged, theirs].map((properties) => properties[name] ?? []);
    if (isSame(versions[0], versions[2])) continue;
    if (MARKS.has(name)) {
      const [old, own, other] = versions.map((values) => turnProperties(size, { [name]: values }, 0)[name]);
      [merged[name], added[name]] = [without(own, without(old, other)), without(other, old)];
    } else if (isSame(versions[0], versions[1])) merged[name] = versions[2];
    else if (PROSE.has(name)) {
      const [old, own, other] = versions.map((values) => values.join('\n').trim());
      const [kept, fresh] = mergeProse(old, own, other);
      [merged[name], added[name]] = [kept === '' ? [] : [kept], [fresh]];
    } else added[name] = versions[2];
  }
  node.properties = Object.fromEntries(Object.entries(merged).filter(([, values]) => values.length > 0));
  if (Object.keys(added).length > 0) new Notes(size, [node]).take(added);
}

const isBlank = ({ properties, children }: GameNode): boolean =>
  children.length === 0 && Object.keys(properties).length === 0;

interface Versions {
  readonly base: GameNode | undefined;
  readonly ours: GameNode;
  readonly theirs: GameNode;
}

/** Settles which children our node has, and in what order. Returns those that are still to be merged. */
function mergeChildren(size: Size, { base, ours, theirs }: Versions): Versions[] {
  const [old, own, other] = [base, ours, theirs].map((node) => childrenByKey(size, node));
  const next: Versions[] = [];
  const theirOrder: GameNode[] = [];
  for (const [key, child] of other) {
    const [before, twin] = [old.get(key), own.get(key)];
    if (twin) next.push({ base: before, ours: twin, theirs: child });
    // What the user deleted stays deleted, unless more has come of it.
    if (twin || !before || hasGained(size, before, child)) theirOrder.push(twin ?? child);
  }
  // What was taken back goes, unless the user has added to it.
  const ourOrder = [...own].flatMap(([key, child]) => {
    const before = old.get(key);
    return other.has(key) || !before || hasGained(size, before, child) ? child : [];
  });
  const [oldKeys, ownKeys, otherKeys] = [old, own, other].map((children) => [...children.keys()]);
  // The order is theirs if they have changed it, unless the user has chosen another main line.
  const followsTheirs = !isSame(oldKeys, otherKeys) && (old.size === 0 || ownKeys[0] === oldKeys[0]);
  if (!followsTheirs) ours.children = [...new Set([...ourOrder, ...theirOrder])];
  else if (theirOrder.length > 0)
    ours.children = [...new Set([...theirOrder, ...ourOrder.filter((child) => !isBlank(child))])];
  // Without an elder sibling, a variation at the end of a line would become that line.
  else ours.children = ourOrder.length > 0 ? [makeNode(), ...ourOrder] : [];
  return next;
}

/**
 * Makes in `ours` the changes that led from `base` to `theirs`, and keeps all that the user added. Where both
 * changed a comment, both stay; where both corrected a name or a result, ours does. Our nodes keep their identity,
 * and new ones are taken from `theirs`, not copied.
 */
export function mergeChanges(base: GameNode, ours: GameNode, theirs: GameNode): void {
  const size = sizeOf(theirs);
  const waiting: Versions[] = [{ base, ours, theirs }];
  for (const versions of waiting) {
    mergeProperties(size, versions.base?.properties ?? {}, versions.ours, versions.theirs.properties);
    for (const child of mergeChildren(size, versions)) waiting.push(child);
  }
}
