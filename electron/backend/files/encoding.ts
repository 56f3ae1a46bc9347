import iconv from 'iconv-lite';
import { isAscii, isUtf8 } from 'node:buffer';
import { rankEncodings } from './guess.ts';
import { asBuffer } from './source.ts';

export interface Decoded {
  readonly text: string;
  /** The encoding in which some bytes meant nothing, if any did. */
  readonly damagedIn: string | null;
}

/** Labels that promise less than their files hold. Keys are in lower case, without punctuation. */
const WIDER: readonly (readonly [RegExp, string])[] = [
  [/^(gb|gb2312|gb231280|gbk|xgbk|cp936|euccn|chinese)$/, 'gb18030'],
  [/^(x?sjis|shiftjis|windows31j|ms932|mskanji|jp)$/, 'cp932'],
  [/^(euckr|ksc5601|ksc56011987|ks|uhc|korean|kr)$/, 'cp949'],
  [/^(iso88591|latin1|ansi|(us)?ascii)$/, 'windows-1252'],
];
/** A default that programs write without looking is overruled by a guess that is likelier by this much. */
const OVERRULING_COST = 12;

const DECLARATION = /(?:CA|CharSet)\s*\[\s*([\w .:-]{1,30})\]|^Lang=([\w-]{1,30})/m;
/** Where joined files may change encoding: at an SGF game, or at a GIB header line. */
const SEAM = /\(\s*;\s*(?:GM|FF|CA|AP|SZ)\[|^\\\[/gm;

function declaredIn(bytes: Buffer): string | null {
  const raw = bytes.toString('latin1');
  const match = DECLARATION.exec(raw);
  if (!match) return raw.startsWith('[Header]') ? 'cp932' : null;
  const label = (match[1] ?? match[2]).toLowerCase().replace(/[^a-z\d]/g, '');
  const encoding = WIDER.find(([labels]) => labels.test(label))?.[1] ?? label;
  // A label that could be read as ASCII is not in UTF-16, whatever it says.
  return !/^(utf(?!8)|ucs|unicode|base64|hex|binary)/.test(encoding) && iconv.encodingExists(encoding)
    ? encoding
    : null;
}

function decodeAs(bytes: Buffer, encoding: string): Decoded {
  // A file that is cut short may end inside a character.
  const text = iconv.decode(bytes, encoding).replace(/�{1,3}$/, '');
  return { text, damagedIn: text.includes('�') ? encoding.toUpperCase() : null };
}

function decodeDeclared(bytes: Buffer): Decoded | null {
  const encoding = declaredIn(bytes);
  const decoded = encoding === null ? null : decodeAs(bytes, encoding);
  if (!decoded || decoded.damagedIn) return null;
  if (encoding !== 'windows-1252') return decoded;
  const guesses = rankEncodings(bytes);
  const likely = guesses.filter(({ cost }) => cost < guesses[0].cost + OVERRULING_COST);
  return likely.some((guess) => guess.encoding === encoding) ? decoded : null;
}

function utf16Of(bytes: Buffer): 'utf-16le' | 'utf-16be' | null {
  if (bytes.length < 4) return null;
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, the zero halves of the first two characters show the order.
  const zeros = [...bytes.subarray(0, 4)].map((byte) => (byte === 0 ? '0' : '1')).join('');
  return zeros === '1010' ? 'utf-16le' : zeros === '0101' ? 'utf-16be' : null;
}

function piecesOf(bytes: Buffer): Buffer[] {
  const seams = Array.from(bytes.toString('latin1').matchAll(SEAM), ({ index }) => index);
  // What stands before the first seam belongs with it.
  const starts = [0, ...seams.slice(1)];
  return starts.map((start, i) => bytes.subarray(start, starts[i + 1]));
}

/** A few bytes of another encoding can pass for two-byte UTF-8, but hardly for longer characters. */
const isSurelyUtf8 = (bytes: Buffer): boolean =>
  isAscii(bytes) || (isUtf8(bytes) && (bytes[0] === 0x28 || bytes.some((byte) => byte >= 0xe0)));

/** Decodes by a byte order mark, else as UTF-8 if it is valid, else as declared if that fits, else by a guess. */
export function decodeText(given: Uint8Array): Decoded {
  const whole = asBuffer(given);
  const utf16 = utf16Of(whole);
  if (utf16) return { text: iconv.decode(whole, utf16), damagedIn: null };
  const bytes = whole[0] === 0xef && whole[1] === 0xbb && whole[2] === 0xbf ? whole.subarray(3) : whole;
  if (isUtf8(bytes)) return { text: bytes.toString('utf8'), damagedIn: null };

  const pieces = piecesOf(bytes);
  const known = pieces.map((piece) =>
    isSurelyUtf8(piece) ? { text: piece.toString('utf8'), damagedIn: null } : decodeDeclared(piece),
  );
  const unknown = Buffer.concat(pieces.filter((_, i) => !known[i]));
  const guess = unknown.length > 0 ? rankEncodings(unknown)[0].encoding : 'utf-8';
  const decoded = pieces.map((piece, i) => known[i] ?? decodeAs(piece, guess));
  return {
    text: decoded.map(({ text }) => text).join(''),
    damagedIn: decoded.find(({ damagedIn }) => damagedIn)?.damagedIn ?? null,
  };
}

/** Decodes file names of no stated encoding. One guess for them all is surer than one for each. */
export function decodeNames(names: readonly Buffer[]): string[] {
  const unknown = names.filter((name) => !isUtf8(name)).slice(0, 1000);
  const lines = Buffer.concat(unknown.flatMap((name) => [name, Buffer.from('\n')]));
  const guess = unknown.length > 0 ? rankEncodings(lines)[0].encoding : 'utf-8';
  return names.map((name) => (isUtf8(name) ? name.toString('utf8') : iconv.decode(name, guess)));
}
