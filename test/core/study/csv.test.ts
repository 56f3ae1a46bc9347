import { expect, test } from 'vitest';
import { makeCsv } from '../../../core/study/csv.ts';

test('quotes what would break a field, and leaves numbers as numbers', () => {
  expect(
    makeCsv([
      ['a,b', 'say "ko"', 'two\nlines', '本因坊'],
      [-480, null, 1.5],
    ]),
  ).toBe('\uFEFF"a,b","say ""ko""","two\nlines",本因坊\r\n-480,,1.5\r\n');
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '＝1'])('%s stays text', (name) => {
  expect(makeCsv([[name]])).toBe(`\uFEFF'${name}\r\n`);
});

test('a formula cannot slip into a field of its own', () => {
  expect(makeCsv([['a;=1', '\t=1', '=A1,"']])).toBe(`\uFEFF"a;=1","'\t=1","'=A1,"""\r\n`);
});
