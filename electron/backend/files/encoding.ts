import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { splitCollection } from './bytes.ts';

/*
 * Firefox's encoding detector. The package's own script imports its WebAssembly as a module, which Node 20 and a
 * CommonJS bundle cannot do, so its `detect` is called here directly. package.json pins the version for that reason.
 */

interface Chardetng {
  readonly memory: { readonly buffer: ArrayBuffer };
  __wbindgen_malloc(length: number): number;
  __wbindgen_free(at: number, length: number): void;
  /** Frees the bytes, and writes the place and length of its answer to `result`. */
  detect(result: number, at: number, length: number): void;
}

const RESULT_BYTES = 8;

let loaded: Chardetng | undefined;

function loadDetector(): Chardetng {
  const file = createRequire(import.meta.url).resolve('chardetng-wasm/dist/chardetng_wasm_bg.wasm');
  const glue = {
    __wbindgen_throw(): never {
      throw new Error('The encoding detector failed.');
    },
  };
  const module = new WebAssembly.Module(readFileSync(file));
  return new WebAssembly.Instance(module, { './chardetng_wasm_bg.js': glue }).exports as unknown as Chardetng;
}

/** The name of the likeliest encoding, as the Encoding Standard has it. */
function detect(bytes: Uint8Array): string {
  const wasm = (loaded ??= loadDetector());
  const [result, input] = [RESULT_BYTES, bytes.length].map((length) => wasm.__wbindgen_malloc(length));
  new Uint8Array(wasm.memory.buffer).set(bytes, input);
  wasm.detect(result, input, bytes.length);
  const [at, length] = new Uint32Array(wasm.memory.buffer, result, 2);
  const name = Buffer.from(wasm.memory.buffer, at, length).toString();
  wasm.__wbindgen_free(at, length);
  wasm.__wbindgen_free(result, RESULT_BYTES);
  return name;
}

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

/** SGF's default. Programs write it without looking, and any bytes fit it. */
const DEFAULT_LABEL = 'windows-1252';
const OTHER_SCRIPTS = /^(gb18030|big5|cp932|cp949|eucjp|windows1251)$/;

/** Servers cut names in the middle of a character. With more damage than this, the text is in another encoding. */
const DAMAGE_BORNE = 0.2;

/** Settles any file, and keeps a huge one from holding up the detector. */
const DETECTED_BYTES = 64 * 1024;

const DECLARATION = /(?:CA|CharSet)\s*\[\s*([\w .:-]{1,30})\]|^Lang=([\w-]{1,30})/m;

function encodingCalled(name: string): string | null {
  const label = name.toLowerCase().replace(/[^a-z\d]/g, '');
  const encoding = WIDER.find(([labels]) => labels.test(label))?.[1] ?? label;
  // A label that could be read as ASCII is not in UTF-16, whatever it says.
  const isText = !/^(utf(?!8)|ucs|unicode|base64|hex|binary)/.test(encoding);
  return isText && iconv.encodingExists(encoding) ? encoding : null;
}

function guess(bytes: Buffer): string {
  const first = bytes.findIndex((byte) => byte >= 0x80);
  const start = Math.max(0, first - DETECTED_BYTES / 2);
  return encodingCalled(detect(bytes.subarray(start, start + DETECTED_BYTES))) ?? DEFAULT_LABEL;
}

function declaredIn(bytes: Buffer): string | null {
  const raw = bytes.toString('latin1');
  const match = DECLARATION.exec(raw);
  if (!match) return raw.startsWith('[Header]') ? 'cp932' : null;
  const encoding = encodingCalled(match[1] ?? match[2]);
  return encoding === DEFAULT_LABEL && OTHER_SCRIPTS.test(guess(bytes)) ? null : encoding;
}

function decodeAs(bytes: Buffer, encoding: string): Decoded {
  // A file that is cut short may end inside a character.
  const text = iconv.decode(bytes, encoding).replace(/�{1,3}$/, '');
  return { text, damagedIn: text.includes('�') ? encoding.toUpperCase() : null };
}

function decodeIfFit(bytes: Buffer, encoding: string | null): Decoded | null {
  const decoded = encoding === null ? null : decodeAs(bytes, encoding);
  if (!decoded?.damagedIn) return decoded;
  let [beyondAscii, damaged] = [0, 0];
  for (let at = 0; at < decoded.text.length; at++) {
    const code = decoded.text.charCodeAt(at);
    if (code >= 0x80) beyondAscii++;
    if (code === 0xfffd) damaged++;
  }
  return damaged <= DAMAGE_BORNE * beyondAscii ? decoded : null;
}

function utf16Of(bytes: Buffer): 'utf-16le' | 'utf-16be' | null {
  if (bytes.length < 4) return null;
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, the zero halves of the first two characters show the order.
  const zeros = [...bytes.subarray(0, 4)].map((byte) => (byte === 0 ? '0' : '1')).join('');
  return zeros === '1010' ? 'utf-16le' : zeros === '0101' ? 'utf-16be' : null;
}

/**
 * Decodes by a byte order mark, else as UTF-8 or as declared if that fits, else as the detector says. Each game of
 * a joined collection may have its own encoding; those that state none share one guess.
 */
export function decodeText(whole: Buffer): Decoded {
  const utf16 = utf16Of(whole);
  if (utf16) return { text: iconv.decode(whole, utf16), damagedIn: null };
  const bytes = whole[0] === 0xef && whole[1] === 0xbb && whole[2] === 0xbf ? whole.subarray(3) : whole;
  if (isUtf8(bytes)) return { text: bytes.toString('utf8'), damagedIn: null };

  const games = Array.from(splitCollection(bytes), (piece) => piece.bytes);
  const known = games.map((game) => decodeIfFit(game, 'utf-8') ?? decodeIfFit(game, declaredIn(game)));
  const unknown = games.filter((_, i) => !known[i]);
  const encoding = unknown.length > 0 ? guess(Buffer.concat(unknown)) : 'utf-8';
  const decoded = games.map((game, i) => known[i] ?? decodeAs(game, encoding));
  return {
    text: decoded.map(({ text }) => text).join(''),
    damagedIn: decoded.find(({ damagedIn }) => damagedIn)?.damagedIn ?? null,
  };
}

/** Decodes file names of no stated encoding. One guess for them all is surer than one for each. */
export function decodeNames(names: readonly Buffer[]): string[] {
  const lines = names.flatMap((name) => (isUtf8(name) ? [] : [name, Buffer.from('\n')]));
  const encoding = lines.length > 0 ? guess(Buffer.concat(lines)) : 'utf-8';
  return names.map((name) => (isUtf8(name) ? name.toString('utf8') : iconv.decode(name, encoding)));
}
