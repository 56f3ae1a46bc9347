import type { FaultData } from '../fault.ts';
import { SgfParser, type ParsedRecord } from './sgf-parser.ts';
import { escapeValue, tidyTextPair } from './sgf-syntax.ts';
import type { GameNode } from './tree.ts';

/**
 * Yields a collection's records one at a time, so that a large one is never in memory whole. Only a file's values
 * are limited in length: whatever a library already holds must open.
 */
export function* sgfReadings(text: string, longestValue = Infinity): Generator<ParsedRecord> {
  const parser = new SgfParser(text, longestValue);
  for (let reading = parser.next(); reading; reading = parser.next()) yield reading;
}

/** Reads the syntax alone, and never throws. A user's file goes through `read.ts`, which also checks the game. */
export function parseSgf(text: string): { records: GameNode[]; messages: FaultData[] } {
  const readings = [...sgfReadings(text)];
  return {
    records: readings.flatMap(({ root }) => root ?? []),
    messages: readings.flatMap(({ messages }) => messages),
  };
}

const NODES_A_LINE = 12;

function makeNodeText({ properties }: GameNode): string {
  let text = ';';
  for (const name in properties) {
    const values = properties[name];
    if (name === 'AP') text += values.map((value, i) => `${i ? '' : name}[${tidyTextPair(value)}]`).join('');
    else if (values.length === 1) text += `${name}[${escapeValue(values[0])}]`;
    else if (values.length > 1) text += `${name}[${values.map(escapeValue).join('][')}]`;
  }
  return text;
}

function makeRecord(root: GameNode): string {
  let text = '';
  /** Each is a variation to write, or null for the paren that closes one. */
  const waiting: (GameNode | null)[] = [root];
  for (let first = waiting.pop(); first !== undefined; first = waiting.pop()) {
    if (first === null) {
      text += ')';
      continue;
    }
    let node = first;
    text += `${node === root ? '' : '\n'}(${makeNodeText(node)}`;
    for (let count = node === root ? 0 : 1; node.children.length === 1; count++) {
      node = node.children[0];
      text += count % NODES_A_LINE === 0 ? `\n${makeNodeText(node)}` : makeNodeText(node);
    }
    waiting.push(null);
    for (let i = node.children.length - 1; i >= 0; i--) waiting.push(node.children[i]);
  }
  return `${text}\n`;
}

/** Writes the trees exactly as they are. For a file, pass each through `forExport` first. */
export const makeSgf = (records: readonly GameNode[]): string => records.map(makeRecord).join('');

/** The record with a root that declares what a UTF-8 file needs. The tree is shared, and not changed. */
export function forExport(root: GameNode): GameNode {
  const declared = { GM: ['1'], FF: ['4'], CA: ['UTF-8'] };
  // Spread twice: first for the order, and then to replace the record's own values.
  return {
    properties: { ...declared, SZ: ['19'], ...root.properties, ...declared },
    children: root.children,
  };
}
