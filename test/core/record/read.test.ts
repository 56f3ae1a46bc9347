import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../core/record/limits.ts';
import { textReadings } from '../../../core/record/read.ts';
import { makeSgf, parseSgf } from '../../../core/record/sgf.ts';
import { summarise } from '../../../core/record/summary.ts';
import { SAMPLES } from '../../support/records.ts';

type Format = keyof typeof SAMPLES;

function read(name: string, text: string) {
  const [{ root, messages }] = [...textReadings(name, text)];
  return {
    ...(root && summarise(root)),
    sgf: root && makeSgf([root]).replaceAll('\n', ''),
    codes: messages.map(({ code }) => code.replace('record.', '')),
  };
}
const edited = (format: Format, from: string | RegExp, to: string) =>
  read(`a.${format}`, SAMPLES[format].replace(from, to));

describe.each(Object.entries(SAMPLES))('%s', (format, text) => {
  const game = {
    black: 'Kuro',
    blackRank: '3d',
    white: 'Shiro',
    whiteRank: '2k',
    komi: 6.5,
    result: 'W+3.5',
  };

  test.each([
    ['as it is', `a.${format}`, text],
    ['with CRLF', `A.${format.toUpperCase()}`, text.replaceAll('\n', '\r\n')],
    ['with CR', `a.${format}`, text.replaceAll('\n', '\r')],
    [
      'with blank lines around it and spaces after each line',
      `a.${format}`,
      `\n\n${text.replaceAll('\n', ' \n')}\n`,
    ],
    ['with no last line break', `a.${format}`, text.trimEnd()],
    ['under another name', 'a.txt', text],
  ])('is read %s', (_, name, variant) => {
    const { sgf, ...rest } = read(name, variant);
    expect(rest).toMatchObject({ ...game, date: '2020-04-08', handicap: 0, moves: 4, codes: [] });
    expect(sgf).toMatch(/;B\[pd\].*;W\[dp\];B\[\];W\[qp\]/);
  });
});

test.each<[Format, string | RegExp, string, object]>([
  ['gib', 'GRLT:1', 'GRLT:7', { result: 'B+T' }],
  ['gib', 'GRLT:1', 'GRLT:5', { result: 'B+F' }],
  ['gib', 'GRLT:1', 'GRLT:6', { result: 'W+F' }],
  ['gib', /GRLT:1.*/, 'GRLT:9\\]\n\\[GAMERESULT=black disconnected\\]', { result: 'W+F' }],
  ['gib', /GRLT:1.*/, 'GRLT:2\\]\n\\[GAMERESULT=무승부\\]', { result: '0' }],
  ['gib', /GRLT:1.*/, 'GRLT:0,ZIPSU:0\\]\n\\[GAMERESULT=흑 접속끊김승\\]', { result: 'B+F' }],
  ['gib', 'GRLT:1', 'GRLT:255', { result: null }],
  ['gib', /.*GAMEINFOMAIN.*/, '', { result: 'W+3.5', komi: 6.5 }],
  ['gib', 'INI 0 1 0', 'INI 0 1 3', { handicap: 3, sgf: expect.stringContaining('AB[dp][pd][dd]') }],
  ['gib', /15\n\\GE\n/, '1', { moves: 3, codes: ['cutShort'] }],
  ['gib', '3 2 3 15', '3 x', { moves: 3, codes: ['badLine'] }],
  ['gib', '3 2 3 15', '3 2 3 19', { moves: 4, codes: ['offBoard'] }],
  ['gib', /\\GS[^]*/, '', { sgf: null, codes: ['cutBeforeGame'] }],
  ['ngf', 'Rated game', '', { black: 'Kuro', moves: 4, codes: [] }],
  ['ngf', 'Kuro    3D*', 'Kuro no Ishi', { black: 'Kuro no Ishi', blackRank: null }],
  ['ngf', 'White wins by 3.5!', 'White loses on time!', { result: 'B+T' }],
  ['ngf', '0\n0\n6', '5\n0\n0', { handicap: 5, komi: 0 }],
  ['ngf', /PMAE.*\n/, '', { moves: 3, codes: ['cutShort'] }],
  ['ngf', '\n19\n', '\n40\n', { sgf: null, codes: ['badSize'] }],
  [
    'ngf',
    /^[^]*?(?=PMAB)([^]*)/,
    'GICup\nGI甲 初段\nGI乙 五段\nGI\nGI\nGI2006-9-5\nGI19\nGI0\nGI0\nGI6\nGI4\nGI1\n$1IDB[2] Two\nlines[EndTxt]',
    {
      date: '2006-09-05',
      komi: 6.5,
      event: 'Cup',
      sgf: expect.stringContaining('W[dp]C[Twolines]'),
      codes: [],
    },
  ],
  ['ugf', 'W,3.50', 'B,C', { result: 'B+R' }],
  ['ugf', 'W,3.50', 'D,0', { result: '0' }],
  ['ugf', 'W,3.50', 'N,', { result: null }],
  ['ugf', '0,6.50', '0,-5.50', { komi: -5.5 }],
  ['ugf', '=IGS', '=JPN', { sgf: expect.stringContaining(';B[pp]') }],
  ['ugf', 'PP,B1,1', 'PP,B1,0', { moves: 3, sgf: expect.stringContaining('AB[pd]') }],
  [
    'ugf',
    '',
    '',
    { sgf: expect.stringContaining('B[pd]C[A star point.](;W[dp];B[];W[qp])(;W[dd]C[Or here.])') },
  ],
  ['ugf', /,W1,4[^]*/, ',W', { moves: 3, codes: ['cutShort'] }],
  ['ugf', 'Lang=SJIS', 'Crypt=1', { sgf: null, codes: ['encrypted'] }],
])('%s with %s as %j', (format, from, to, expected) =>
  expect(edited(format, from, to)).toMatchObject(expected),
);

