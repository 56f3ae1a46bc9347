import { checkRecord } from './check.ts';
import { refused, splitLines } from './draft.ts';
import { looksLikeGib, parseGib } from './gib.ts';
import { LIMITS } from './limits.ts';
import { inGame, recordMessage } from './message.ts';
import { looksLikeNgf, parseNgf } from './ngf.ts';
import type { ParsedRecord } from './sgf-parser.ts';
import { sgfReadings } from './sgf.ts';
import { allNodes, COMMENTS, textOf, type GameNode } from './tree.ts';
import { looksLikeUgf, parseUgf } from './ugf.ts';

/** A format shows itself within this many characters. */
const HEAD_LENGTH = 4096;
const STARTS_AS_SGF = /^\s*\(\s*;/;
/** About a tenth of random bytes are control characters, and none of a text's. */
const BINARY_SHARE = 0.03;
const WEB_PAGE = /<(?:!doctype )?html/i;
/** Prose can pass for SGF by accident, but not with one of these. */
const TELLING = ['GM', 'FF', 'SZ', 'PB', 'PW', 'AB', 'AW', 'B', 'W', 'KM', 'GN', 'EV', 'C'];
/** A page's scripts are full of `(B[0])` and `(C[i])`, so there only a root that declares itself is believed. */
const TELLING_IN_A_PAGE = ['GM', 'SZ'];
/** Fox's server sends its line breaks spelt out, as a backslash and a letter each. */
const SPELT_BREAK = /(?<=[\])])(?:\\r\\n)+(?=[A-Z]+\[|[;()])/g;

/** The reader of a format that has lines. Content decides before the name does, since files get renamed. */
function lineReaderFor(name: string, text: string): ((lines: readonly string[]) => ParsedRecord) | null {
  const head = text.slice(0, HEAD_LENGTH);
  if (STARTS_AS_SGF.test(head)) return null;
  if (looksLikeGib(head)) return parseGib;
  if (looksLikeUgf(head)) return parseUgf;
  return looksLikeNgf(head) || (/\.ngf$/i.test(name) && !/\(\s*;|<html/i.test(head)) ? parseNgf : null;
}

function isTelling(root: GameNode, isInPage: boolean): boolean {
  if (isInPage) return TELLING_IN_A_PAGE.some((name) => /^\d/.test(textOf(root, name) ?? ''));
  for (let node: GameNode | undefined = root; node; node = node.children[0]) {
    const { properties } = node;
    if (TELLING.some((name) => name in properties)) return true;
  }
  return false;
}

/** Enough random bytes hold something that passes for a game. Zeros do not count: they pad real files. */
function isBinary(text: string): boolean {
  const head = text.slice(0, HEAD_LENGTH);
  return (
    !STARTS_AS_SGF.test(head) && (head.match(/[^\P{Cc}\s\0]/gu)?.length ?? 0) > HEAD_LENGTH * BINARY_SHARE
  );
}

function whyNoRecord(text: string): ParsedRecord {
  const head = text.slice(0, HEAD_LENGTH);
  if (!/[^\s\0]/.test(text)) return refused(recordMessage('record.empty'));
  if (/^\s*\(\s*(?:;|$)[^)]*$/.test(head)) return refused(recordMessage('record.cutBeforeGame'));
  return refused(recordMessage(WEB_PAGE.test(head) ? 'record.webPage' : 'record.notRecord'));
}

function* unchecked(name: string, text: string): Generator<ParsedRecord> {
  const parse = lineReaderFor(name, text);
  if (parse && text.trim() !== '') {
    const lines = splitLines(text);
    yield lines ? parse(lines) : refused(recordMessage('record.tooManyNodes', { limit: LIMITS.nodes }));
    return;
  }
  let isAny = false;
  const head = text.slice(0, HEAD_LENGTH);
  const isInPage = !STARTS_AS_SGF.test(head) && WEB_PAGE.test(head);
  const sgf = head.search(SPELT_BREAK) < 0 ? text : text.replace(SPELT_BREAK, '\n');
  for (const reading of isBinary(text) ? [] : sgfReadings(sgf, LIMITS.valueCharacters)) {
    if (reading.root && !isTelling(reading.root, isInPage)) continue;
    isAny = true;
    yield reading;
  }
  if (!isAny) yield whyNoRecord(text);
}

function withinCommentLimit(reading: ParsedRecord): ParsedRecord {
  const limit = LIMITS.commentCharacters;
  let characters = 0;
  for (const { properties } of reading.root ? allNodes(reading.root) : []) {
    for (const name of COMMENTS) for (const value of properties[name] ?? []) characters += value.length;
  }
  return characters > limit ? refused(recordMessage('record.commentsTooLong', { limit })) : reading;
}

/**
 * Reads, mends and checks the records of a text in any of the formats, one at a time. It yields at least once,
 * and never throws. In a collection, each message says which game it is about.
 */
export function* textReadings(name: string, text: string): Generator<ParsedRecord> {
  const readings = unchecked(name, text);
  let next = readings.next();
  for (let game = 1; !next.done; game++) {
    const parsed = text.length > LIMITS.commentCharacters ? withinCommentLimit(next.value) : next.value;
    next = readings.next();
    const checked = parsed.root ? checkRecord(parsed.root) : { root: null, messages: [] };
    const messages = [...parsed.messages, ...checked.messages];
    const isAlone = game === 1 && next.done;
    yield { root: checked.root, messages: isAlone ? messages : messages.map((each) => inGame(each, game)) };
  }
}
