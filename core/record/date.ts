import { plainDigits } from './number.ts';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
/** The year before the first of each Japanese era. */
const ERAS: Readonly<Record<string, number>> = { 明治: 1867, 大正: 1911, 昭和: 1925, 平成: 1988, 令和: 2018 };

const COMPACT = /(?<!\d)([12]\d{3})(\d\d)(\d\d)(?:\d{4}|\d{6})?(?!\d)/;
const YEAR_LAST = /^(\d\d?)[-/.]\s*(\d\d?)[-/.]\s*([12]\d{3})(?!\d)/;
const YEAR_FIRST =
  /(?<!\d)([12]\d{3})(?!\d)(?:\s*[-/.:年년]\s*(\d\d?)(?!\d)(?:\s*[-/.:月월]\s*(\d\d?)(?!\d))?)?/;
const MONTH_NAME = new RegExp(
  `(?:(?<!\\d)(\\d\\d?)(?:st|nd|rd|th)?[-\\s.]*)?\\b(${MONTHS.join('|')})[a-z]*\\b[-\\s.]*(?:(\\d\\d?)(?![\\d:]))?`,
  'i',
);

/** As much of a date as is real. */
function makeDate(year: number, month: number, day: number): string {
  const two = (number: number): string => String(number).padStart(2, '0');
  if (!(month >= 1 && month <= 12)) return String(year);
  const days = new Date(Date.UTC(year, month, 0)).getUTCDate();
  return day >= 1 && day <= days ? `${year}-${two(month)}-${two(day)}` : `${year}-${two(month)}`;
}

/** The first day in ISO form, possibly partial: `1998`, `1998-03` or `1998-03-04`. */
export function parseDate(words: string): string | null {
  const text = plainDigits(words)
    .replace(/[‐-―]/g, '-')
    .replace(/(明治|大正|昭和|平成|令和)\s*(\d+|元)/, (_, era: string, year: string) =>
      String(ERAS[era] + (Number(year) || 1)),
    )
    .trim();
  const yearLast = YEAR_LAST.exec(text);
  if (yearLast) {
    const [a, b, year] = yearLast.slice(1).map(Number);
    // 01/02/2024 is January in one country and February in another, so only its year is known.
    if (a <= 12 && b <= 12 && a !== b && !yearLast[0].includes('.')) return String(year);
    return b > 12 ? makeDate(year, a, b) : makeDate(year, b, a);
  }
  const match = COMPACT.exec(text) ?? YEAR_FIRST.exec(text);
  if (!match) return null;
  const [year, month, day] = match.slice(1).map(Number);
  const named = match[2] ? null : MONTH_NAME.exec(text);
  if (!named) return makeDate(year, month, day);
  return makeDate(year, MONTHS.indexOf(named[2].toLowerCase()) + 1, Number(named[1] ?? named[3]));
}

const TIME = /[\sT]+\d\d?:\d\d.*$/;
const DATE_WORDS = new RegExp(
  `(?<=\\d)(?:st|nd|rd|th)\\b|${Object.keys(ERAS).join('|')}|[年月日号년월일]`,
  'gi',
);
const PART = new RegExp(`\\d+|元|\\b(?:${MONTHS.join('|')})[a-z]*`, 'gi');

/** As `parseDate`, but null unless all of the text is understood: a record's `2024-13` is some day of 2024, a user's a slip. */
export function parseTypedDate(words: string): string | null {
  const date = parseDate(words);
  const text = plainDigits(words).replace(TIME, '').replace(DATE_WORDS, ' ');
  const parts = COMPACT.test(text) ? 3 : text.match(PART)?.length;
  return parts === date?.split('-').length && !/\p{L}/u.test(text.replace(PART, '')) ? date : null;
}
