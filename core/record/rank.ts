import { plainDigits } from './number.ts';

const PROFESSIONAL = /^p\s*\d|\d\s*d?p(?![a-oq-z])|\bpro|[职職][业業]|プロ|프로/i;
const KYU = /\d\s*-?(?:k|级|級|급)/i;
const DAN = /\d\s*-?(?:d|段|단)/i;

/** A rank as `5k`, `3d` or `9p`, with any final `?`, `*` or `+` kept. Null for words that are no rank. */
export function parseRank(words: string): string | null {
  const text = plainDigits(words)
    .replace(/[初초]/, '1')
    .trim();
  const number = Number(/(?<![\d.])\d\d?(?!\d)/.exec(text)?.[0]);
  const kind = PROFESSIONAL.test(text) ? 'p' : KYU.test(text) ? 'k' : DAN.test(text) ? 'd' : null;
  return kind && number > 0 ? `${number}${kind}${/[?*+]$/.exec(text)?.[0] ?? ''}` : null;
}

const RANK = String.raw`(?:P?(?:\d\d?|[初一二三四五六七八九])\s?(?:dp|[kdp]|kyu|dan|[级級급段단]))[?*+]?`;
const NAME_AND_RANK = new RegExp(String.raw`^(.*\S)(?:\s?[([（](${RANK})[)\]）]|\s(${RANK}))$`, 'is');

/** Parts `name (3d)` or `name 3d`. A name that ends in no rank is whole. */
export function splitRank(text: string): { name: string; rank: string | null } {
  const match = NAME_AND_RANK.exec(text.trim().replace(/\s{2,}/g, ' '));
  return match ? { name: match[1], rank: match[2] ?? match[3] } : { name: text.trim(), rank: null };
}