test.each([
  ['a.sgf', ' \n', 'empty'],
  ['a.ngf', '', 'empty'],
  ['a.sgf', '(;GM[', 'cutBeforeGame'],
  ['a.gib', 'Dear reader (and friend)', 'notRecord'],
  ['a.ngf', 'Dear reader', 'notRecord'],
  ['a.sgf', '<!DOCTYPE html><script>for(;;){f(B[0]);g(C[i]);h(SZ[i])}</script>', 'webPage'],
])('%s holding %j is refused', (name, text, code) =>
  expect(read(name, text)).toEqual({ sgf: null, codes: [code] }),
);

test.each([
  ['in a web page', '<html><script>f(B[0])</script><pre>(;GM[1]SZ[9]PB[Ann];B[aa])</pre>'],
  ['with its size in the second node', '(;GM[1];SZ[9]PB[Ann];B[aa])'],
  ['with line breaks spelt out', String.raw`(;GM[1]\r\nSZ[9]\r\nPB[Ann]\r\n\r\n;B[aa]\r\n)\r\n`],
])('a game %s is read', (_, text) =>
  expect(read('a.sgf', text)).toMatchObject({ black: 'Ann', size: 9, moves: 1, codes: [] }),
);

test('a binary file is refused, though it holds something like a game', () => {
  expect(read('a.sgf', `${'\x01x\x7f'.repeat(500)}(;B[aa])`)).toEqual({ sgf: null, codes: ['notRecord'] });
});

test('one bad game does not spoil a collection, and its message says which it is', () => {
  const readings = [...textReadings('a.sgf', '(;B[aa])(;GM[2])(;B[bb])')];
  expect(readings.map(({ root }) => root !== null)).toEqual([true, false, true]);
  expect(readings[1].messages).toMatchObject([
    { message: expect.stringMatching(/^Game 2: /), params: { game: 2 } },
  ]);
});

test('comments are read up to their limits, and a stored record whatever their length', () => {
  const comment = (length: number) => `;C[${'x'.repeat(length)}]`;
  const longest = comment(LIMITS.valueCharacters);
  const all = longest.repeat(LIMITS.commentCharacters / LIMITS.valueCharacters);
  const tooLong = `(${comment(LIMITS.valueCharacters + 1)})`;
  expect(read('a.sgf', `(${all})`).codes).toEqual([]);
  expect(read('a.sgf', `(${all}${comment(1)})`)).toEqual({ sgf: null, codes: ['commentsTooLong'] });
  expect(read('a.sgf', tooLong)).toEqual({ sgf: null, codes: ['valueTooLong'] });
  expect(parseSgf(tooLong).records).toHaveLength(1);
});

test.each([
  ['White wins by disconnect!', 'W+F'],
  ['Black left the game', 'W+F'],
  ['白断线', 'B+F'],
  ['黑棋掉线，白胜', 'W+F'],
  ['黒切断負け', 'W+F'],
])('a game that ended with “%s” is %s', (words, result) =>
  expect(read('a.sgf', `(;RE[${words}];B[aa])`).result).toBe(result),
);
