import type { FaultData } from '../fault.ts';
import { LIMITS } from './limits.ts';
import { recordMessage } from './message.ts';
import {
  BACKSLASH,
  CLOSE_TREE,
  CLOSE_VALUE,
  findGame,
  isLower,
  isSpace,
  nameEnd,
  OPEN_TREE,
  OPEN_VALUE,
  SEMICOLON,
  shortName,
  skipSpace,
  syntaxFollows,
  tidyTextPair,
  unescapeValue,
} from './sgf-syntax.ts';
import { makeNode, type GameNode, type Properties } from './tree.ts';

/** One record of a file with what there is to say about it. `root` is null where it is refused. */
export interface ParsedRecord {
  readonly root: GameNode | null;
  readonly messages: FaultData[];
}

/** Cyberoro, Sina and the Nihon Ki-in name these root properties in their own way. */
const PORTAL_NAMES: Readonly<Record<string, string>> = { KO: 'KM', RD: 'DT', TE: 'EV', HD: 'HA' };

const POINT_VALUED = new Set(['B', 'W', 'AB', 'AW', 'AE']);
/** What stands between a closing bracket and the next when the first did end its value after all. */
const JUNK_THEN_PROPERTY = /(?:^|[^A-Za-z])[A-Z]{1,2}\[[^[]*$/;
/** Only a root has these, so a node that has one starts a new game. */
const ROOT_ONLY = /\(\s*;\s*(?:GM|FF|SZ|CA|AP)\[/g;

const STARTS_GAME = /^[a-z]{0,2}\s*\(\s*;\s*[A-Z]+\[/;

const [B, W, LOWER_A, CARRIAGE_RETURN] = [0x42, 0x57, 0x61, 0x0d];
/** Every two-letter point, so that a move costs no new string. */
const POINTS = Array.from({ length: 26 * 26 }, (_, i) =>
  String.fromCharCode(LOWER_A + Math.floor(i / 26), LOWER_A + (i % 26)),
);

/** Reads the records of an SGF text one at a time, without recursion, mending what it can. */
export class SgfParser {
  readonly #text: string;
  readonly #longestValue: number;
  #at = 0;
  /** Counting lines goes on from where it last stopped. */
  #counted = { at: 0, line: 1 };
  /** No closing bracket is left that valid syntax follows. */
  #isPastRepair = false;
  /** A game has lacked its last paren, and so would swallow those after it. From then on a root ends a game. */
  #isUnbalanced = false;

  #messages: FaultData[] = [];
  #values = 0;
  /** For each open paren, the node that its sequence hangs from. */
  #forks: GameNode[] = [];

  constructor(text: string, longestValue: number) {
    this.#text = text;
    this.#longestValue = longestValue;
  }

  /** Returns null after the last record. Nothing is read after a record that is over a limit. */
  next(): ParsedRecord | null {
    const start = findGame(this.#text, this.#at);
    if (start < 0) return null;
    let root = this.#readTree(start, this.#isUnbalanced ? this.#nextRoot(start) : Infinity);
    if (this.#forks.length > 0 && !this.#isUnbalanced) {
      this.#isUnbalanced = true;
      const end = this.#nextRoot(start);
      if (end < this.#text.length) root = this.#readTree(start, end);
    }
    if (root && this.#forks.length > 0) this.#messages.push(recordMessage('record.cutShort'));
    if (root && this.#text.charCodeAt(skipSpace(this.#text, start + 1)) !== SEMICOLON) renamePortal(root);
    return { root, messages: this.#messages };
  }

  #nextRoot(start: number): number {
    ROOT_ONLY.lastIndex = start + 1;
    return ROOT_ONLY.exec(this.#text)?.index ?? Infinity;
  }

  #readTree(start: number, limit: number): GameNode | null {
    this.#messages = [];
    this.#values = 0;
    const text = this.#text;
    const end = Math.min(limit, text.length);
    const top = makeNode();
    const forks = (this.#forks = [top]);
    let node = top;
    let parent = top;
    let isInNode = false;
    let nodes = 0;
    let at = start + 1;
    while (at < end && forks.length > 0) {
      const code = text.charCodeAt(at);
      if (isSpace(code)) at++;
      else if (code === OPEN_TREE || code === CLOSE_TREE) {
        if (code === OPEN_TREE) forks.push(node);
        else node = forks.pop() ?? top;
        if (forks.length > LIMITS.nodes) return this.#refuse('record.tooManyNodes', LIMITS.nodes);
        isInNode = false;
        at++;
      } else if (code === SEMICOLON || (!isInNode && nameEnd(text, at) > at)) {
        if (++nodes > LIMITS.nodes) return this.#refuse('record.tooManyNodes', LIMITS.nodes);
        if (code === SEMICOLON) at++;
        const move = plainMove(text, at);
        if (move) at += 'B[aa]'.length;
        parent = node;
        node = { properties: move ?? {}, children: [] };
        // An array that is pushed to reserves room for sixteen more.
        if (parent.children.length === 0) parent.children = [node];
        else parent.children.push(node);
        isInNode = true;
      } else {
        const next = this.#readProperty(node.properties, at);
        if (next === null) return this.#refuse('record.valueTooLong', this.#longestValue);
        at = next;
        if (this.#values > LIMITS.values) return this.#refuse('record.tooManyValues', LIMITS.values);
      }
    }
    this.#at = at;
    const isStub = forks.length > 0 && isInNode && Object.keys(node.properties).length === 0;
    if (isStub && parent !== top) parent.children.pop();
    return top.children[0] ?? makeNode();
  }

  #refuse(code: 'record.tooManyNodes' | 'record.tooManyValues' | 'record.valueTooLong', limit: number): null {
    this.#messages = [recordMessage(code, { limit })];
    this.#at = this.#text.length;
    return null;
  }

  /** Returns where the property ends, or null for a value that is too long. */
  #readProperty(properties: Properties, from: number): number | null {
    const text = this.#text;
    const end = nameEnd(text, from);
    let at = skipSpace(text, end);
    if (at === text.length) return at;
    if (end === from || text.charCodeAt(at) !== OPEN_VALUE) {
      this.#warn('record.strayText', from);
      this.#values++;
      return Math.max(end, from + 1);
    }
    const name = shortName(text.slice(from, end));
    while (text.charCodeAt(at) === OPEN_VALUE && ++this.#values <= LIMITS.values) {
      const close = this.#valueEnd(name, at + 1);
      // Half a comment is worth keeping; half a move or a name would mislead.
      if (close === text.length && name !== 'C') return close;
      if (close - at - 1 > this.#longestValue) return null;
      const value =
        name === 'AP' ? tidyTextPair(text.slice(at + 1, close)) : valueBetween(text, at + 1, close);
      // The game was cut inside a move, and another follows.
      if (POINT_VALUED.has(name) && STARTS_GAME.test(value)) return text.indexOf('(', at);
      if (name in properties) properties[name].push(value);
      else properties[name] = [value];
      at = skipSpace(text, Math.min(close + 1, text.length));
    }
    return at;
  }

  /** The bracket that ends a value, or the end of the text. */
  #valueEnd(name: string, from: number): number {
    const text = this.#text;
    let first = -1;
    let last = -1;
    let unclosed = 0;
    for (let at = from; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === OPEN_VALUE) unclosed++;
      else if (code === BACKSLASH) {
        if (text.charCodeAt(++at) === CLOSE_VALUE && unclosed > 0) unclosed--;
      } else if (code === CLOSE_VALUE) {
        if (last >= 0 && JUNK_THEN_PROPERTY.test(text.slice(Math.max(last, at - 200), at))) {
          if (last === first && !text.slice(from, first).includes('[')) return first;
        }
        if (this.#isPastRepair || POINT_VALUED.has(name) || this.#values > LIMITS.values) return at;
        if (syntaxFollows(text, at + 1, this.#forks.length, unclosed > 0)) {
          if (first >= 0) this.#warn('record.strayBracket', first);
          return at;
        }
        if (first < 0) first = at;
        last = at;
        this.#values++;
        if (unclosed > 0) unclosed--;
      }
    }
    this.#isPastRepair = true;
    return first < 0 ? text.length : first;
  }

  #warn(code: 'record.strayText' | 'record.strayBracket', at: number): void {
    if (this.#messages.some((message) => message.code === code)) return;
    let { line } = this.#counted;
    for (let i = this.#counted.at; i < at; i++) if (this.#text.charCodeAt(i) === 0x0a) line++;
    this.#counted = { at: Math.max(at, this.#counted.at), line };
    this.#messages.push(recordMessage(code, { line }));
  }
}

/** The properties of `B[pd]` or `W[pd]` with no second value, which is nearly all of a game. */
function plainMove(text: string, at: number): Properties | null {
  const colour = text.charCodeAt(at);
  if (colour !== B && colour !== W) return null;
  if (text.charCodeAt(at + 1) !== OPEN_VALUE || text.charCodeAt(at + 4) !== CLOSE_VALUE) return null;
  const x = text.charCodeAt(at + 2);
  const y = text.charCodeAt(at + 3);
  if (!isLower(x) || !isLower(y) || text.charCodeAt(skipSpace(text, at + 5)) === OPEN_VALUE) return null;
  const point = POINTS[(x - LOWER_A) * 26 + y - LOWER_A];
  return colour === B ? { B: [point] } : { W: [point] };
}

function valueBetween(text: string, from: number, to: number): string {
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at);
    if (code === BACKSLASH || code === CARRIAGE_RETURN) return unescapeValue(text.slice(from, to));
  }
  return text.slice(from, to);
}

function renamePortal(root: GameNode): void {
  const { properties } = root;
  const standard = (name: string): string =>
    name in PORTAL_NAMES && !(PORTAL_NAMES[name] in properties) ? PORTAL_NAMES[name] : name;
  root.properties = Object.fromEntries(
    Object.entries(properties).map(([name, values]) => [standard(name), values]),
  );
}
