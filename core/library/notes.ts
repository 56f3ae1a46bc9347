import { PASS, type Size } from '../board/point.ts';
import { turnPoint, turnSize, type Symmetry } from '../board/symmetry.ts';
import { makeSgfPoint, parseSgfMove, parseSgfPoint, parseSgfPoints } from '../record/points.ts';
import { COMMENTS, type GameNode, type Properties } from '../record/tree.ts';

const POINT_LISTS = new Set('AB AW AE CR MA SQ TR SL TB TW DD VW'.split(' '));

/**
 * A node's properties on the turned board, with rectangles spelt out and every pass written alike, so that two
 * nodes can be compared. A value that names no point stays as it is.
 */
export function turnProperties(size: Size, properties: Properties, symmetry: Symmetry): Properties {
  const write = (point: number): string =>
    makeSgfPoint(turnSize(size, symmetry), turnPoint(size, point, symmetry));
  const turnOne = (text: string): string => {
    const point = parseSgfPoint(size, text);
    return point === null ? text : write(point);
  };
  const turnValue = (name: string, value: string): string[] => {
    if (name === 'B' || name === 'W') return [write(parseSgfMove(size, value) ?? PASS)];
    if (name === 'LB') return [value.replace(/^[^:]*/, turnOne)];
    if (name === 'AR' || name === 'LN') return [value.split(':').map(turnOne).join(':')];
    const points = POINT_LISTS.has(name) ? parseSgfPoints(size, [value]) : [];
    return points.length > 0 ? points.map(write) : [value];
  };
  return Object.fromEntries(
    Object.entries(properties).map(([name, values]) => [
      name,
      values.flatMap((value) => turnValue(name, value)),
    ]),
  );
}

/** What makes a node the node that it is. */
const STONES = ['B', 'W', 'AB', 'AW', 'AE'];
/** These describe the stones or the file, so another record's have no place in the kept one. */
const NOT_TAKEN = new Set([...STONES, ...'PL SZ HA GM FF CA AP ST'.split(' ')]);
export const MARKS: ReadonlySet<string> = new Set(
  [...POINT_LISTS, 'LB', 'AR', 'LN'].filter((name) => !NOT_TAKEN.has(name)),
);
export const PROSE: ReadonlySet<string> = new Set(['C', 'GC']);

/** SGF allows a node, or a point, only one property of each of these sets. */
const RIVALS = ['TE BM DO IT', 'GB GW DM UC', 'CR MA SQ TR', 'TB TW'].map((names) => names.split(' '));
const SLOTS = new Map(RIVALS.flatMap((names) => names.map((name) => [name, names[0]])));
const slotOf = (name: string): string => SLOTS.get(name) ?? name;

const NOTES = new Set([...MARKS, ...COMMENTS, ...SLOTS.keys(), 'HO']);

/** A node has one name and a point one label, so two are joined by these. */
const [BETWEEN_NAMES, BETWEEN_LABELS] = [' / ', '/'];

