import { BLACK, WHITE } from '../board/colour.ts';
import { isOnBoard, isValidSize, PASS, pointAt } from '../board/point.ts';
import { parseDate } from './date.ts';
import { addComment, RecordDraft, refused } from './draft.ts';
import { quoted, recordMessage } from './message.ts';
import { makeSgfCoordinates } from './points.ts';
import { DEFAULT_SIZE, moveProperties, parseSize } from './replay.ts';
import type { ParsedRecord } from './sgf-parser.ts';
import { addChild, type GameNode } from './tree.ts';

/** The index of each line of a section, by the section's name in lower case. */
type Sections = ReadonlyMap<string, readonly number[]>;
type Field = (key: string) => string[];

const SECTION = /^\[(Header|Remote|Files|Data|Figure|Comment|Review\w+|Message\w*)\]$/i;
const ROW = /^([A-Z])([A-Z])\s*,\s*([BW])\d*\s*,\s*(\d+)/;
const FIRST_LINE = 0x41;
const WAYS: Readonly<Record<string, string>> = { C: 'R', F: 'F', T: 'T' };
const RULES: Readonly<Record<string, string>> = { JPN: 'Japanese', CHN: 'Chinese' };

function sectionsOf(lines: readonly string[]): Sections {
  const sections = new Map<string, number[]>();
  let current: number[] = [];
  lines.forEach((line, index) => {
    const name = SECTION.exec(line)?.[1].toLowerCase();
    if (name === undefined) current.push(index);
    else sections.set(name, (current = sections.get(name) ?? []));
  });
  return sections;
}

function resultOf([who = '', how = '']: readonly string[]): string | null {
  if (who === 'D') return '0';
  if (who === 'N') return 'Void';
  return who === 'B' || who === 'W' ? `${who}+${WAYS[how.toUpperCase()] ?? (Number(how) || '')}` : null;
}

function describe(draft: RecordDraft, field: Field): void {
  const [handicap, komi] = field('hdcp').map(parseFloat);
  const [black, white] = [field('playerb'), field('playerw')];
  draft.describe({
    PB: black[0],
    BR: black[1],
    PW: white[0],
    WR: white[1],
    HA: handicap >= 2 ? handicap : null,
    KM: komi,
    RE: resultOf(field('winner')),
    DT: parseDate(field('date')[0]),
    EV: field('title')[1] ?? field('title')[0],
    RO: field('title')[2],
    PC: field('place').join(', '),
    RU: RULES[field('rule')[0].toUpperCase()],
    US: field('writer').join(', '),
    CP: field('copyright').join(', '),
    GC: field('comment').join(', '),
  });
}

function addMoves(
  draft: RecordDraft,
  lines: readonly string[],
  rows: readonly number[],
  fromBottom: boolean,
): void {
  for (const index of rows) {
    const match = ROW.exec(lines[index].toUpperCase());
    if (!match) {
      // Marks and figures have rows too, with another word in the colour's place.
      if (lines[index] !== '' && !/^\w\w,[^BW]\w*,/i.test(lines[index])) draft.skip(lines, index);
      continue;
    }
    const [x, row] = [match[1], match[2]].map((letter) => letter.charCodeAt(0) - FIRST_LINE);
    const y = fromBottom ? draft.size.height - 1 - row : row;
    if (Number(match[4]) > 0) draft.play(match[3] === 'B' ? BLACK : WHITE, x, y);
    else if (isOnBoard(draft.size, x, y)) {
      (draft.root.properties[`A${match[3]}`] ??= []).push(makeSgfCoordinates(x, y));
    }
  }
}

/** Hangs a review's variations on the game, and returns their nodes by the review's numbers. */
function addVariations(draft: RecordDraft, rows: readonly string[]): Map<number, GameNode> {
  const { size, line } = draft;
  const nodes = new Map<number, GameNode>();
  const forks: GameNode[] = [];
  let last = draft.root;
  for (const row of rows) {
    const [kind, ...numbers] = row.split(',');
    const [number, colour, x, y] = numbers.map(Number);
    if (kind === 'VARIATION') forks.push(last);
    else if (kind === 'VARIATIONEND') last = forks.pop() ?? last;
    else if (kind === 'NODE' && forks.length === 0) last = line[number - 1] ?? last;
    // A first child of the last move would lengthen the game.
    else if (kind === 'NODE' && (colour === 1 || colour === 2) && forks[0].children.length > 0) {
      const point = isOnBoard(size, x - 1, y - 1) ? pointAt(size, x - 1, y - 1) : PASS;
      last = addChild(last, moveProperties(size, { colour: colour === 1 ? BLACK : WHITE, point }));
      nodes.set(number, last);
    }
  }
  return nodes;
}

function addComments(
  draft: RecordDraft,
  rows: readonly string[],
  variations: ReadonlyMap<number, GameNode>,
): void {
  const { line } = draft;
  const [, ...parts] = rows.join('\n').split(/^\.Comment,(\d+).*$/m);
  for (let i = 0; i < parts.length; i += 2) {
    const number = Number(parts[i]);
    const node = variations.get(number) ?? line[Math.min(Math.max(number - 1, 0), line.length - 1)];
    addComment(node, parts[i + 1]);
  }
}

export const looksLikeUgf = (head: string): boolean => /^\[Header\]\s*$/im.test(head);

/** Reads Pandanet's format, whether it is called UGF or UGI. */
export function parseUgf(lines: readonly string[]): ParsedRecord {
  const sections = sectionsOf(lines);
  const rowsOf = (name: string): string[] => (sections.get(name) ?? []).map((index) => lines[index]);
  const header = new Map(
    rowsOf('header').map((row) => [
      row.split('=', 1)[0].trim().toLowerCase(),
      row.slice(row.indexOf('=') + 1),
    ]),
  );
  const field: Field = (key) => (header.get(key) ?? '').split(',').map((part) => part.trim());
  if (Number(field('crypt')[0]) > 0) return refused(recordMessage('record.encrypted'));
  const data = sections.get('data');
  if (!data) return refused(recordMessage('record.cutBeforeGame'));
  const size = parseSize(field('size')[0]) ?? DEFAULT_SIZE;
  if (!isValidSize(size)) return refused(recordMessage('record.badSize', { size: quoted(field('size')[0]) }));

  const draft = new RecordDraft(size);
  describe(draft, field);
  addMoves(draft, lines, data, field('coordinatetype')[0].toUpperCase() === 'IGS');
  addComments(draft, rowsOf('reviewcomment'), addVariations(draft, rowsOf('reviewnode')));
  return draft.finish();
}
