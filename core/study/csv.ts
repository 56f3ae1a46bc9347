export type Field = string | number | null;

/** A spreadsheet takes these as the start of a formula, even after blanks, and in their full-width forms. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;
/** Without this mark, Excel reads UTF-8 as the system's own encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

function makeField(field: Field): string {
  if (typeof field !== 'string') return String(field ?? '');
  const text = FORMULA.test(field) ? `'${field}` : field;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Writes RFC 4180 text. What a spreadsheet would run as a formula is led by an apostrophe. */
export const makeCsv = (rows: readonly (readonly Field[])[]): string =>
  BYTE_ORDER_MARK + rows.map((row) => `${row.map(makeField).join(',')}\r\n`).join('');
