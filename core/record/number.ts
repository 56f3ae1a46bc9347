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
