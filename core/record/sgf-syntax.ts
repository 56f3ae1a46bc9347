/** SGF's characters, and the look-ahead that tells its syntax from the text around and inside it. */
export const OPEN_TREE = 0x28;
export const CLOSE_TREE = 0x29;
export const SEMICOLON = 0x3b;
export const OPEN_VALUE = 0x5b;
export const BACKSLASH = 0x5c;
export const CLOSE_VALUE = 0x5d;

const isUpper = (code: number): boolean => code >= 0x41 && code <= 0x5a;
export const isLower = (code: number): boolean => code >= 0x61 && code <= 0x7a;
const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;

/** Pasted and joined files bring no-break spaces, ideographic spaces and byte order marks. */
export const isSpace = (code: number): boolean =>
  code <= 0x20 || code === 0xa0 || code === 0x3000 || code === 0xfeff;

export function skipSpace(text: string, from: number): number {
  let at = from;
  while (at < text.length && isSpace(text.charCodeAt(at))) at++;
  return at;
}

/** Where the property name that starts at `from` ends; `from` itself if none starts there. */
export function nameEnd(text: string, from: number): number {
  let at = from;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (!isUpper(code) && !isLower(code) && !(at > from && isDigit(code))) break;
  }
  return at;
}

const CAPITALS = /^[A-Z][A-Z\d]*$/;

/** FF[1] to FF[3] allow long names, which count by their capitals. A name with none is taken as all capitals. */
export function shortName(name: string): string {
  if (CAPITALS.test(name)) return name;
  return name.replace(/[^A-Z]/g, '') || name.toUpperCase();
}

/** When `strict`, a word of prose before a bracket does not pass for a property. */
function opensProperty(text: string, from: number, strict: boolean): boolean {
  const end = nameEnd(text, from);
  if (end === from) return false;
  if (strict && !isUpper(text.charCodeAt(from))) return false;
  const next = skipSpace(text, end);
  if (next === text.length) return true;
  return (
    text.charCodeAt(next) === OPEN_VALUE && (!strict || next === end || CAPITALS.test(text.slice(from, end)))
  );
}

/** Whether valid syntax follows a closing bracket, `depth` parens deep. After the last paren anything may. */
export function syntaxFollows(text: string, from: number, depth: number, strict: boolean): boolean {
  let at = skipSpace(text, from);
  if (text.charCodeAt(at) === OPEN_VALUE) return true;
  for (let open = depth; at < text.length; at = skipSpace(text, at + 1)) {
    const code = text.charCodeAt(at);
    if (code === OPEN_TREE) open++;
    else if (code === CLOSE_TREE) {
      if (--open === 0) return !strict || !closesValueNext(text, at);
    } else if (code !== SEMICOLON) return opensProperty(text, at, strict);
  }
  return true;
}

/** Whether the next bracket is a closing one. */
function closesValueNext(text: string, from: number): boolean {
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === OPEN_VALUE || code === CLOSE_VALUE) return code === CLOSE_VALUE;
  }
  return false;
}

/** Where the next game starts, or -1: at `(` and then `;`, or at `(` and then a property. */
export function findGame(text: string, from: number): number {
  for (let at = text.indexOf('(', from); at >= 0; at = text.indexOf('(', at + 1)) {
    const next = skipSpace(text, at + 1);
    if (text.charCodeAt(next) !== SEMICOLON) {
      if (opensProperty(text, next, true) && text.includes('[', next)) return at;
      continue;
    }
    const first = skipSpace(text, next + 1);
    if (first === text.length || '();'.includes(text[first]) || opensProperty(text, first, false)) return at;
  }
  return -1;
}

/** Resolves escapes and soft line breaks, and makes every line break a line feed. */
export const unescapeValue = (raw: string): string =>
  raw.replace(/\r\n?|\n\r/g, '\n').replace(/\\([^])/g, (_, char: string) => (char === '\n' ? '' : char));

const escapePart = (part: string): string => part.replace(/[\\\]:]/g, '\\$&');

/** `AP` is two texts with a colon between, and either may hold colons. So it is kept escaped, as it is written. */
export function tidyTextPair(raw: string): string {
  let colon = 0;
  while (colon < raw.length && raw[colon] !== ':') colon += raw[colon] === '\\' ? 2 : 1;
  const parts = colon < raw.length ? [raw.slice(0, colon), raw.slice(colon + 1)] : [raw];
  return parts.map((part) => escapePart(unescapeValue(part))).join(':');
}

/** Nearly every value is a point, which is cheaper to recognise than to search. */
export const escapeValue = (value: string): string =>
  value.length === 2 && isLower(value.charCodeAt(0)) && isLower(value.charCodeAt(1))
    ? value
    : value.replace(/[\\\]]/g, '\\$&');
