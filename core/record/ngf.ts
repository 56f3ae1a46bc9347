import { BLACK, WHITE } from '../board/colour.ts';
import { isOnBoard, isValidSize } from '../board/point.ts';
import { parseDate } from './date.ts';
import { addComment, RecordDraft, refused } from './draft.ts';
import { quoted, recordMessage } from './message.ts';
import { parseRank } from './number.ts';
import { parseSize } from './replay.ts';
import { parseResult } from './result.ts';
import type { ParsedRecord } from './sgf-parser.ts';

/** Which header line says what, counting from 0. */
const LAYOUT = {
  title: 0,
  size: 1,
  white: 2,
  black: 3,
  site: 4,
  handicap: 5,
  komi: 7,
  date: 8,
  result: 10,
  moves: 11,
};
/** The older one names White second, as far as anyone knows, and has no line for a site or a result. */
const OLD_LAYOUT = {
  title: 0,
  black: 1,
  white: 2,
  date: 5,
  size: 6,
  handicap: 7,
  komi: 9,
  moves: 10,
  site: -1,
  result: -1,
};
const HEADER_LINES = 12;

const MOVE = /^PM[A-Z]{2}([BW])([A-Z])([A-Z])/i;
const COMMENT = /IDB\[(\d+)\]([^]*?)(?:\[EndTxt\]|$)/g;
/** `B` is the first line. */
const FIRST_LINE = 0x42;

function playerOf(line: string): { name: string; rank: string | null } {
  const at = line.search(/\s\S+$/);
  const rank = at < 0 ? null : parseRank(line.slice(at).replace('*', ''));
  return { name: rank ? line.slice(0, at) : line, rank };
}

/** The header drops komi's half point, which only an even game is known to have. */
function komiOf(text: string, handicap: number): number {
  const komi = parseFloat(text);
  return Number.isInteger(komi) && komi > 0 && !(handicap >= 2) ? komi + 0.5 : komi;
}

function addMoves(draft: RecordDraft, lines: readonly string[], from: number): void {
  for (let index = from; index < lines.length; index++) {
    if (!/^PM/i.test(lines[index])) continue;
    const match = MOVE.exec(lines[index].toUpperCase());
    if (!match) {
      draft.skip(lines, index);
      continue;
    }
    const [x, y] = [match[2], match[3]].map((letter) => letter.charCodeAt(0) - FIRST_LINE);
    if (!isOnBoard(draft.size, x, y) && !(x < 0 && y < 0)) {
      draft.warn(recordMessage('record.offBoard', { value: quoted(lines[index]) }));
    }
    draft.play(match[1] === 'B' ? BLACK : WHITE, x, y);
  }
}

export const looksLikeNgf = (head: string): boolean => /^PM[A-Z]{2}[BW][A-Z]{4}\s*$/m.test(head);

/** Reads the format of WBaduk and Cyberoro. */
export function parseNgf(all: readonly string[]): ParsedRecord {
  const first = all.findIndex((line) => line !== '');
  const isOld = all.slice(first, first + 3).every((line) => line.startsWith('GI'));
  // The title may be blank, so the header is found by its second line, the size.
  const start = isOld ? first : all.findIndex((line) => /^\d\d?$/.test(line)) - 1;
  const header = all
    .slice(Math.max(start, 0), start + HEADER_LINES)
    .map((line) => (isOld ? line.slice(2) : line));
  const field = (key: keyof typeof LAYOUT): string =>
    header[(isOld ? OLD_LAYOUT : LAYOUT)[key]]?.trim() ?? '';
  const size = parseSize(field('size'));
  if (start < 0 || !size || !/^\d+$/.test(field('handicap')))
    return refused(recordMessage('record.notRecord'));
  if (!isValidSize(size)) return refused(recordMessage('record.badSize', { size: quoted(field('size')) }));

  const draft = new RecordDraft(size);
  const handicap = Number(field('handicap'));
  const [black, white] = [playerOf(field('black')), playerOf(field('white'))];
  draft.describe({
    PB: black.name,
    BR: black.rank,
    PW: white.name,
    WR: white.rank,
    KM: komiOf(field('komi'), handicap),
    RE: parseResult(field('result')),
    DT: parseDate(field('date')),
    EV: field('title'),
    PC: field('site'),
  });
  draft.implyHandicap(handicap);
  addMoves(draft, all, start + HEADER_LINES - 1);
  if (!(draft.line.length > Number(field('moves') || NaN))) draft.warn(recordMessage('record.cutShort'));
  for (const [, move, text] of all.join('\n').matchAll(COMMENT)) {
    addComment(draft.line[Math.min(Number(move), draft.line.length - 1)], text);
  }
  return draft.finish();
}
