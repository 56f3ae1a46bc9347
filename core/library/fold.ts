/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
  '’': "'",
  '‘': "'",
  '“': '"',
  '”': '"',
};
const ODD_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');
const ACCENT = /[\u0300-\u036f]|\p{Variation_Selector}/gu;
const BEYOND_ASCII = /[^\s -~]/;

/**
 * Drops case, accents and width. The text is put together again afterwards, so that kana keep their voicing and
 * a Korean syllable stays one character.
 */
export function fold(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENT, '')
    .replace(ODD_LETTER, (letter) => PLAIN_LETTERS[letter])
    .normalize('NFC');
}

/** The same for two names that differ only in case or width. Accents still tell them apart. */
export const caseless = (text: string): string =>
  text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase();

/** The distinct folded words of a text. Only space parts words: every other character is just text. */
export const wordsOf = (text: string): string[] =>
  [...new Set(fold(text).split(/\s+/))].filter((word) => word !== '');
