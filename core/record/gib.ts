import { BLACK, WHITE } from '../board/colour.ts';
import { isOnBoard } from '../board/point.ts';
import { parseDate } from './date.ts';
import { RecordDraft, refused } from './draft.ts';
import { quoted, recordMessage } from './message.ts';
import { parseRank, splitRank } from './number.ts';
import { DEFAULT_SIZE } from './replay.ts';
import { parseResult } from './result.ts';
import type { ParsedRecord } from './sgf-parser.ts';

type Header = ReadonlyMap<string, string>;

const RESULTS: Readonly<Record<number, string>> = {
  3: 'B+R',
  4: 'W+R',
  5: 'B+F',
  6: 'W+F',
  7: 'B+T',
  8: 'W+T',
};
const STONE = /^STO\s+\d+\s+\d+\s+([12])\s+(-?\d+)\s+(-?\d+)/;

function headerOf(lines: readonly string[]): Header {
  const header = new Map<string, string>();
  for (const line of lines) {
    const match = /^\\\[(\w+)=(.*?)\\?\]?$/.exec(line);
    if (match) header.set(match[1], match[2].trim());
  }
  return header;
}

/** A number of `GAMEINFOMAIN`, else its twin in `GAMETAG`, else the line of its own. */
function numberOf(header: Header, key: string, tag: string): number {
  const stated =
    new RegExp(`(?:^|,)\\s*${key}:(-?\\d+)`).exec(header.get('GAMEINFOMAIN') ?? '') ??
    new RegExp(`(?:^|,)\\s*${tag}(-?\\d+)`).exec(header.get('GAMETAG') ?? '');
  return parseInt(stated?.[1] ?? header.get(`GAME${key}`) ?? '');
}

/** What the codes leave open, the words may tell. */
function resultOf(header: Header): string | null {
  const code = numberOf(header, 'GRLT', 'W');
  const worded = parseResult(header.get('GAMERESULT') ?? '');
  if (code !== 0 && code !== 1) return RESULTS[code] ?? worded;
  const [winner, margin] = [`${'BW'[code]}+`, numberOf(header, 'ZIPSU', 'Z') / 10];
  if (margin) return `${winner}${margin}`;
  return worded?.startsWith(winner) ? worded : winner;
}

function playerOf(text = ''): { name: string; rank: string | null } {
  const { name, rank } = splitRank(text);
  // A rank whose characters were damaged is still no part of the name.
  if (rank === null) return { name: name.replace(/\s*\(\d[^()]*\)$/, ''), rank };
  return { name, rank: parseRank(rank) };
}

function describe(draft: RecordDraft, header: Header): void {
  const black = playerOf(header.get('GAMEBLACKNAME'));
  const white = playerOf(header.get('GAMEWHITENAME'));
  const tagged = /(?:^|,)\s*C(\d{4}:[\d: ]+)/.exec(header.get('GAMETAG') ?? '')?.[1];
  // Tygem's own clients damage these lines, and nothing of them is worth keeping then.
  const whole = (key: string): string | undefined => (header.get(key)?.includes('�') ? '' : header.get(key));
  draft.describe({
    PB: black.name,
    BR: black.rank,
    PW: white.name,
    WR: white.rank,
    KM: numberOf(header, 'GONGJE', 'G') / 10,
    RE: resultOf(header),
    DT: parseDate(tagged ?? '') ?? parseDate(header.get('GAMEDATE') ?? ''),
    GN: whole('GAMENAME'),
    PC: whole('GAMEPLACE'),
    OT: whole('GAMETIME'),
    GC: whole('GAMECOMMENT'),
  });
}

export const looksLikeGib = (head: string): boolean => /^\s*\\(?:HS|GS|\[GAME\w+=)/m.test(head);

/** Reads Tygem's format. */
export function parseGib(lines: readonly string[]): ParsedRecord {
  const body = lines.findIndex((line) => /^(?:\\GS|INI |STO )/.test(line));
  if (body < 0) return refused(recordMessage('record.cutBeforeGame'));
  const draft = new RecordDraft(DEFAULT_SIZE);
  describe(draft, headerOf(lines.slice(0, body)));
  for (let index = body; index < lines.length; index++) {
    const line = lines[index];
    if (line.startsWith('\\GE')) return draft.finish();
    if (line.startsWith('INI') && draft.line.length === 1)
      draft.implyHandicap(parseInt(line.split(/\s+/)[3]));
    else if (line.startsWith('SKI')) draft.pass(draft.toPlay);
    else if (line.startsWith('STO')) {
      const match = STONE.exec(line);
      // At the very end of a file, a row of 1 may be the first digit of 15.
      if (!match || (index === lines.length - 1 && match[3] === '1')) {
        draft.skip(lines, index);
        continue;
      }
      const [x, y] = [Number(match[2]), Number(match[3])];
      if (!isOnBoard(draft.size, x, y)) draft.warn(recordMessage('record.offBoard', { value: quoted(line) }));
      draft.play(match[1] === '1' ? BLACK : WHITE, x, y);
    }
  }
  draft.warn(recordMessage('record.cutShort'));
  return draft.finish();
}
