import iconv from 'iconv-lite';
import { COMMON_HAN, COMMON_HANGUL, GO_WORDS } from './common-characters.ts';

/**
 * Guesses an encoding by decoding in each, and adding up how surprising the characters are. A cost is roughly
 * minus the natural logarithm of a character's chance in a record's text.
 */
const COST = {
  goWord: 4.5,
  kana: 5.5,
  commonHangul: 6,
  commonHan: 7,
  punctuation: 6.5,
  /** In the part that the encoding's own standard sets aside for frequent characters. */
  firstLevel: 10,
  rare: 13,
  invalid: 22,
  /** Western and Russian letters take one byte where the others take two. */
  accent: 5,
  cyrillic: 3.3,
  cyrillicCapital: 5.5,
  strayByte: 10,
  /** Several bytes seldom make a valid UTF-8 character by accident. */
  utf8: 3,
  /** Extra for an East Asian character in the middle of a Latin word. */
  insideWord: 4,
} as const;

/** The first and last code of the frequent characters in each encoding. */
const FIRST_LEVEL = {
  gb18030: [0xb0a1, 0xd7f9],
  cp949: [0xb0a1, 0xc8fe],
  cp932: [0x889f, 0x9872],
  big5: [0xa440, 0xc67e],
  'euc-jp': [0xb0a1, 0xcfd3],
} as const;
type EastAsian = keyof typeof FIRST_LEVEL;

/** In the order that settles a tie, each with a cost for being an unusual choice. */
const CANDIDATES = {
  gb18030: 0,
  cp949: 0,
  cp932: 0,
  big5: 1,
  'windows-1252': 0,
  'utf-8': 0,
  'euc-jp': 4,
  'windows-1251': 4,
};
type Candidate = keyof typeof CANDIDATES;

/** This many bytes around the non-ASCII ones settle any file. */
const SAMPLE_BYTES = 4096;

const isLatin = (char = ''): boolean => /[A-Za-z]/.test(char);
const isAscii = (char = ''): boolean => char < '\x80';

function isFirstLevel(char: string, encoding: EastAsian): boolean {
  const bytes = iconv.encode(char, encoding);
  const [first, last] = FIRST_LEVEL[encoding];
  if (bytes.length !== 2 || bytes.readUInt16BE() < first || bytes.readUInt16BE() > last) return false;
  // The later extensions of the EUC encodings fill the same rows, with lower second bytes.
  return encoding === 'cp932' || encoding === 'big5' || bytes[1] >= 0xa1;
}

function eastAsianCost(char: string, encoding: EastAsian): number {
  const isJapanese = encoding === 'cp932' || encoding === 'euc-jp';
  if (/[ぁ-んァ-ヶー]/.test(char)) return isJapanese ? COST.kana : COST.firstLevel;
  if (/[\u3000-】！-～・…“”]/.test(char)) return COST.punctuation;
  if (GO_WORDS.includes(char)) return COST.goWord;
  if (COMMON_HANGUL.includes(char)) return COST.commonHangul;
  if (COMMON_HAN.includes(char)) return encoding === 'cp949' ? COST.firstLevel : COST.commonHan;
  return isFirstLevel(char, encoding) ? COST.firstLevel : COST.rare;
}

function costOf(encoding: Candidate, before: string, char: string, after: string): number {
  if (char === '�') return COST.invalid;
  if (encoding === 'utf-8') return COST.utf8;
  const touchesLatin = isLatin(before) || isLatin(after);
  if (encoding === 'windows-1252') {
    const isLone = isAscii(before) && isAscii(after);
    if (/[À-ÖØ-öø-ÿŠšŽžŒœ]/.test(char)) return touchesLatin || isLone ? COST.accent : COST.strayByte;
    return isLone ? COST.punctuation : COST.strayByte;
  }
  if (encoding === 'windows-1251') {
    if (touchesLatin || !/[А-яё]/.test(char)) return COST.strayByte;
    return /[а-яё]/.test(char) ? COST.cyrillic : isAscii(before) ? COST.cyrillicCapital : COST.strayByte;
  }
  return eastAsianCost(char, encoding) + (/[a-z]/.test(before) || /[a-z]/.test(after) ? COST.insideWord : 0);
}

/** The runs of bytes that are not ASCII, each with its neighbours, on lines of their own. */
function sampleOf(bytes: Uint8Array): Buffer {
  const sample: number[] = [];
  const isHigh = (at: number): boolean => bytes[at] >= 0x80;
  for (let at = 0; at < bytes.length && sample.length < SAMPLE_BYTES; at++) {
    if (isHigh(at) || isHigh(at + 1) || isHigh(at - 1)) sample.push(bytes[at]);
    else if (isHigh(at - 2)) sample.push(bytes[at], 0x0a);
  }
  return Buffer.from(sample);
}

export interface Guess {
  readonly encoding: string;
  /** Lower is likelier. */
  readonly cost: number;
}

/** Every candidate, the likeliest first. */
export function rankEncodings(bytes: Uint8Array): Guess[] {
  const sample = sampleOf(bytes);
  const guesses = (Object.keys(CANDIDATES) as Candidate[]).map((encoding) => {
    const chars = [...iconv.decode(sample, encoding)];
    let cost = CANDIDATES[encoding];
    chars.forEach((char, i) => {
      if (!isAscii(char)) cost += costOf(encoding, chars[i - 1] ?? '', char, chars[i + 1] ?? '');
    });
    return { encoding, cost };
  });
  return guesses.sort((a, b) => a.cost - b.cost);
}
