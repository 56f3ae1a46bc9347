// Numbers as records write them, in any language: digits, points, komi and ranks.

const NUMERALS = '〇一二三四五六七八九';

/** Full-width digits become plain ones, and so do Chinese numerals below 100. */
export function plainDigits(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/−/g, '-')
    .replace(
      /([一二三四五六七八九])?十([一二三四五六七八九])?/g,
      (_, tens = '一', ones = '〇') => `${tens}${ones}`,
    )
    .replace(/[〇一二三四五六七八九]/g, (numeral) => String(NUMERALS.indexOf(numeral)));
}

const FRACTION = /(?:(\d+)\s*[又と\s]\s*)?(?:(\d)[/⁄]([24])|([24])分之(\d))/;

/** A number of points in words: `6.5`, `6,5`, `6目半`, `반집`, `3又3/4子`. 子 counts stones, two points each. */
export function parsePoints(words: string): number | null {
  const text = plainDigits(words.replace(/[¼½¾]/g, ' $&'));
  const unit = text.includes('子') ? 2 : 1;
  const fraction = FRACTION.exec(text);
  if (fraction) {
    const part = Number(fraction[2] ?? fraction[5]) / Number(fraction[3] ?? fraction[4]);
    return (Number(fraction[1] ?? 0) + part) * unit;
  }
  const number = /\d+(?:[.,]\d+)?|\.\d+/.exec(text);
  const half = /半|반(?!칙)|\bhalf\b/i.test(text) ? 0.5 : 0;
  if (!number && !half) return null;
  const points = (Number(number?.[0].replace(',', '.') ?? 0) + half) * unit;
  return Number.isFinite(points) ? points : null;
}

/** Fox writes komi in hundredths, and these values survive re-saving by other programs. */
const HUNDREDTHS = new Set([50, 550, 650, 700, 750, 275, 325, 350, 375]);
/** Hundredths of a stone, which is two points. Any value with a quarter in it is stones as well. */
const STONE_HUNDREDTHS = 350;

/** Komi in points, from `KM`. `isFox` is for a file that Fox itself wrote. */
export function parseKomi(text: string, isFox = false): number | null {
  if (/^(none|no komi|なし|無し?|无|없음)$/i.test(text)) return 0;
  const stated = parsePoints(text);
  if (stated === null) return null;
  const inHundredths = HUNDREDTHS.has(stated) || (isFox && stated >= 50);
  const number = inHundredths ? stated / 100 : stated;
  const inStones = stated === STONE_HUNDREDTHS || number % 0.5 === 0.25;
  const points = inStones ? number * 2 : number;
  return /^[-−－]|逆|역|reverse/i.test(text) && points > 0 ? -points : points;
}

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
