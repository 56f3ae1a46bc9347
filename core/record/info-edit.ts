import { makeSize, type Size } from '../board/point.ts';
import { parseTypedDate } from './date.ts';
import { setProperties, type Patch } from './edit.ts';
import { handicapPoints } from './handicap.ts';
import { parseKomi } from './number.ts';
import { makeSgfPoints } from './points.ts';
import { parseResult } from './result.ts';
import { makeNode, textOf, type GameNode, type Properties } from './tree.ts';

const EVEN_KOMI = 6.5;
/** Only enough to rule out a draw. */
const HANDICAP_KOMI = 0.5;

export const usualKomi = (handicap: number): number => (handicap > 0 ? HANDICAP_KOMI : EVEN_KOMI);

/** The root of a game that has no moves yet. A handicap that the board has no points for is left out. */
export function newGame(size: Size, handicap: number, others: Properties = {}): GameNode {
  const stones = handicapPoints(size, handicap, 'lower right');
  const properties: Properties = {
    KM: [String(usualKomi(stones.length))],
    ...others,
    SZ: [String(makeSize(size))],
    HA: stones.length > 0 ? [String(stones.length)] : [],
    AB: makeSgfPoints(size, stones),
  };
  return makeNode(Object.fromEntries(Object.entries(properties).filter(([, values]) => values.length > 0)));
}

/** The properties of a game's information that the user can correct. */
export const INFO_FIELDS = [
  'PB',
  'BR',
  'PW',
  'WR',
  'DT',
  'RE',
  'KM',
  'RU',
  'EV',
  'RO',
  'PC',
  'GN',
  'GC',
] as const;
export type InfoField = (typeof INFO_FIELDS)[number];
export type WrittenInfo = Record<InfoField, string>;

/** Each gives the standard form of what was typed, or null if it is not understood. */
const STANDARD_FORMS = {
  DT: (text: string): string | null =>
    /^\d{4}(-\d\d){0,2},[\d,-]+$/.test(text)
      ? parseTypedDate(text.split(',')[0]) && text
      : parseTypedDate(text),
  RE: (text: string): string | null => (/^(void|\?)$/i.test(text) ? text : parseResult(text)),
  KM: (text: string): string | null => parseKomi(text)?.toString() ?? null,
};
type CheckedField = keyof typeof STANDARD_FORMS;
const isChecked = (name: InfoField): name is CheckedField => name in STANDARD_FORMS;

/** Some editors put the information in the node after the root. */
const holdersOf = (root: GameNode): GameNode[] =>
  root.children.length === 1 ? [root, root.children[0]] : [root];

/** The information in the record's own words. */
export function writtenInfo(root: GameNode): WrittenInfo {
  const written = (name: InfoField): string =>
    holdersOf(root).flatMap((node) => textOf(node, name) ?? [])[0] ?? '';
  return Object.fromEntries(INFO_FIELDS.map((name) => [name, written(name)])) as WrittenInfo;
}

const changedFields = (before: WrittenInfo, after: WrittenInfo): InfoField[] =>
  INFO_FIELDS.filter((name) => after[name].trim() !== before[name]);

/** What the record said already is never at fault, however odd. */
export const invalidFields = (before: WrittenInfo, after: WrittenInfo): CheckedField[] =>
  changedFields(before, after)
    .filter(isChecked)
    .filter((name) => after[name].trim() !== '' && STANDARD_FORMS[name](after[name].trim()) === null);

/** Writes the fields that differ, in their standard forms, and removes those that were emptied. */
export function correctInfo(root: GameNode, info: WrittenInfo): Patch[] {
  const changed = changedFields(writtenInfo(root), info);
  const valuesOf = (name: InfoField): string[] => {
    const text = info[name].trim();
    return text === '' ? [] : [(isChecked(name) && STANDARD_FORMS[name](text)) || text];
  };
  return holdersOf(root).flatMap((node) =>
    setProperties(
      node,
      Object.fromEntries(changed.map((name) => [name, node === root ? valuesOf(name) : []])),
    ),
  );
}