/** Whether a node has a comment, a mark or a variation. */
export function hasNotes({ properties, children }: GameNode): boolean {
  for (const name in properties) if (NOTES.has(name)) return true;
  return children.length > 1;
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

/** The same for two nodes that play or set up the same stones, however they spell them. */
export function stonesKey(size: Size, properties: Properties): string {
  const stones = Object.fromEntries(STONES.map((name) => [name, properties[name] ?? []]));
  return Object.values(turnProperties(size, stones, 0))
    .map((points) => (points.length > 0 ? points.sort().join() : '-'))
    .join('|');
}

const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim();
const paragraphsOf = (text: string): string[] =>
  text.split(/\n[^\S\n]*\n/).filter((each) => each.trim() !== '');
const goesOnFrom = (text: string, start: string): boolean =>
  text.startsWith(start) && text[start.length] === '\n';

/** What servers write for what they do not know yet, such as the result of a game in progress. */
const isPlaceholder = (value: string): boolean => /^\s*\??\s*$/.test(value);

function splitLabel(value: string): [point: string, text: string] {
  const [point] = value.split(':', 1);
  return [point, value.slice(point.length + 1)];
}

/** The wholes that a value is made of. Part of one is never the same note: "urgent" is not in "Not urgent". */
function keysOf(name: string, value: string): string[] {
  if (PROSE.has(name)) return paragraphsOf(value).map((paragraph) => `${name} ${squeezed(paragraph)}`);
  if (name === 'N') return value.split(BETWEEN_NAMES).map((part) => `N ${squeezed(part)}`);
  if (name === 'LB') {
    const [point, text] = splitLabel(value);
    return text.split(BETWEEN_LABELS).map((part) => `LB ${point}:${part}`);
  }
  if (MARKS.has(name)) return [`${slotOf(name)} ${value}`];
  return isPlaceholder(value) ? [] : [slotOf(name)];
}

/**
 * The notes of some nodes that stand for one moment of a game. It adds to the first of them, in place, what
 * none of them has, and never removes a word.
 */
export class Notes {
  readonly #properties: Properties;
  readonly #held = new Set<string>();
  /** The index of each labelled point's value. */
  readonly #labels = new Map<string, number>();
  /** Comments as they were at first, before any was added to. */
  readonly #prose = new Map<string, string>();

  constructor(size: Size, nodes: readonly GameNode[]) {
    this.#properties = nodes[0].properties;
    for (const { properties } of nodes) {
      for (const [name, values] of Object.entries(turnProperties(size, properties, 0))) {
        for (const value of values) this.#hold(name, value);
      }
    }
    this.#properties.LB?.forEach((value, index) => this.#labels.set(splitLabel(value)[0], index));
    for (const name of PROSE) this.#prose.set(name, this.#properties[name]?.join('\n').trimEnd() ?? '');
  }

  /** Takes properties whose points are spelt out. Returns whether any was new. */
  take(properties: Properties): boolean {
    let isChanged = false;
    for (const [name, values] of Object.entries(properties)) {
      if (NOT_TAKEN.has(name)) continue;
      const isListed = MARKS.has(name) || PROSE.has(name) || name === 'N';
      if (isListed) for (const value of values) isChanged = this.#add(name, value) || isChanged;
      else if (!this.#held.has(slotOf(name)) && this.#isNew(name, values)) {
        this.#properties[name] = [...values];
        for (const value of values) this.#hold(name, value);
        isChanged = true;
      }
    }
    return isChanged;
  }

  /** A property such as `DO[]` says something by being there, and a placeholder only does where there is nothing. */
  #isNew(name: string, values: readonly string[]): boolean {
    return NOTES.has(name) ? !(name in this.#properties) : !values.every(isPlaceholder);
  }

  #hold(name: string, value: string): void {
    for (const key of keysOf(name, value)) this.#held.add(key);
    if (SLOTS.has(name) && !MARKS.has(name)) this.#held.add(slotOf(name));
  }

  #holds(name: string, value: string): boolean {
    return keysOf(name, value).every((key) => this.#held.has(key));
  }

  #add(name: string, value: string): boolean {
    if (value.trim() === '' || this.#holds(name, value)) return false;
    if (goesOnFrom(this.#prose.get(name) ?? '', value.trimEnd())) return false;
    const own = (this.#properties[name] ??= []);
    if (PROSE.has(name)) this.#addProse(name, own, value);
    else if (name === 'N') own[0] = own[0]?.trim() ? own[0] + BETWEEN_NAMES + value : value;
    else if (name === 'LB') this.#addLabel(own, value);
    else own.push(value);
    this.#hold(name, value);
    return true;
  }

  #addProse(name: string, own: string[], value: string): void {
    const first = this.#prose.get(name) ?? '';
    const last = Math.max(0, own.length - 1);
    // A chat that has gone on is the same comment, with more lines.
    const hasGrown =
      first !== '' && own.length === 1 && goesOnFrom(value, first) && own[0].trimEnd() === first;
    const paragraphs = paragraphsOf(value);
    const fresh = paragraphs.filter((paragraph) => !this.#holds(name, paragraph));
    const added = fresh.length === paragraphs.length ? value : fresh.join('\n\n');
    if (hasGrown) own[0] = value;
    else own[last] = own[last] ? `${own[last]}\n\n${added}` : added;
  }

  #addLabel(own: string[], value: string): void {
    const [point, text] = splitLabel(value);
    const index = this.#labels.get(point);
    if (index === undefined) return void this.#labels.set(point, own.push(value) - 1);
    for (const part of text.split(BETWEEN_LABELS)) {
      if (!this.#holds('LB', `${point}:${part}`)) own[index] += BETWEEN_LABELS + part;
    }
  }
}
